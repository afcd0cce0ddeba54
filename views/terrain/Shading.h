// Colour arithmetic on short runs of pixels. None of it branches, so loops over it vectorise.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace ravelin::terrain {

/// Each channel runs from 0 to 255.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
};

constexpr Colour rgb(std::uint32_t code) {
    return {static_cast<float>(code >> 16), static_cast<float>((code >> 8) & 0xff),
            static_cast<float>(code & 0xff)};
}

inline Colour mix(Colour from, Colour to, float share) {
    return {from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
            from.blue + (to.blue - from.blue) * share};
}

/// `change` is a share of the brightness: -0.1 is a tenth darker.
inline Colour lit(Colour colour, float change) {
    const float factor = 1 + change;
    return {colour.red * factor, colour.green * factor, colour.blue * factor};
}

/// Clamps to 0..1. The comparisons of std::clamp would keep the compiler from vectorising.
inline float saturated(float value) {
    return 0.5F * (std::abs(value) - std::abs(value - 1) + 1);
}

/// 0 at `from` and 1 at `to`, level beyond both.
inline float ramp(float value, float from, float to) {
    return saturated((value - from) * (1 / (to - from)));
}

/// 1 at `centre`, falling to 0 at `reach` to either side.
inline float ridge(float value, float centre, float reach) {
    return ramp(std::abs(value - centre), reach, 0);
}

/// How much of a pixel a shape covers, when the pixel's centre is `depth` cells inside it.
inline float coverage(float depth, float cellPixels) {
    return saturated(depth * cellPixels + 0.5F);
}

constexpr int stripLength = 64;

/// One number for each pixel of a span.
using Strip = std::array<float, stripLength>;

inline int countAbove(const Strip& strip, float level) {
    int count = 0;
    for (const float value : strip) {
        count += static_cast<int>(value > level);
    }
    return count;
}

/// A run of pixels in one row, on its way through the surfaces from the lowest to the highest.
struct Span {
    /// From the frame's corner.
    int x = 0;
    int y = 0;
    float cellPixels = 1;
    /// Noise that all surfaces share, mostly within -2..2: fine, and about a cell across.
    Strip grain{};
    Strip mottle{};
    Strip red{};
    Strip green{};
    Strip blue{};

    Colour colour(int index) const { return {red[index], green[index], blue[index]}; }

    void set(int index, Colour colour) {
        red[index] = colour.red;
        green[index] = colour.green;
        blue[index] = colour.blue;
    }
};

} // namespace ravelin::terrain
