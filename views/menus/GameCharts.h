// How a game went: lives and money over time, and the damage of its best towers.
#pragma once

#include "model/history/Timeline.h"

#include <QWidget>

namespace ravelin {

class GameCharts : public QWidget {
    Q_OBJECT
public:
    explicit GameCharts(const Timeline& timeline);
};

} // namespace ravelin
