#include "model/exchange/TiledReader.h"

#include "model/exchange/TiledObjects.h"
#include "model/exchange/TiledTree.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"

#include <map>

namespace ravelin {
namespace {

using namespace tiled;

struct Tileset {
    std::map<std::int64_t, Symbol> tiles;
    /// What holds for a tile that it says nothing of.
    Symbol plain;
};

Tileset tilesetOf(const Node& entry, Files& files) {
    Tileset tileset;
    const Node* source = &entry;
    try {
        source = entry["source"].isNull() ? &entry : &files.named(textOf(entry["source"]));
    } catch (const FileError& error) {
        // Harmless if the legend names every tile that the map uses from it.
        tileset.plain.failure = Message::tr("the tileset cannot be read: %1").arg(error.text());
        tileset.plain.line = entry.line();
    }
    for (const Node& tile : listOf((*source)["tiles"])) {
        Symbol& symbol = tileset.tiles[wholeOf(tile, "id")];
        symbol.meaning = valueNamed<Tile>(typeOf(tile).trimmed());
        if (const Node& blocked = propertyOf(tile, u"blocked"); !blocked.isNull()) {
            symbol.isBlocked = isTrue(blocked, false);
        }
    }
    return tileset;
}

void readSymbols(const Node& tree, Files& files, const Flattened& flat, ForeignMap& map) {
    std::map<std::int64_t, const Node*> entries;
    for (const Node& entry : listOf(tree["tilesets"])) {
        entries.emplace(wholeOf(entry, "firstgid"), &entry);
    }
    std::map<std::int64_t, Tileset> tilesets;
    const auto symbolOf = [&](Gid gid) {
        Symbol symbol;
        if (const auto after = entries.upper_bound(gid); gid != 0 && after != entries.begin()) {
            const auto entry = std::prev(after);
            if (!tilesets.contains(entry->first)) {
                tilesets.emplace(entry->first, tilesetOf(*entry->second, files));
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
    Files files(folder);
    readSymbols(tree, files, flat, map);
    readObjects(flat, files, map);
    return map;
}

} // namespace ravelin
