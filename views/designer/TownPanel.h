// The town's place, size and exclusion zone as numbers.
#pragma once

#include "model/live/LevelModel.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace ravelin {

class TownPanel : public QWidget {
    Q_OBJECT
public:
    TownPanel(LevelModel& model, QWidget* parent);

signals:
    /// As the town comes or goes, and its numbers with it.
    void grewOrShrank();

private:
    void apply();
    void refresh();

    LevelModel& m_model;
    QCheckBox* m_hasTown;
    QWidget* m_numbers;
    /// x, y, width, height and the zone's margin.
    std::array<QSpinBox*, 5> m_boxes{};
};

} // namespace ravelin
