#include "views/board/Sprite.h"

namespace ravelin {

Sprite::Slot* Sprite::standInFor(int cellPixels, Pose pose) {
    constexpr int mostTurnsOff = 6;
    for (int off = 0; off <= mostTurnsOff; ++off) {
        for (const int turn : {pose.turn + off, pose.turn - off}) {
            for (int nudge = 0; nudge < Pose::nudges; ++nudge) {
                Slot& slot = slotOf({turn & (Pose::turns - 1), nudge ^ pose.nudge});
                if (slot.cellPixels < 2 * cellPixels && 2 * slot.cellPixels > cellPixels) {
                    return &slot;
                }
            }
        }
    }
    return nullptr;
}

const Stamp& Sprite::bakeOrStandIn(int cellPixels, Pose pose) {
    static const Stamp nothing({}, {});
    if (m_oven.timeLeft.count() <= 0) {
        if (Slot* standIn = standInFor(cellPixels, pose)) {
            m_oven.hasUsedStandIn = true;
            standIn->isInUse = true;
            return *standIn->stamp;
        }
        if (isEffect()) {
            m_oven.hasUsedStandIn = true;
            return nothing;
        }
    }
    const auto start = std::chrono::steady_clock::now();
    SpriteStyle style = m_style;
    if (style.shadow == SpriteStyle::Shadow::Near && !m_oven.hasNearShadows) {
        style.shadow = SpriteStyle::Shadow::None;
    }
    Slot& slot = slotOf(pose);
    empty(slot);
    slot = {std::make_unique<Stamp>(bake(m_name, style, cellPixels, pose)), cellPixels, true};
    m_oven.bytes += slot.stamp->bytes();
    m_oven.timeLeft -= std::chrono::steady_clock::now() - start;
    return *slot.stamp;
}

void Sprite::empty(Slot& slot) {
    if (slot.stamp) {
        m_oven.bytes -= slot.stamp->bytes();
        m_oven.retired.push_back(std::move(slot.stamp));
    }
    slot = {};
}

void Sprite::dropUnused() {
    for (Slot& slot : m_slots) {
        if (!std::exchange(slot.isInUse, false) && slot.stamp) {
            empty(slot);
        }
    }
}

void Sprites::dropUnused() {
    for (auto& [key, sprite] : m_sprites) {
        sprite.dropUnused();
    }
}

void Sprites::setNearShadows(bool hasNearShadows) {
    if (std::exchange(m_oven.hasNearShadows, hasNearShadows) != hasNearShadows) {
        // The first sweep leaves none in use.
        dropUnused();
        dropUnused();
    }
}

void Sprites::beginFrame(std::size_t mostBytes, std::chrono::nanoseconds bakingTime) {
    if (m_oven.bytes > mostBytes) {
        dropUnused();
    }
    m_oven.retired.clear();
    m_oven.timeLeft = bakingTime;
    m_oven.hasUsedStandIn = false;
}

} // namespace ravelin
