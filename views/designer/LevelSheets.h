// The forms that make a level or change the whole of one.
#pragma once

#include "model/live/LevelModel.h"

class QWidget;

namespace ravelin {

void openNewLevelSheet(QWidget* window, const std::function<void(Level)>& then);
void openResizeSheet(QWidget* window, LevelModel& model);
void openGrowthSheet(QWidget* window, LevelModel& model);

} // namespace ravelin
