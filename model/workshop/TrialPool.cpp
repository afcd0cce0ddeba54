#include "model/workshop/TrialPool.h"

#include <QtConcurrentRun>

#include <atomic>

namespace ravelin {

std::optional<std::vector<Trial>> runTrials(const std::shared_ptr<const Scenario>& scenario,
                                            const std::vector<TrialPlan>& plans,
                                            const TrialWatch& watch, int threads) {
    const auto isCancelled = [&] { return watch.isCancelled && watch.isCancelled(); };
    std::vector<Trial> trials(plans.size());
    // A pool of its own leaves the shared one free for the window's painting and surveys.
    QThreadPool pool;
    pool.setMaxThreadCount(threads > 0 ? threads : QThread::idealThreadCount());
    pool.setThreadPriority(QThread::LowestPriority);
    // Games differ a hundredfold in length, so each thread takes the next when it is free.
    std::atomic<std::size_t> next = 0;
    QList<QFuture<void>> players;
    for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
        players << QtConcurrent::run(&pool, [&] {
            for (std::size_t index = next++; index < plans.size() && !isCancelled();
                 index = next++) {
                trials[index] = playTrial(scenario, plans[index], isCancelled);
                if (watch.onTrial && !isCancelled()) {
                    watch.onTrial(trials[index]);
                }
            }
        });
    }
    pool.waitForDone();
    std::ranges::for_each(players, &QFuture<void>::waitForFinished);
    return isCancelled() ? std::nullopt : std::optional(std::move(trials));
}

std::vector<TrialPlan> planPlaytest(const Scenario& scenario, int games, std::int64_t seed) {
    std::vector<TrialPlan> plans = planTrials(games, seed);
    plans.append_range(planLoneTowerTrials(scenario, seed));
    return plans;
}

Timeline replayOf(const std::shared_ptr<const Scenario>& scenario, const Trial& trial) {
    Timeline timeline =
        Timeline::ofOrders(Match(scenario, trial.plan.seed), trial.orders, trial.played);
    timeline.seek(timeline.start());
    return timeline;
}

} // namespace ravelin
