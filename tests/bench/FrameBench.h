// The benchmark's rows for drawing, beyond those that Comparison.h lists.
#pragma once

#include "tests/bench/Comparison.h"

#include <vector>

namespace ravelin::bench {

std::vector<std::pair<QString, std::function<Comparison()>>> pictureRows();

} // namespace ravelin::bench
