// ravelin-bench [--json] [NAME...]
#include "model/storage/Json.h"
#include "tests/bench/Comparison.h"
#include "views/theme/Theme.h"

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

Node rounded(double value) {
    return Node(std::round(value * 1000) / 1000);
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

double medianOf(int times, const std::function<double()>& measure) {
    std::vector<double> values(times);
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace ravelin::bench

int main(int argc, char** argv) {
    using namespace ravelin;
    using namespace ravelin::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    theme::apply();
    QStringList wanted = QApplication::arguments().mid(1);
    const bool wantsJson = wanted.removeAll("--json") > 0;

    std::vector<Row> rows;
    for (const auto more :
         {tickRows, modelRows, timelineRows, designerRows, startRows, menuRows, frameRows}) {
        rows.append_range(more());
    }

    Node::List results;
    for (const auto& [name, compare] : rows) {
        if (!wanted.isEmpty() && !wanted.contains(name)) {
            continue;
        }
        const auto [ours, baseline, unit] = compare();
        const double ratio = ours > 0 ? baseline / ours : 0;
        results.emplace_back(Node::Record{{"name", Node(name)},
                                          {"ours", rounded(ours)},
                                          {"baseline", rounded(baseline)},
                                          {"unit", Node(QString(unit))},
                                          {"ratio", rounded(ratio)}});
        if (!wantsJson) {
            std::printf("%-20s %9.2f %s, baseline %11.2f %s: %8.1fx\n", qPrintable(name), ours,
                        unit, baseline, unit, ratio);
        }
    }
    if (wantsJson) {
        std::fputs(encodeJson(Node(results)).constData(), stdout);
    }
    return results.empty() ? 2 : 0;
}
