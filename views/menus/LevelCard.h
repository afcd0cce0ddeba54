// A button that shows a level: its picture, name, kind and description.
#pragma once

#include "model/level/Level.h"

#include <QAbstractButton>

namespace ravelin {

class LevelCard : public QAbstractButton {
    Q_OBJECT
public:
    static constexpr QSize cardSize{300, 246};

    /// The file is read when the card first shows.
    explicit LevelCard(const QString& path);

signals:
    void editChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString kindOf(const Level& level);
    void read(QSize picturePixels);

    QString m_path;
    QString m_title;
    QString m_kind;
    QString m_description;
    QImage m_picture;
};

} // namespace ravelin
