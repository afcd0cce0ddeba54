// One row of the benchmark: our work timed beside a baseline, in one process.
#pragma once

#include <QWidget>

#include <functional>

namespace ravelin::bench {

/// In milliseconds of CPU time.
struct Comparison {
    double ours = 0;
    double baseline = 0;
};

constexpr QSize fullHd(1920, 1080);

void present(QWidget& widget, QSize size);

/// The CPU time of one call, over all threads: the median of several runs.
double millisecondsOf(const std::function<void()>& work);

Comparison compareFrames(int enemies, int enemyPixels);
Comparison compareGame();
Comparison compareField();
Comparison compareBuild();
/// In wall time, on all cores.
Comparison comparePlaytest();
Comparison compareSeek();
Comparison comparePan();
Comparison compareFill();
/// Whole processes, in wall time. The baseline is 0 where Tiled is not installed.
Comparison compareConvert();

} // namespace ravelin::bench
