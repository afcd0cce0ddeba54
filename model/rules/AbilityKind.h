// Something that is bought and aimed at a cell: an airstrike, or terrain that lasts a while.
#pragma once

#include "model/map/Tile.h"
#include "model/rules/TowerKind.h"

namespace ravelin {

/// A plane crosses the map through the cell, by turns left to right and top to bottom.
struct Airstrike {
    Fixed speed;
    Spread<Millis> dropInterval;
    Millis fuse;
    Fixed radius;
    /// It grows as enemies' health does.
    Health damage;

    static constexpr auto fields() {
        return std::tuple{speedField("speed", &Airstrike::speed).required(),
                          field("dropEveryMs", &Airstrike::dropInterval).required(),
                          timeField("fuseMs", &Airstrike::fuse),
                          reachField("radius", &Airstrike::radius).required(),
                          amountField("damage", &Airstrike::damage).required()};
    }
};

struct TerrainChange {
    Tile tile = Tile::Water;
    /// Open cells this near the chosen one change with it.
    Fixed radius;
    Millis duration;

    QString flaw() const {
        if (tile == Tile::Rock) {
            return radius == Fixed{} ? QString() : Message::tr("a rock covers one cell: no radius");
        }
        const bool isLiquid = tile == Tile::Water || tile == Tile::Lava;
        return isLiquid ? QString() : Message::tr("the tile must be water, lava or rock");
    }

    static constexpr auto fields() {
        return std::tuple{field("tile", &TerrainChange::tile).required(),
                          field("radius", &TerrainChange::radius).within(0, 10),
                          timeField("ms", &TerrainChange::duration, 1).required()};
    }
};

struct AbilityKind {
    QString id;
    QString name;
    QString description;
    Money price;
    Millis cooldown;
    std::optional<Airstrike> airstrike;
    std::optional<TerrainChange> terrain;

    QString flaw() const {
        return airstrike.has_value() == terrain.has_value()
                   ? Message::tr("an ability has either \"airstrike\" or \"terrain\"")
                   : flawOfId(id);
    }

    static constexpr auto fields() {
        return std::tuple{field("id", &AbilityKind::id).required(),
                          field("name", &AbilityKind::name),
                          field("description", &AbilityKind::description),
                          amountField("price", &AbilityKind::price).required(),
                          timeField("cooldownMs", &AbilityKind::cooldown),
                          field("airstrike", &AbilityKind::airstrike),
                          field("terrain", &AbilityKind::terrain)};
    }
};

} // namespace ravelin
