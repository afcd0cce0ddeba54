// A piece of art that bakes itself, on demand, at the current zoom and in 64 rotations.
#pragma once

#include "views/board/Stamp.h"

#include <map>
#include <memory>

namespace ravelin {

struct SpriteStyle {
    enum class Shadow { None, Near, Far };
    enum class Tint {
        None,
        /// Reds become blues: the player's own troops.
        Ally,
        /// Blues become reds: the rival's flag and plane.
        Rival,
        /// Just hit.
        Flash,
    };

    Shadow shadow = Shadow::None;
    Tint tint = Tint::None;
    int percent = 100;

    auto operator<=>(const SpriteStyle&) const = default;
};

/// The art as it is drawn with that style, unturned and without its shadow.
QImage styledPicture(const QString& name, SpriteStyle style, int cellPixels);

class Sprite {
public:
    static constexpr int turns = 64;
    static constexpr int opacities = 8;

    Sprite(QString name, SpriteStyle style) : m_name(std::move(name)), m_style(style) {}

    /// `turn` is clockwise from the right, below `turns`. `opacity` is from 1 to `opacities`.
    const Stamp& stamp(int cellPixels, int turn, int opacity) {
        if (cellPixels != m_cellPixels) {
            m_stamps.clear();
            m_stamps.resize(std::size_t{turns} * opacities);
            m_cellPixels = cellPixels;
        }
        std::unique_ptr<Stamp>& baked = m_stamps[(opacities - opacity) * turns + turn];
        if (!baked) {
            baked = bake(turn, opacity);
        }
        return *baked;
    }

private:
    std::unique_ptr<Stamp> bake(int turn, int opacity) const;

    QString m_name;
    SpriteStyle m_style;
    int m_cellPixels = 0;
    std::vector<std::unique_ptr<Stamp>> m_stamps;
};

/// A scene's sprites. References to them stay valid for as long as it lives.
class Sprites {
public:
    Sprite& get(const QString& name, SpriteStyle style = {}) {
        return m_sprites.try_emplace({name, style}, name, style).first->second;
    }

    /// From resources/art/effects.
    Sprite& effect(const char* name, int percent = 100) {
        return get(QLatin1String("effects/") + QLatin1String(name), {.percent = percent});
    }

private:
    std::map<std::pair<QString, SpriteStyle>, Sprite> m_sprites;
};

} // namespace ravelin
