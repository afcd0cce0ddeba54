#include "model/exchange/TiledWriter.h"

#include "model/base/NodeWriter.h"
#include "model/exchange/TiledTree.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/Zlib.h"

#include <QXmlStreamWriter>
#include <QtEndian>

namespace ravelin {
namespace {

constexpr int tilePixels = 32;

Node text(const char* value) {
    return Node(QString::fromLatin1(value));
}

/// Tiled 1.8 drops list properties and classes, so everything is plain text or a number.
Node propertyOf(const QString& name, const Node& value) {
    Node plain = value;
    if (const auto* lines = value.as<Node::List>()) {
        QStringList all;
        std::ranges::transform(*lines, std::back_inserter(all), tiled::textOf);
        plain = Node(all.join(u'\n'));
    } else if (value.as<Node::Record>() != nullptr) {
        plain = Node(QString::fromUtf8(encodeJson(value)));
    }
    const bool isNumber = plain.as<std::int64_t>() != nullptr;
    return Node(Node::Record{
        {"name", Node(name)}, {"type", text(isNumber ? "int" : "string")}, {"value", plain}});
}

Node propertiesOf(Level level) {
    level.tiles = TileGrid(1, 1);
    Node fields = treeOf(level);
    Node::List properties;
    for (const char* name : tiled::ownFields) {
        if (const Node& value = fields[name]; !value.isNull()) {
            properties.push_back(propertyOf(tiled::ownPrefix.toString() + name, value));
        }
    }
    return Node(std::move(properties));
}

Node pixelsOf(Fixed length) {
    return Node(length.toDouble() * tilePixels);
}

Node::List objectsOf(const Level& level) {
    Node::List objects;
    const auto add = [&](const char* type, CellRect area, Node property) -> Node& {
        return objects.emplace_back(
            Node::Record{{"id", toNode(objects.size() + 1)},
                         {"name", text(type)},
                         {"type", text(type)},
                         {"x", toNode(area.x * tilePixels)},
                         {"y", toNode(area.y * tilePixels)},
                         {"width", toNode(area.width * tilePixels)},
                         {"height", toNode(area.height * tilePixels)},
                         {"visible", toNode(1)},
                         {"properties", Node(Node::List{std::move(property)})}});
    };
    if (level.town) {
        add("town", level.town->area,
            propertyOf(QStringLiteral("margin"), toNode(level.town->margin)));
    }
    for (const Route& route : level.routes) {
        Node::List points;
        QStringList exact;
        for (const Vec point : route.points) {
            points.emplace_back(Node::Record{{"x", pixelsOf(point.x)}, {"y", pixelsOf(point.y)}});
            exact << QStringLiteral("%1,%2").arg(point.x.raw).arg(point.y.raw);
        }
        add("route", {}, propertyOf(tiled::ownPrefix.toString() + "points", Node(exact.join(u' '))))
            .set("polyline", Node(std::move(points)));
    }
    return objects;
}

Node headerOf(const Level& level, std::size_t objectCount) {
    return Node(Node::Record{{"version", text("1.8")},
                             {"orientation", text("orthogonal")},
                             {"renderorder", text("right-down")},
                             {"width", toNode(level.tiles.width())},
                             {"height", toNode(level.tiles.height())},
                             {"tilewidth", toNode(tilePixels)},
                             {"tileheight", toNode(tilePixels)},
                             {"nextlayerid", toNode(3)},
                             {"nextobjectid", toNode(objectCount + 1)},
                             {"properties", propertiesOf(level)}});
}

/// A tile's id is its code, so its gid is one more.
Node tilesetHeader() {
    return Node(Node::Record{{"firstgid", toNode(1)},
                             {"name", text("Ravelin")},
                             {"tilewidth", toNode(tilePixels)},
                             {"tileheight", toNode(tilePixels)},
                             {"tilecount", toNode(allTiles.size())},
                             {"columns", toNode(0)}});
}

Node tileLayerHeader(const TileGrid& tiles) {
    return Node(Node::Record{{"id", toNode(1)},
                             {"name", text("Tiles")},
                             {"width", toNode(tiles.width())},
                             {"height", toNode(tiles.height())}});
}

Node objectLayerHeader() {
    return Node(Node::Record{{"id", toNode(2)}, {"name", text("Town and routes")}});
}

QString scalarText(const Node& node) {
    return node.as<double>() != nullptr ? QString::number(*node.as<double>(), 'g', 15)
                                        : tiled::textOf(node);
}

/// Opens an element with the record's plain values as attributes, and writes its properties.
void openElement(QXmlStreamWriter& xml, const char* name, const Node& record) {
    xml.writeStartElement(QString::fromLatin1(name));
    for (const Node::Member& member : *record.as<Node::Record>()) {
        if (member.node.as<Node::List>() == nullptr) {
            QStringList lines = scalarText(member.node).split(u'\n');
            // XML cannot hold control characters at all.
            std::ranges::transform(lines, lines.begin(), printable);
            xml.writeAttribute(QString::fromStdString(member.name), lines.join(u'\n'));
        }
    }
    if (!record["properties"].isNull()) {
        xml.writeStartElement("properties");
        for (const Node& property : tiled::listOf(record["properties"])) {
            openElement(xml, "property", property);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
}

/// Straight to the device: digits need no escaping, and there may be millions of them.
void writeCsv(QXmlStreamWriter& xml, const TileGrid& tiles) {
    xml.writeCharacters(QStringLiteral("\n"));
    for (int y = 0; y < tiles.height(); ++y) {
        xml.device()->write(codesOfRow(tiles, y, 1) + (y + 1 < tiles.height() ? ",\n" : "\n"));
    }
}

} // namespace

QByteArray pngOf(Tile tile) {
    return readFile(QStringLiteral(":/tiles/%1.png").arg(nameOf(tile)));
}

QByteArray encodeTmx(const Level& level) {
    const Node::List objects = objectsOf(level);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    openElement(xml, "map", headerOf(level, objects.size()));

    // One picture a tile, because Tiled drops an embedded sheet.
    openElement(xml, "tileset", tilesetHeader());
    for (const Tile tile : allTiles) {
        openElement(
            xml, "tile",
            Node(Node::Record{{"id", toNode(static_cast<int>(tile))}, {"type", toNode(tile)}}));
        openElement(xml, "image",
                    Node(Node::Record{{"format", text("png")},
                                      {"width", toNode(tilePixels)},
                                      {"height", toNode(tilePixels)}}));
        openElement(xml, "data", Node(Node::Record{{"encoding", text("base64")}}));
        xml.writeCharacters(QString::fromLatin1(pngOf(tile).toBase64()));
        for (int open = 0; open < 3; ++open) {
            xml.writeEndElement();
        }
    }
    xml.writeEndElement();

    openElement(xml, "layer", tileLayerHeader(level.tiles));
    openElement(xml, "data", Node(Node::Record{{"encoding", text("csv")}}));
    writeCsv(xml, level.tiles);
    xml.writeEndElement();
    xml.writeEndElement();

    openElement(xml, "objectgroup", objectLayerHeader());
    for (const Node& object : objects) {
        openElement(xml, "object", object);
        QStringList points;
        for (const Node& point : tiled::listOf(object["polyline"])) {
            points << scalarText(point["x"]) + u',' + scalarText(point["y"]);
        }
        if (!points.isEmpty()) {
            xml.writeEmptyElement("polyline");
            xml.writeAttribute("points", points.join(u' '));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray encodeTmj(const Level& level) {
    Node::List tiles;
    for (const Tile tile : allTiles) {
        tiles.emplace_back(Node::Record{
            {"id", toNode(static_cast<int>(tile))},
            {"type", toNode(tile)},
            {"image", Node(QStringLiteral("%1/%2.png").arg(tilePictureFolder, nameOf(tile)))},
            {"imagewidth", toNode(tilePixels)},
            {"imageheight", toNode(tilePixels)}});
    }
    Node tileset = tilesetHeader();
    tileset.set("tiles", Node(std::move(tiles)));

    std::vector<quint32_le> gids;
    gids.reserve(level.tiles.values().size());
    for (const Tile tile : level.tiles.values()) {
        gids.emplace_back(static_cast<quint32>(tile) + 1);
    }
    const QByteArray packed =
        deflated({reinterpret_cast<const char*>(gids.data()), std::ssize(gids) * 4});
    Node::List layers{tileLayerHeader(level.tiles), objectLayerHeader()};
    layers[0].set("type", text("tilelayer"));
    layers[0].set("encoding", text("base64"));
    layers[0].set("compression", text("zlib"));
    layers[0].set("data", Node(packed));
    layers[1].set("type", text("objectgroup"));
    const std::size_t objectCount =
        tiled::listOf(layers[1].set("objects", Node(objectsOf(level)))).size();
    for (Node& layer : layers) {
        layer.set("visible", Node(true));
        layer.set("opacity", toNode(1));
    }

    Node map = headerOf(level, objectCount);
    map.set("type", text("map"));
    map.set("tilesets", Node(Node::List{tileset}));
    map.set("layers", Node(std::move(layers)));
    return encodeJson(map);
}

} // namespace ravelin
