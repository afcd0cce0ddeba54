#include "model/exchange/TiledReader.h"

#include "model/exchange/TiledLayers.h"
#include "model/exchange/TiledTree.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"

#include <QtMath>

#include <map>

namespace ravelin {
namespace {

using namespace tiled;

Node loadBeside(const QDir& folder, const QString& name) {
    const QString path = QDir::cleanPath(folder.filePath(name));
    return inFile(path, [&] { return decode(readText(path)); });
}

struct Tileset {
    std::map<std::int64_t, Symbol> tiles;
    /// What holds for a tile that it says nothing of.
    Symbol plain;
};

Tileset tilesetOf(const Node& entry, const QDir& folder) {
    Tileset tileset;
    Node external;
    try {
        external = entry["source"].isNull() ? Node() : loadBeside(folder, textOf(entry["source"]));
    } catch (const FileError& error) {
        // Harmless if the legend names every tile that the map uses from it.
        tileset.plain.failure = Message::tr("the tileset cannot be read: %1").arg(error.text());
        tileset.plain.line = entry.line();
    }
    for (const Node& tile : listOf((external.isNull() ? entry : external)["tiles"])) {
        Symbol& symbol = tileset.tiles[wholeOf(tile, "id")];
        symbol.meaning = valueNamed<Tile>(typeOf(tile).trimmed());
        if (const Node& blocked = propertyOf(tile, u"blocked"); !blocked.isNull()) {
            symbol.isBlocked = isTrue(blocked, false);
        }
    }
    return tileset;
}

void readSymbols(const Node& tree, const QDir& folder, const Flattened& flat, ForeignMap& map) {
    std::map<std::int64_t, const Node*> entries;
    for (const Node& entry : listOf(tree["tilesets"])) {
        entries.emplace(wholeOf(entry, "firstgid"), &entry);
    }
    std::map<std::int64_t, Tileset> tilesets;
    const auto symbolOf = [&](Gid gid) {
        Symbol symbol;
        if (auto entry = entries.upper_bound(gid); gid != 0 && entry-- != entries.begin()) {
            if (!tilesets.contains(entry->first)) {
                tilesets.emplace(entry->first, tilesetOf(*entry->second, folder));
            }
            const Tileset& tileset = tilesets.at(entry->first);
            const auto tile = tileset.tiles.find(gid - entry->first);
            symbol = tile != tileset.tiles.end() ? tile->second : tileset.plain;
        }
        symbol.text = QString::number(gid);
        symbol.line = symbol.line > 0 ? symbol.line : flat.line;
        return symbol;
    };

    QHash<Gid, ForeignMap::SymbolIndex> indices;
    // A direct-mapped cache in front of the hash, which millions of cells would otherwise wait on.
    std::vector<std::pair<std::int64_t, ForeignMap::SymbolIndex>> recent(1024, {-1, 0});
    map.cells = {flat.gids.width(), flat.gids.height()};
    flat.gids.bounds().forEach([&](Cell cell) {
        const Gid gid = flat.gids[cell];
        auto& slot = recent[gid % 1024];
        if (slot.first != gid) {
            slot = {gid, indices.contains(gid) ? indices[gid]
                                               : *indices.insert(gid, map.add(symbolOf(gid)))};
        }
        map.cells[cell] = slot.second;
    });
}

/// The level's own fields, from the properties that an export writes.
Level levelOfProperties(const Node& tree) {
    Node fields;
    fields.set("tiles", Node(Node::List{Node(QStringLiteral("0"))}));
    for (const char* name : ownFields) {
        const QLatin1String key(name);
        const Node& property = propertyOf(tree, ownPrefix.toString() + key);
        if (property.isNull()) {
            continue;
        }
        const QString text = textOf(property);
        Node value(text);
        if (key == "version" || key == "scenery" || key == "money" || key == "lives") {
            value = Node(numberIn(text, ownPrefix.toString() + key, std::numeric_limits<int>::min(),
                                  limits::total));
        } else if (key == "towers" || key == "waves") {
            Node::List lines;
            for (const TextLine& line : splitLines(text)) {
                lines.emplace_back(line.text.trimmed().toString()).setLine(property.line());
            }
            value = Node(std::move(lines));
        } else if (key == "rules" && text.trimmed().startsWith(u'{')) {
            value = decodeJson(text);
        }
        fields.set(name, std::move(value)).setLine(property.line());
    }
    return levelFrom(std::move(fields));
}

class ObjectReader {
public:
    ObjectReader(const QDir& folder, QPointF tileSize, ForeignMap& map)
        : m_folder(folder), m_tileSize(tileSize), m_level(map.level), m_warnings(map.warnings) {}

