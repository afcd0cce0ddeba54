// One row of the benchmark: our work timed beside a baseline, in one process.
#pragma once

#include <QString>

#include <functional>

namespace ravelin::bench {

/// In milliseconds of CPU time.
struct Comparison {
    double ours = 0;
    double baseline = 0;
};

/// The CPU time of one call, over all threads: the median of several runs.
double millisecondsOf(const std::function<void()>& work);

Comparison compareFrames(int enemies, int enemyPixels);
Comparison compareGame();
Comparison compareField();
Comparison compareBuild();

} // namespace ravelin::bench
