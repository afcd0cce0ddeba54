// ravelin-bench [--json] [NAME...]
#include "model/storage/Json.h"
#include "tests/bench/Comparison.h"
#include "views/theme/Theme.h"

#include <QApplication>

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
    benchmark::ClearRegisteredBenchmarks();
    benchmark::RegisterBenchmark("work",
                                 [&](benchmark::State& state) {
                                     while (state.KeepRunning()) {
                                         work();
                                     }
                                 })
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime()
        ->MinTime(0.2)
        ->Repetitions(5);
    MedianReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.median;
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

    const std::vector<std::pair<QString, std::function<Comparison()>>> rows{
        {"frame-2k", [] { return compareFrames(2000, 32); }},
        {"frame-10k", [] { return compareFrames(10'000, 32); }},
        {"field-1024", compareField},
        {"build-256", compareBuild},
        {"pan-1024", comparePan},
        {"fill-1024", compareFill},
        {"convert-1024", compareConvert},
        {"game", compareGame},
        {"seek", compareSeek},
        {"playtest", comparePlaytest},
    };
    Node::List results;
    for (const auto& [name, compare] : rows) {
        if (!wanted.isEmpty() && !wanted.contains(name)) {
            continue;
        }
        const auto [ours, baseline] = compare();
        results.emplace_back(Node::Record{{"name", Node(name)},
                                          {"ours", rounded(ours)},
                                          {"baseline", rounded(baseline)},
                                          {"unit", Node(QStringLiteral("ms"))},
                                          {"ratio", rounded(baseline / ours)}});
        if (!wantsJson) {
            std::printf("%-12s %9.2f ms, baseline %11.2f ms: %8.1fx\n", qPrintable(name), ours,
                        baseline, baseline / ours);
        }
    }
    if (wantsJson) {
        std::fputs(encodeJson(Node(results)).constData(), stdout);
    }
    return results.empty() ? 2 : 0;
}