    void read(const PlacedObject& placed) {
        const Node object = withTemplate(*placed.object);
        if (!isTrue(object["visible"], true)) {
            return;
        }
        const QPointF origin =
            placed.offset + QPointF(numberOf(object, "x"), numberOf(object, "y"));
        if (!object["polyline"].isNull()) {
            readRoute(object, origin);
        } else if (typeOf(object).compare(u"town", Qt::CaseInsensitive) == 0) {
            readTown(object, origin);
        } else if (!object["polygon"].isNull() || valueNamed<Tile>(typeOf(object))) {
            m_warnings.push_back(
                {object.line(),
                 Message::tr("this object is left out: only polylines and the town are read")});
        }
    }

private:
    Node withTemplate(const Node& object) {
        const QString name = textOf(object["template"]);
        if (name.isEmpty()) {
            return object;
        }
        if (!m_templates.contains(name)) {
            m_templates.insert(name, loadBeside(m_folder, name)["object"]);
        }
        Node merged = m_templates.value(name);
        for (const Node::Member& member : *object.as<Node::Record>()) {
            merged.set(member.name, member.node);
        }
        merged.setLine(object.line());
        return merged;
    }

    Vec placeOf(QPointF pixels, int line) const {
        const QPointF tiles(pixels.x() / m_tileSize.x(), pixels.y() / m_tileSize.y());
        if (std::max(std::abs(tiles.x()), std::abs(tiles.y())) > Route::farthest) {
            throw FileError(Message::tr("this object lies more than %1 tiles from the map's corner")
                                .arg(Route::farthest),
                            line);
        }
        return {Fixed::nearest(tiles.x()), Fixed::nearest(tiles.y())};
    }

    void readRoute(const Node& object, QPointF origin) {
        const double angle = qDegreesToRadians(numberOf(object, "rotation"));
        const QPointF across(std::cos(angle), std::sin(angle));
        const QStringList exact =
            textOf(propertyOf(object, ownPrefix.toString() + "points")).split(u' ');
        Route route;
        for (const Node& point : listOf(object["polyline"])) {
            Vec place = placeOf(origin + across * numberOf(point, "x") +
                                    QPointF(-across.y(), across.x()) * numberOf(point, "y"),
                                object.line());
            // Tiled rounds to six digits. A point that nobody has moved gets its own value back.
            const QString stored = exact.value(std::ssize(route.points));
            const Vec own{{stored.section(u',', 0, 0).toInt()}, {stored.section(u',', 1).toInt()}};
            const auto isClose = [](Fixed a, Fixed b) {
                return std::abs(std::int64_t{a.raw} - b.raw) < Fixed::one / 256;
            };
            place = stored.contains(u',') && isClose(own.x, place.x) && isClose(own.y, place.y)
                        ? own
                        : place;
            route.points.push_back(place);
        }
        if (const QString flaw = route.flaw(); !flaw.isEmpty()) {
            throw FileError(flaw, object.line());
        }
        m_level.routes.push_back(std::move(route));
    }

    void readTown(const Node& object, QPointF origin) {
        const QPointF half = m_tileSize / 2;
        const QPointF size(numberOf(object, "width"), numberOf(object, "height"));
        const Cell first = cellAt(placeOf(origin + half, object.line()));
        const Cell end = cellAt(placeOf(origin + size + half, object.line()));
        Town town{{first.x, first.y, end.x - first.x, end.y - first.y}};
        if (const Node& margin = propertyOf(object, u"margin"); !margin.isNull()) {
            town.margin = static_cast<int>(
                numberIn(textOf(margin), QStringLiteral("margin"), 0, limits::mapSide));
        }
        const bool fits = town.area.width > 0 && town.area.height > 0 &&
                          m_level.tiles.contains(first) && m_level.tiles.contains(end - Cell{1, 1});
        if (m_level.town || !fits) {
            throw FileError(
                Message::tr("a level has at most one town, a rectangle that lies on the map"),
                object.line());
        }
        m_level.town = town;
    }

    const QDir& m_folder;
    QPointF m_tileSize;
    Level& m_level;
    std::vector<Fault>& m_warnings;
    QHash<QString, Node> m_templates;
};

} // namespace

ForeignMap readTiled(const Node& tree, const QDir& folder) {
    if (const QString type = textOf(tree["type"]); !type.isEmpty() && type != u"map") {
        throw FileError(Message::tr("this is a Tiled %1, not a map").arg(inQuotes(type)),
                        tree.line());
    }
    if (const QString orientation = textOf(tree["orientation"]); orientation != u"orthogonal") {
        throw FileError(Message::tr("the map is %1; only orthogonal maps can be played")
                            .arg(inQuotes(orientation)),
                        tree.line());
    }
    const Flattened flat = flatten(tree);
    ForeignMap map;
    map.isTiled = true;
    map.warnings = flat.warnings;
    map.level = levelOfProperties(tree);
    map.level.tiles = TileGrid(flat.gids.width(), flat.gids.height());
    readSymbols(tree, folder, flat, map);
    ObjectReader objects(folder, flat.tileSize, map);
    for (const PlacedObject& placed : flat.objects) {
        objects.read(placed);
    }
    return map;
}

} // namespace ravelin
