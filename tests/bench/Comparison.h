// One row of the benchmark: our work timed beside a baseline, in one process.
#pragma once

#include <QWidget>

#include <functional>
#include <vector>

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

/// Of a single call.
double wallMillisecondsOf(const std::function<void()>& work);
double medianOf(std::vector<double> values);
/// The median of what `measure` gives, when it is called so many times.
double medianOf(int times, const std::function<double()>& measure);

struct Row {
    QString name;
    std::function<Comparison()> compare;
};

/// Each comes from the file of its name.
std::vector<Row> designerRows();
std::vector<Row> frameRows();
std::vector<Row> menuRows();
std::vector<Row> modelRows();
std::vector<Row> startRows();
std::vector<Row> tickRows();
std::vector<Row> timelineRows();

} // namespace ravelin::bench
