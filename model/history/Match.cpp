#include "model/history/Match.h"

namespace ravelin {

Match::Match(std::shared_ptr<const Scenario> scenario, std::int64_t seed)
    : m_game(newGame(std::move(scenario), seed)) {
    if (m_game.scenario->isSiege()) {
        m_opponent = newOpponent(Side::Rival, m_game.scenario->difficulty(), seed);
    }
}

Match::Match(Game game, std::optional<Opponent> opponent)
    : m_game(std::move(game)), m_opponent(opponent) {}

std::optional<Refusal> Match::give(const Order& order) {
    m_game.events.clear();
    return ravelin::give(m_game, order);
}

void Match::tick() {
    m_game.events.clear();
    if (m_opponent) {
        play(*m_opponent, m_game);
    }
    ravelin::tick(m_game);
}

} // namespace ravelin
