// A piece of art that bakes itself, on demand, at the current zoom and in each pose.
#pragma once

#include "views/board/Baking.h"

#include <chrono>
#include <map>
#include <memory>

namespace ravelin {

/// What the sprites of one scene share.
struct Oven {
    bool hasNearShadows = true;
    /// How much longer this frame may bake.
    std::chrono::nanoseconds timeLeft = std::chrono::nanoseconds::max();
    bool hasUsedStandIn = false;
    std::size_t bytes = 0;
    /// Stamps that have been replaced, and that the frame may yet have to draw.
    std::vector<std::unique_ptr<Stamp>> retired;
};

class Sprite {
public:
    Sprite(QString name, SpriteStyle style, Oven& oven)
        : m_name(std::move(name)), m_style(style), m_oven(oven) {}

    /// Valid until the next frame begins. When the frame has no time left to bake it, one of a
    /// similar pose and size stands in; failing that, an effect is left out of the frame.
    const Stamp& stamp(int cellPixels, Pose pose) {
        Slot& slot = slotOf(pose);
        slot.isInUse = true;
        return slot.cellPixels == cellPixels ? *slot.stamp : bakeOrStandIn(cellPixels, pose);
    }

    /// No part of it lies further than this from its pivot.
    int reach(int cellPixels) const { return cellPixels * (m_style.percent + 40) / 100 + 2; }

    /// Drops the stamps that have not been used since the last call.
    void dropUnused();

private:
    struct Slot {
        std::unique_ptr<Stamp> stamp;
        int cellPixels = 0;
        bool isInUse = false;
    };

    bool isEffect() const { return m_name.startsWith(u"effects/"); }
    Slot& slotOf(Pose pose) { return m_slots[pose.nudge * Pose::turns + pose.turn]; }
    const Stamp& bakeOrStandIn(int cellPixels, Pose pose);
    Slot* standInFor(int cellPixels, Pose pose);
    void empty(Slot& slot);

    QString m_name;
    SpriteStyle m_style;
    Oven& m_oven;
    std::array<Slot, std::size_t{Pose::turns} * Pose::nudges> m_slots;
};

/// A scene's sprites. References to them stay valid for as long as it lives.
class Sprites {
public:
    Sprites() = default;
    Q_DISABLE_COPY_MOVE(Sprites)

    Sprite& get(const QString& name, SpriteStyle style = {}) {
        return m_sprites.try_emplace({name, style}, name, style, m_oven).first->second;
    }

    /// From resources/art/effects.
    Sprite& effect(const char* name, int percent = 100, int widthPercent = 100) {
        return get(QLatin1String("effects/") + QLatin1String(name),
                   {.percent = percent, .widthPercent = widthPercent});
    }

    /// Flyers keep their shadows, which show that they fly.
    void setNearShadows(bool hasNearShadows);

    /// Keeps the stamps near `mostBytes`, and gives the frame so much time for baking.
    void beginFrame(std::size_t mostBytes, std::chrono::nanoseconds bakingTime);
    const Oven& oven() const { return m_oven; }

private:
    void dropUnused();

    Oven m_oven;
    std::map<std::pair<QString, SpriteStyle>, Sprite> m_sprites;
};

} // namespace ravelin
