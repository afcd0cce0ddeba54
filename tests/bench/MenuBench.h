// The rows for the menus, in wall time.
#pragma once

#include "tests/bench/Comparison.h"

namespace ravelin::bench {

Comparison compareCampaignMap();
Comparison compareOpeningALevel();
Comparison compareSaveList(int saves);
Comparison compareQuickSave();

} // namespace ravelin::bench
