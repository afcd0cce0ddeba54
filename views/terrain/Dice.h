// Random numbers that depend only on a seed, a purpose and a place.
#pragma once

#include "model/base/Cell.h"

#include <QPointF>

#include <cstdint>

namespace ravelin::terrain {

/// Keeps the things that are rolled for one place from resembling each other.
enum class Purpose : std::uint32_t {
    Texture,
    Grain,
    Mottle,
    Tone,
    Relief,
    Woods,
    Groves,
    Blooms,
    Tree,
    Undergrowth,
    Detail,
    Tile,
    Landmark,
};

class Dice {
public:
    Dice(std::uint32_t seed, Purpose purpose, Cell place = {})
        : m_state(scrambled(scrambled(seed + stride * static_cast<std::uint32_t>(purpose)) ^
                            scrambled(place.x + stride * scrambled(place.y)))) {}

    /// From 0 up to, but never, 1.
    float share() { return static_cast<float>(next() >> 8) / (1 << 24); }

    int below(int limit) { return static_cast<int>(share() * limit); }
    bool chance(float likelihood) { return share() < likelihood; }

    /// Up to `reach` from 0,0 along each axis.
    QPointF offset(double reach) {
        const double x = 2 * share() - 1;
        const double y = 2 * share() - 1;
        return {x * reach, y * reach};
    }

    auto pick(const auto& choices) { return choices[below(static_cast<int>(choices.size()))]; }

private:
    /// The golden ratio's fraction, in 32 bits.
    static constexpr std::uint32_t stride = 0x9e3779b9;

    static constexpr std::uint32_t scrambled(std::uint32_t bits) {
        bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
        return bits ^ (bits >> 16);
    }

    std::uint32_t next() {
        m_state += stride;
        return scrambled(m_state);
    }

    std::uint32_t m_state;
};

} // namespace ravelin::terrain
