#include "views/audio/Listener.h"

#include "model/live/Titles.h"

namespace ravelin::audio {
namespace {

/// The alarm sounds when so many more leaks like the last would lose the game.
constexpr int leaksFromDefeat = 5;
constexpr double widestPan = 0.7;
/// A higher grade of tower sounds this much deeper.
constexpr float pitchEachGrade = 0.035F;
constexpr int deepestGrade = 4;

constexpr std::array<std::pair<QStringView, Effect>, 9> effectsByLook{{
    {u"bullet", Effect::Bullet},
    {u"shell", Effect::Shell},
    {u"slug", Effect::Slug},
    {u"glob", Effect::Glob},
    {u"missile", Effect::Missile},
    {u"rail", Effect::Rail},
    {u"fumes", Effect::Fumes},
    {u"spikes", Effect::Spikes},
    {u"flames", Effect::Flames},
}};

const Attack& attackBehind(const Game& game, const Event& event) {
    return *game.rules()[std::get<TowerKindId>(event.kind)].stats(event.grade).attack;
}

const EnemyKind& enemyBehind(const Game& game, const Event& event) {
    return game.rules()[std::get<EnemyKindId>(event.kind)];
}

Effect landingOf(const Attack& attack) {
    if (attack.splash > Fixed{}) {
        return attack.hits == Layers::Air ? Effect::Airburst : Effect::Blast;
    }
    if (attack.pool) {
        return Effect::Splash;
    }
    return attack.reload > oneSecond * 2 ? Effect::Impact : Effect::Hit;
}

Effect useOf(const AbilityKind& ability) {
    if (!ability.terrain) {
        return Effect::Plane;
    }
    const Tile tile = ability.terrain->tile;
    return tile == Tile::Water ? Effect::Water : tile == Tile::Lava ? Effect::Lava : Effect::Rock;
}

Effect harmToCastle(const Game& game, const Event& event) {
    if (event.side == Side::Player || event.amount == 0) {
        return Effect::Batter;
    }
    const bool isDire = game.player().lives <= Lives{event.amount} * leaksFromDefeat;
    return isDire ? Effect::Alarm : Effect::Leak;
}

std::optional<Effect> arrivalOf(const Game& game, const Event& event) {
    if (event.side == Side::Player) {
        return Effect::Recruit;
    }
    return isBoss(enemyBehind(game, event)) ? std::optional(Effect::Boss) : std::nullopt;
}

/// The rival's dealings are its own affair.
std::optional<Effect> ifPlayers(const Event& event, Effect effect) {
    return event.side == Side::Player ? std::optional(effect) : std::nullopt;
}

/// The player must hear of these wherever the view is.
bool isNews(Effect effect) {
    using enum Effect;
    constexpr std::array news{Leak, Alarm, Boss,  Climb, Recruit, Build,    Upgrade,
                              Sell, Plane, Water, Lava,  Rock,    BossDeath};
    return std::ranges::contains(news, effect);
}

/// Full within the view, and fading to nothing half a view outside it.
Call placed(Effect effect, const Event& event, const QRectF& view) {
    const Vec place = event.type == Event::Type::Shot ? event.from : event.at;
    if (place == Vec{} || view.isEmpty()) {
        return {effect};
    }
    const double across = 2 * (place.x.toDouble() - view.center().x()) / view.width();
    const double down = 2 * (place.y.toDouble() - view.center().y()) / view.height();
    const double outside = std::clamp(std::max(std::abs(across), std::abs(down)) - 1, 0.0, 1.0);
    Call call{.effect = effect,
              .pan = static_cast<float>(widestPan * std::clamp(across, -1.0, 1.0)),
              .gain = isNews(effect) ? 1 : static_cast<float>((1 - outside) * (1 - outside))};
    if (event.type == Event::Type::Shot || event.type == Event::Type::Hit) {
        call.pitch -= pitchEachGrade * static_cast<float>(std::min<int>(event.grade, deepestGrade));
    }
    return call;
}

} // namespace

Effect firingOf(const Attack& attack) {
    for (const auto& [look, effect] : effectsByLook) {
        if (attack.look == look) {
            return effect;
        }
    }
    if (attack.delivery == Delivery::Aura) {
        const Effect chill = attack.reload > oneSecond ? Effect::Freeze : Effect::Frost;
        return attack.slow ? chill : Effect::Fumes;
    }
    if (attack.delivery == Delivery::Beam) {
        return attack.chain ? Effect::Lightning : Effect::Rail;
    }
    if (attack.pool) {
        return Effect::Glob;
    }
    if (attack.splash > Fixed{}) {
        return attack.hits == Layers::Air ? Effect::Flak : Effect::Shell;
    }
    return attack.reload > oneSecond ? Effect::Slug : Effect::Bullet;
}

Effect Listener::deathOf(const EnemyKind& kind, const Event& event) const {
    if (isBoss(kind)) {
        return m_isToyBox ? Effect::ToyHooter : Effect::BossDeath;
    }
    if (m_isToyBox) {
        return scramble(event.tick.value) % 2 == 0 ? Effect::ToySqueak : Effect::ToyPop;
    }
    return kind.flies ? Effect::FlyerDeath : Effect::Death;
}

std::optional<Effect> Listener::effectOf(const Game& game, const Event& event) const {
    using enum Event::Type;
    switch (event.type) {
    case Shot:
    case Pulse:
        return firingOf(attackBehind(game, event));
    case Hit:
        return landingOf(attackBehind(game, event));
    case Kill:
        return deathOf(enemyBehind(game, event), event);
    case Spawn:
        return arrivalOf(game, event);
    case Leak:
    case Batter:
        return harmToCastle(game, event);
    case Use:
        return useOf(game.rules()[std::get<AbilityKindId>(event.kind)]);
    case Build:
        return ifPlayers(event, Effect::Build);
    case Upgrade:
        return ifPlayers(event, Effect::Upgrade);
    case Sell:
        return ifPlayers(event, Effect::Sell);
    case Income:
        return ifPlayers(event, Effect::Income);
    case Heal:
        return ifPlayers(event, Effect::Heal);
    case Bonus:
        return ifPlayers(event, Effect::Bonus);
    case Jump:
        return Effect::Jump;
    case Blow:
        return Effect::Blow;
    case Mend:
        return Effect::Mend;
    case Climb:
        return Effect::Climb;
    case Drop:
        return Effect::Drop;
    case Burst:
        return Effect::Bomb;
    case WaveStart:
        return Effect::WaveStart;
    case WaveEnd:
        // The last wave's end is left to the sting.
        return game.state.outcome == Outcome::Running ? std::optional(Effect::WaveEnd)
                                                      : std::nullopt;
    case Won:
        return Effect::Won;
    case Lost:
        return Effect::Lost;
    }
    return std::nullopt;
}

std::vector<Call> Listener::hear(const Game& game, std::span<const Event> events,
                                 const QRectF& cellsInView, Millis now) {
    // Of many alike the nearest is heard, and of those in view any one.
    std::array<Call, effectCount> loudest;
    loudest.fill({.gain = 0});
    const std::size_t first = events.empty() ? 0 : scramble(now.value) % events.size();
    for (const auto& part : {events.subspan(first), events.first(first)}) {
        for (const Event& event : part) {
            const std::optional<Effect> effect = effectOf(game, event);
            const auto index = static_cast<std::size_t>(effect.value_or(Effect{}));
            if (effect && now >= m_readyAt[index] && loudest[index].gain < 1) {
                loudest[index] = std::ranges::max(
                    loudest[index], placed(*effect, event, cellsInView), {}, &Call::gain);
            }
        }
    }
    std::vector<Call> calls;
    for (std::size_t index = 0; index < effectCount; ++index) {
        if (loudest[index].gain > 0) {
            calls.push_back(loudest[index]);
            m_readyAt[index] = now + leastGap;
        }
    }
    return calls;
}

} // namespace ravelin::audio
