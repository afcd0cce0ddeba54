#include "tests/bench/Comparison.h"

#include <QApplication>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace ravelin::bench {
namespace {

class MedianReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            median = run.aggregate_name == "median" ? run.GetAdjustedCPUTime() : median;
        }
    }

    double median = 0;
};

benchmark::internal::Benchmark& registerOnly(const std::function<void()>& work) {
    benchmark::ClearRegisteredBenchmarks();
    const auto repeat = [&work](benchmark::State& state) {
        while (state.KeepRunning()) {
            work();
        }
    };
    return *benchmark::RegisterBenchmark("work", repeat)
                ->Unit(benchmark::kMillisecond)
                ->Repetitions(5);
}

double runForMedian() {
    MedianReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.median;
}

} // namespace

void present(QWidget& widget, QSize size) {
    widget.resize(size);
    widget.show();
    QApplication::processEvents();
}

double millisecondsOf(const std::function<void()>& work) {
    registerOnly(work).MeasureProcessCPUTime()->MinTime(0.2);
    return runForMedian();
}

double millisecondsOnThisThread(const std::function<void()>& work) {
    constexpr int callsInARun = 10;
    registerOnly(work).Iterations(callsInARun);
    return runForMedian();
}

double wallMillisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double medianOf(int times, const std::function<double()>& measure) {
    std::vector<double> values(times);
    std::ranges::generate(values, measure);
    return medianOf(values);
}

} // namespace ravelin::bench
