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

template <class Value>
constexpr Value byQuality(const PictureOptions& options, Value low, Value medium, Value high) {
    return options.quality == Quality::Low      ? low
           : options.quality == Quality::Medium ? medium
                                                : high;
}

/// The share of drifting and scattered decoration that is shown, from 0 to 1.
constexpr double livelinessOf(const PictureOptions& options) {
    return options.hasReducedMotion ? 0 : byQuality(options, 0.25, 0.6, 1.0);
}

} // namespace ravelin
