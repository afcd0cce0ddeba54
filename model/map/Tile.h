// The kinds of tile, and what each means to walkers and builders.
#pragma once

#include "model/map/Grid.h"

#include <array>
#include <cstdint>
#include <optional>

namespace ravelin {

/// The values are the codes in files. 1 is left free: other people's arrays use it for anything.
enum class Tile : std::uint8_t {
    Ground = 0,
    Path = 2,
    Buildable = 3,
    Start = 4,
    End = 5,
    Field = 6,
    Mud = 7,
    Water = 8,
    Lava = 9,
    Rock = 10,
    Forest = 11,
    Wall = 12,
};

/// Marks a hole in a piece of a map. No level holds it.
constexpr Tile noTile{1};

inline constexpr std::array<Tile, 12> allTiles{
    Tile::Ground, Tile::Path,  Tile::Buildable, Tile::Start, Tile::End,    Tile::Field,
    Tile::Mud,    Tile::Water, Tile::Lava,      Tile::Rock,  Tile::Forest, Tile::Wall};

constexpr auto namesOf(Tile /*tag*/) {
    return std::array{"ground", "",      "path", "buildable", "start",  "end", "field",
                      "mud",    "water", "lava", "rock",      "forest", "wall"};
}

constexpr std::optional<Tile> tileOfCode(std::int64_t code) {
    if (code < 0 || code == 1 || code > static_cast<int>(Tile::Wall)) {
        return std::nullopt;
    }
    return static_cast<Tile>(code);
}

constexpr int heaviestWeight = 20;

/// What entering the tile costs a walker; 0 where none can walk.
constexpr int walkWeight(Tile tile) {
    switch (tile) {
    case Tile::Path:
    case Tile::Start:
    case Tile::End:
        return 1;
    case Tile::Field:
        return 2;
    case Tile::Mud:
        return 4;
    case Tile::Water:
        return 6;
    case Tile::Lava:
        return heaviestWeight;
    default:
        return 0;
    }
}

constexpr bool isBuildable(Tile tile) {
    return tile == Tile::Buildable || tile == Tile::Field;
}

using TileGrid = Grid<Tile>;

} // namespace ravelin
