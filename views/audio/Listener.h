// Picks, from a game's events, the few effects that a player at the board would hear.
#pragma once

#include "model/game/Game.h"
#include "views/audio/Effect.h"

#include <QRectF>

#include <span>

namespace ravelin::audio {

/// The sound of firing it.
Effect firingOf(const Attack& attack);

class Listener {
public:
    /// No effect is called for more often, however many events there are.
    static constexpr Millis leastGap{30};

    void setToyBox(bool isToyBox) { m_isToyBox = isToyBox; }

    /// `now` is real time, since the game's speed is nothing to the ear.
    std::vector<Call> hear(const Game& game, std::span<const Event> events,
                           const QRectF& cellsInView, Millis now);

private:
    std::optional<Effect> effectOf(const Game& game, const Event& event) const;
    Effect deathOf(const EnemyKind& kind, const Event& event) const;

    bool m_isToyBox = false;
    std::array<Millis, effectCount> m_readyAt{};
};

} // namespace ravelin::audio
