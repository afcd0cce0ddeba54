// How a tower harms enemies, put together from a few behaviours.
#pragma once

#include "model/base/Fixed.h"
#include "model/base/Units.h"
#include "model/rules/LookNames.h"
#include "model/rules/RuleFields.h"

#include <array>
#include <optional>

namespace ravelin {

enum class Delivery {
    /// Flies after its target.
    Shot,
    /// Hits at once.
    Beam,
    /// Hits everything in range, and so does not aim.
    Aura,
};

constexpr auto namesOf(Delivery /*tag*/) {
    return std::array{"shot", "beam", "aura"};
}

enum class Layers { Ground, Air, Both };

constexpr auto namesOf(Layers /*tag*/) {
    return std::array{"ground", "air", "both"};
}

/// Jumps from the target to others nearby, each once.
struct Chain {
    int jumps = 0;
    Fixed reach;

    static constexpr auto fields() {
        return std::tuple{field("jumps", &Chain::jumps).required().within(0, 100),
                          reachField("reach", &Chain::reach).required()};
    }
};

/// Nothing stops an enemy dead, so that every wave ends.
constexpr Percent strongestSlow{90};

/// Takes a share off an enemy's speed. Of several, the strongest counts.
struct Slow {
    Percent percent;
    Millis duration;

    static constexpr auto fields() {
        return std::tuple{
            field("percent", &Slow::percent).required().within(0, strongestSlow.value),
            timeField("ms", &Slow::duration).required()};
    }
};

/// Adds a share to all damage that an enemy takes. Of several, the strongest counts.
struct Expose {
    Percent percent;
    Millis duration;

    static constexpr auto fields() {
        return std::tuple{field("percent", &Expose::percent).required().within(0, 1000),
                          timeField("ms", &Expose::duration).required()};
    }
};

/// Left on the ground where the attack lands. It also passes on the attack's slow and expose.
struct PoolRule {
    Fixed radius;
    Health damage;
    Millis pulse{250};
    Millis duration;
    QString look = QStringLiteral("acid");

    QString flaw() const { return flawOfLook(look, LookOf::Pool); }

    static constexpr auto fields() {
        return std::tuple{reachField("radius", &PoolRule::radius).required(),
                          amountField("damage", &PoolRule::damage).required(),
                          timeField("pulseMs", &PoolRule::pulse, 1),
                          timeField("ms", &PoolRule::duration).required(),
                          field("look", &PoolRule::look)};
    }
};

struct Attack {
    Delivery delivery = Delivery::Shot;
    Layers hits = Layers::Both;
    Fixed range;
    Millis reload;
    Health damage;
    /// How many enemies it fires on at once.
    int targets = 1;
    Fixed shotSpeed = Fixed::of(12);
    /// The radius in which every enemy takes the hit.
    Fixed splash;
    /// Damage to shields, as a share of `damage`.
    Percent againstShields = whole;
    std::optional<Chain> chain;
    std::optional<Slow> slow;
    std::optional<Expose> expose;
    std::optional<PoolRule> pool;
    QString look;

    bool aims() const { return delivery != Delivery::Aura; }
    QString flaw() const { return flawOfLook(look, LookOf::Attack); }

    static constexpr auto fields() {
        return std::tuple{field("delivery", &Attack::delivery),
                          field("hits", &Attack::hits),
                          reachField("range", &Attack::range).required(),
                          timeField("reloadMs", &Attack::reload, 1).required(),
                          amountField("damage", &Attack::damage),
                          field("targets", &Attack::targets).within(1, 100),
                          speedField("shotSpeed", &Attack::shotSpeed),
                          reachField("splash", &Attack::splash),
                          field("againstShields", &Attack::againstShields).within(1, 10'000),
                          field("chain", &Attack::chain),
                          field("slow", &Attack::slow),
                          field("expose", &Attack::expose),
                          field("pool", &Attack::pool),
                          field("look", &Attack::look)};
    }
};

} // namespace ravelin
