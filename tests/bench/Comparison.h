// One row of the benchmark: our work timed beside a baseline, in one process.
#pragma once

#include <QWidget>

#include <functional>

namespace ravelin::bench {

/// In CPU time, unless its function says otherwise.
struct Comparison {
    double ours = 0;
    double baseline = 0;
    const char* unit = "ms";
};

/// Baselines in milliseconds: for what happens many times a second, and for a single action.
constexpr double oneFrame = 1000.0 / 60;
constexpr double immediate = 100;

constexpr QSize fullHd(1920, 1080);

void present(QWidget& widget, QSize size);

/// The CPU time of one call, over all threads: the median of several runs.
double millisecondsOf(const std::function<void()>& work);
/// Leaves out work in the background, which holds no frame up.
double millisecondsOnThisThread(const std::function<void()>& work);

Comparison compareFrames(int enemies, int enemyPixels);
Comparison compareGame();
Comparison compareField();
Comparison compareBuild();
/// In wall time, on all cores.
Comparison comparePlaytest();
Comparison compareTicks();
Comparison compareRebuild(int side);
Comparison compareSeek(const QString& levelId);
Comparison compareSave(const QString& levelId);
Comparison compareLoad(const QString& levelId);
/// The slowest of the drags, with each tool that is dragged.
Comparison compareTools();
Comparison compareOverlays();
Comparison compareArray();
Comparison compareWaves();
Comparison comparePan();
Comparison compareFill();
/// Whole processes, in wall time. The baseline is 0 where Tiled is not installed.
Comparison compareConvert();
/// From launch until the window is mapped, in wall time, and the peak memory a second later. All
/// is 0 without Xvfb and xev.
Comparison compareStart();
Comparison compareStartMemory();

} // namespace ravelin::bench
