// Lengths and places on the map, in tiles with 16 binary places, the same on every machine.
#pragma once

#include "model/base/Cell.h"

#include <cmath>
#include <compare>
#include <cstdint>

namespace ravelin {

struct Fixed {
    static constexpr int places = 16;
    static constexpr std::int32_t one = 1 << places;

    std::int32_t raw = 0;

    static constexpr Fixed of(int numerator, int denominator = 1) {
        return {static_cast<std::int32_t>(std::int64_t{numerator} * one / denominator)};
    }
    static Fixed nearest(double tiles) { return {static_cast<int>(std::lround(tiles * one))}; }

    constexpr double toDouble() const { return static_cast<double>(raw) / one; }
    constexpr int floor() const { return raw >> places; }
    constexpr std::int64_t squared() const { return std::int64_t{raw} * raw; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return {a.raw + b.raw}; }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return {a.raw - b.raw}; }
    friend constexpr Fixed operator-(Fixed a) { return {-a.raw}; }
    friend constexpr Fixed operator*(Fixed a, int times) { return {a.raw * times}; }
    friend constexpr Fixed operator/(Fixed a, int parts) { return {a.raw / parts}; }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return {static_cast<std::int32_t>((std::int64_t{a.raw} * b.raw) >> places)};
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return {static_cast<std::int32_t>(std::int64_t{a.raw} * one / b.raw)};
    }
};

/// In tiles. A length whose field has no bounds of its own is a coordinate.
constexpr Bounds boundsOfLength(Bounds own) {
    return own.most != Bounds{}.most ? own : Bounds{-limits::coordinate, limits::coordinate};
}

/// The centre of cell 0,0 is 0.5,0.5.
struct Vec {
    Fixed x;
    Fixed y;

    constexpr std::int64_t squared() const { return x.squared() + y.squared(); }

    Fixed length() const {
        // The floating-point root is only a first guess: the loops make it exact everywhere.
        const std::int64_t square = squared();
        auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
        while (root * root > square) {
            --root;
        }
        while ((root + 1) * (root + 1) <= square) {
            ++root;
        }
        return {static_cast<std::int32_t>(root)};
    }

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, Fixed by) { return {a.x * by, a.y * by}; }
    friend constexpr Vec operator/(Vec a, Fixed by) { return {a.x / by, a.y / by}; }

    static constexpr auto fields() {
        return std::tuple{field("x", &Vec::x).required(), field("y", &Vec::y).required()};
    }
};

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x.raw} * b.x.raw + std::int64_t{a.y.raw} * b.y.raw;
}

constexpr bool isWithin(Vec a, Vec b, Fixed distance) {
    return (a - b).squared() <= distance.squared();
}

constexpr Vec centreOf(Cell cell) {
    return {Fixed::of(2 * cell.x + 1, 2), Fixed::of(2 * cell.y + 1, 2)};
}

constexpr Cell cellAt(Vec place) {
    return {place.x.floor(), place.y.floor()};
}

} // namespace ravelin
