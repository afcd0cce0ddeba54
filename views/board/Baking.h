// Turns a piece of art into a stamp: tinted, sized, turned, and with its shadow.
#pragma once

#include "views/board/Stamp.h"

namespace ravelin {

struct SpriteStyle {
    enum class Shadow { None, Near, Far };
    enum class Tint {
        None,
        /// Reds become blues: the player's own troops.
        Ally,
        /// Blues become reds: the rival's flag and plane.
        Rival,
        /// For colour-blind eyes, each with a white rim: the one against grass, and the other
        /// against blue troops.
        Magenta,
        Amber,
    };

    Shadow shadow = Shadow::None;
    Tint tint = Tint::None;
    int percent = 100;
    /// Less than 100 shows it partly edge-on, like a coin that spins.
    int widthPercent = 100;
    /// Brightened, as when just hit.
    bool isLit = false;

    auto operator<=>(const SpriteStyle&) const = default;
};

struct Pose {
    static constexpr int turns = 64;
    static constexpr int nudges = 4;

    /// Clockwise from the right.
    int turn = 0;
    /// Half a pixel to the right in bit 0, and down in bit 1.
    int nudge = 0;
};

/// The art in that style's colours and size, unturned and without its shadow.
QImage styledPicture(const QString& name, SpriteStyle style, int cellPixels);

Stamp bake(const QString& name, SpriteStyle style, int cellPixels, Pose pose);

} // namespace ravelin
