// How a board is drawn, as the player's settings choose.
#pragma once

namespace ravelin {

enum class Quality { Low, Medium, High };

struct PictureOptions {
    Quality quality = Quality::High;
    bool hasBloom = false;
    bool hasToneMapping = false;
    bool hasAberration = false;
    bool hasReducedMotion = false;
    bool isColourBlind = false;
    bool isParty = false;

    bool operator==(const PictureOptions&) const = default;
};

} // namespace ravelin
