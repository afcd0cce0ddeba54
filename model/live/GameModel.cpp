#include "model/live/GameModel.h"

namespace ravelin {

GameModel::GameModel(Timeline timeline, QObject* parent)
    : QObject(parent),
      m_timeline(std::move(timeline)),
      m_isWatching(m_timeline.isWoundBack()),
      m_tiles(game().scenario->level()),
      m_towers(game()),
      m_waves(game().scenario->level().wavesUnder(game().rules())) {
    m_nextStep.setSingleShot(true);
    connect(&m_nextStep, &QTimer::timeout, this, [this] { seek(m_sought); });
}

bool GameModel::give(const Order& order) {
    if (m_isWatching) {
        emit refused(tr("This is a replay. Take over to play from here."));
        return false;
    }
    finishSeek();
    const bool mayBeSlow = isOnHugeMap(game());
    if (mayBeSlow) {
        emit working(true);
    }
    const std::optional<Refusal> refusal = m_timeline.give(order);
    if (mayBeSlow) {
        emit working(false);
    }
    if (refusal) {
        emit refused(explain(*refusal));
        return false;
    }
    tellEvents();
    emit changed();
    return true;
}

void GameModel::seek(Ticks tick) {
    m_sought = tick;
    if (m_timeline.approach(tick)) {
        m_nextStep.stop();
    } else {
        m_nextStep.start();
    }
    tellJump();
}

void GameModel::finishSeek() {
    if (isSeeking()) {
        m_nextStep.stop();
        wind([this](Timeline& timeline) { timeline.seek(m_sought); });
        tellJump();
    }
}

void GameModel::wind(const std::function<void(Timeline&)>& change) {
    Timeline copy = m_timeline;
    m_wait([&] { change(copy); });
    m_timeline = std::move(copy);
}

void GameModel::takeBack() {
    finishSeek();
    bool isTakenBack = false;
    wind([&](Timeline& timeline) { isTakenBack = !m_isWatching && timeline.takeBack(); });
    if (isTakenBack) {
        tellJump();
    } else {
        emit refused(tr("There is no order to take back."));
    }
}

void GameModel::takeOver() {
    m_isWatching = false;
    emit changed();
}

void GameModel::tellJump() {
    m_towers.sync();
    emit jumped();
    emit changed();
}

bool GameModel::canRun() const {
    return m_isWatching ? m_timeline.isWoundBack() : state().outcome == Outcome::Running;
}

void GameModel::run(const std::function<bool()>& wantsMore) {
    finishSeek();
    bool hasRun = false;
    while (canRun() && wantsMore()) {
        hasRun = true;
        if (m_isWatching) {
            m_timeline.replayTick();
        } else {
            m_timeline.tick();
        }
        tellEvents();
    }
    if (hasRun) {
        emit changed();
    }
}

void GameModel::tellEvents() {
    const auto changesTowers = [](const Event& event) {
        return event.type == Event::Type::Build || event.type == Event::Type::Upgrade ||
               event.type == Event::Type::Sell;
    };
    // A replay that has diverged is put back on course without any event.
    if (std::ranges::any_of(m_timeline.events(), changesTowers) || m_timeline.divergence()) {
        m_towers.sync();
    }
    if (!m_timeline.events().empty()) {
        emit happened(m_timeline.events());
    }
}

} // namespace ravelin
