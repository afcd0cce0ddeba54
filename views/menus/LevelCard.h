// A button that shows a level: its picture, name, kind and description.
#pragma once

#include "model/level/Level.h"

#include <QAbstractButton>

namespace ravelin {

class LevelCard : public QAbstractButton {
    Q_OBJECT
public:
    static constexpr QSize cardSize{300, 262};

    explicit LevelCard(Level level);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString kindText() const;

    Level m_level;
    /// Painted when the card first shows.
    QImage m_picture;
};

} // namespace ravelin
