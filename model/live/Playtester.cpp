#include "model/live/Playtester.h"

namespace ravelin {

Playtester::Playtester(LevelModel& model) : m_model(model) {
    connect(&model.history(), &QUndoStack::indexChanged, this, [this] {
        if (isBalancing()) {
            cancel();
            emit remarked(tr("Balancing has stopped, because the level was edited."));
        }
        m_isStale = m_scenario && m_scenario->level() != m_model.committed();
        emit changed();
    });
    connect(&model, &LevelModel::resized, this, [this] {
        cancel();
        m_report.reset();
        emit changed();
    });
}

Playtester::~Playtester() {
    blockSignals(true);
    cancel();
}

void Playtester::cancel() {
    if (m_worker) {
        m_isCancelled = true;
        m_worker->wait();
        m_worker.reset();
        // This may be running in a call that was posted to it.
        QCoreApplication::removePostedEvents(m_mailbox.get());
        m_mailbox.release()->deleteLater();
        emit changed();
    }
}

void Playtester::start(const std::function<void()>& work) {
    cancel();
    m_progress = 0;
    m_isCancelled = false;
    m_mailbox = std::make_unique<QObject>();
    m_worker.reset(QThread::create([this, work] {
        work();
        post([this] { cancel(); });
    }));
    m_worker->start();
    emit changed();
}

void Playtester::post(std::function<void()> then) {
    QMetaObject::invokeMethod(m_mailbox.get(), std::move(then), Qt::QueuedConnection);
}

void Playtester::summarise() {
    m_report = ravelin::summarise(*m_scenario, m_trials);
    emit changed();
}

void Playtester::test(std::shared_ptr<const Scenario> scenario, int games) {
    scenario->requirePlayable();
    m_scenario = std::move(scenario);
    m_trials.clear();
    m_report.reset();
    m_isStale = m_isBalancing = false;
    start([this, tested = m_scenario, plans = planPlaytest(*m_scenario, games, 1)] {
        const auto count = static_cast<double>(plans.size());
        const auto onTrial = [&](const Trial& trial) {
            post([this, trial, count] {
                m_trials.push_back(trial);
                m_progress = static_cast<double>(m_trials.size()) / count;
                summarise();
            });
        };
        if (auto trials =
                runTrials(tested, plans, {[this] { return m_isCancelled.load(); }, onTrial})) {
            // In the order of their plans, so that the last word does not depend on the threads.
            post([this, all = std::move(*trials)] {
                m_trials = all;
                summarise();
            });
        }
    });
}

void Playtester::balance(const std::shared_ptr<const Scenario>& scenario, Difficulty target) {
    scenario->requirePlayable();
    m_isBalancing = true;
    start([this, target, scenario] {
        int runs = 0;
        const auto run = [&](const std::shared_ptr<const Scenario>& tried,
                             const std::vector<TrialPlan>& plans) {
            post([this, share = (0.5 + runs++) / mostBalancingRuns] {
                m_progress = share;
                emit changed();
            });
            return runTrials(tried, plans, {[this] { return m_isCancelled.load(); }});
        };
        if (const std::optional<Balancing> balancing = balanceWaves(scenario, target, run)) {
            post([this, balancing] { emit balanced(*balancing); });
        }
    });
}

Timeline Playtester::proof() const {
    return replayOf(m_scenario, m_trials[*m_report->proof]);
}

} // namespace ravelin
