// Playtests or balances the edited level in the background, and keeps what was found.
#pragma once

#include "model/live/LevelModel.h"
#include "model/workshop/Balancer.h"
#include "model/workshop/TrialPool.h"

#include <QThread>

#include <atomic>

namespace ravelin {

class Playtester : public QObject {
    Q_OBJECT
public:
    explicit Playtester(LevelModel& model);
    ~Playtester() override;

    /// These take the model's scenario. They throw a FileError if it is unplayable, and end any
    /// work in progress.
    void test(std::shared_ptr<const Scenario> scenario, int games);
    void balance(const std::shared_ptr<const Scenario>& scenario, Difficulty target);
    void cancel();

    bool isRunning() const { return m_worker != nullptr; }
    bool isBalancing() const { return isRunning() && m_isBalancing; }
    /// From 0 to 1.
    double progress() const { return m_progress; }

    /// Of the games that are done so far. Null before the first.
    const PlaytestReport* report() const { return m_report ? &*m_report : nullptr; }
    /// The level has been edited since they were played.
    bool isStale() const { return m_isStale; }
    /// The report must have a proof.
    Timeline proof() const;

signals:
    void changed();
    /// For a toast.
    void remarked(const QString& text);
    /// An edit meanwhile cancels the balancing.
    void balanced(const ravelin::Balancing& balancing);

private:
    void start(const std::function<void()>& work);
    /// From the worker: runs `then` on this object's thread, unless the work has been ended.
    void post(std::function<void()> then);
    void summarise();

    LevelModel& m_model;
    std::shared_ptr<const Scenario> m_scenario;
    std::unique_ptr<QThread> m_worker;
    std::atomic<bool> m_isCancelled = false;
    /// What the worker posts to, so that deleting it drops whatever is still on its way.
    std::unique_ptr<QObject> m_mailbox;
    double m_progress = 0;
    std::vector<Trial> m_trials;
    std::optional<PlaytestReport> m_report;
    bool m_isStale = false;
    bool m_isBalancing = false;
};

} // namespace ravelin
