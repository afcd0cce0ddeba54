// The towers that dealt the most damage in a game, whether they still stand or not.
#pragma once

#include "model/history/Timeline.h"

#include <QFutureWatcher>
#include <QIcon>
#include <QWidget>

namespace ravelin {

class DamageBars : public QWidget {
    Q_OBJECT
public:
    struct Bar {
        QIcon picture;
        QString name;
        Health damage;
    };

    /// Only a replay tells what a sold tower dealt, so those join later, from another thread.
    explicit DamageBars(const Timeline& timeline);
    ~DamageBars() override;

    const std::vector<Bar>& bars() const { return m_bars; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void add(const std::vector<Tower>& towers, const QString& wording);

    std::shared_ptr<const Scenario> m_scenario;
    std::vector<Bar> m_bars;
    QFutureWatcher<std::vector<Tower>> m_search;
};

} // namespace ravelin
