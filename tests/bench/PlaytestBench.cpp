#include "model/workshop/TrialPool.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"

#include <QElapsedTimer>

namespace ravelin::bench {

/// Wall time, unlike the other rows, since using every core is part of what is measured.
Comparison comparePlaytest() {
    constexpr int games = 100;
    const std::shared_ptr<const Scenario> scenario =
        fixtures::shippedMatch("mill-road").game().scenario;
    QElapsedTimer timer;
    timer.start();
    const std::vector<Trial> trials = *runTrials(scenario, planTrials(games, 1));
    if (!summarise(*scenario, trials).isWinnable) {
        qFatal("the bots no longer win");
    }
    const auto ours = static_cast<double>(timer.elapsed());
    Ticks length;
    for (const Trial& trial : trials) {
        length += trial.played + trial.triedAhead;
    }
    return {ours, secondsIn(length) * 1000};
}

} // namespace ravelin::bench
