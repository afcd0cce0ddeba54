// ravelin-bench [--json] [NAME...]. It fails if our side of a row could not be run.
#include "app/window/Heap.h"
#include "model/storage/Json.h"
#include "tests/bench/Comparison.h"
#include "views/theme/Theme.h"

#include <QApplication>

namespace {

ravelin::Node rounded(double value) {
    return ravelin::Node(std::round(value * 1000) / 1000);
}

} // namespace

int main(int argc, char** argv) {
    using namespace ravelin;
    using namespace ravelin::bench;
    keepHeapSmall();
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
    bool hasFailed = false;
    for (const auto& [name, compare] : rows) {
        if (!wanted.isEmpty() && !wanted.contains(name)) {
            continue;
        }
        const auto [ours, baseline, unit] = compare();
        hasFailed = hasFailed || ours <= 0;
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
    return results.empty() ? 2 : static_cast<int>(hasFailed);
}
