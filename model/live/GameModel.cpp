#include "model/live/GameModel.h"

namespace ravelin {

GameModel::GameModel(Match match, QObject* parent)
    : QObject(parent),
      m_match(std::move(match)),
      m_tiles(game().scenario->level()),
      m_towers(game()),
      m_waves(game().scenario->level().wavesUnder(game().rules())) {}

bool GameModel::give(const Order& order) {
    if (const std::optional<Refusal> refusal = m_match.give(order)) {
        emit refused(explain(*refusal));
        return false;
    }
    tellEvents();
    emit changed();
    return true;
}

void GameModel::run(const std::function<bool()>& wantsMore) {
    const Ticks before = state().tick;
    while (state().outcome == Outcome::Running && wantsMore()) {
        m_match.tick();
        tellEvents();
    }
    if (state().tick != before) {
        emit changed();
    }
}

void GameModel::tellEvents() {
    const auto changesTowers = [](const Event& event) {
        return event.type == Event::Type::Build || event.type == Event::Type::Upgrade ||
               event.type == Event::Type::Sell;
    };
    if (std::ranges::any_of(m_match.events(), changesTowers)) {
        m_towers.sync();
    }
    if (!m_match.events().empty()) {
        emit happened(m_match.events());
    }
}

} // namespace ravelin
