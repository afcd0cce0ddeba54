// Which enemies the next wave brings, and how many.
#pragma once

#include "model/live/GameModel.h"

#include <QIcon>
#include <QWidget>

namespace ravelin {

class WavePreview : public QWidget {
    Q_OBJECT
public:
    struct Group {
        QIcon picture;
        QString name;
        QString count;
        QString tip;
        /// No earlier wave has had this kind.
        bool isNew = false;
    };

    explicit WavePreview(GameModel& model);

    const std::vector<Group>& groups() const { return m_groups; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    bool hasComeBefore(const QString& enemy, int number) const;
    QRect boxOf(int index) const;

    GameModel& m_model;
    /// 0 when no wave is left.
    int m_shown = -1;
    std::vector<Group> m_groups;
};

} // namespace ravelin
