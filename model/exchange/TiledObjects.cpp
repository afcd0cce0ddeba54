#include "model/exchange/TiledObjects.h"

#include "model/exchange/TiledTree.h"
#include "model/level/RouteLimit.h"

#include <QStringTokenizer>
#include <QtMath>

namespace ravelin::tiled {
namespace {

/// Tiled rounds to six digits. A point that nobody has moved gets its `stored` value back.
Vec unrounded(Vec place, const QString& stored) {
    const Vec own{{stored.section(u',', 0, 0).toInt()}, {stored.section(u',', 1).toInt()}};
    const auto isClose = [](Fixed a, Fixed b) {
        return std::abs(std::int64_t{a.raw} - b.raw) < Fixed::one / 256;
    };
    return stored.contains(u',') && isClose(own.x, place.x) && isClose(own.y, place.y) ? own
                                                                                       : place;
}

class ObjectReader {
public:
    ObjectReader(Files& files, QPointF tileSize, ForeignMap& map)
        : m_files(files), m_tileSize(tileSize), m_level(map.level), m_warnings(map.warnings) {}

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
        // Of two fields with one name the first is found, which is the object's own.
        Node merged = object;
        if (const auto* inherited = m_files.named(name)["object"].as<Node::Record>()) {
            merged.as<Node::Record>()->append_range(*inherited);
        }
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
        const QString exact = textOf(propertyOf(object, ownPrefix.toString() + "points"));
        const auto exactPoints = qTokenize(exact, u' ');
        auto nextExact = exactPoints.begin();
        Route route;
        for (const Node& point : listOf(object["polyline"])) {
            Vec place = placeOf(origin + across * numberOf(point, "x") +
                                    QPointF(-across.y(), across.x()) * numberOf(point, "y"),
                                object.line());
            if (nextExact != exactPoints.end()) {
                place = unrounded(place, nextExact->toString());
                ++nextExact;
            }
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

    Files& m_files;
    QPointF m_tileSize;
    Level& m_level;
    std::vector<Fault>& m_warnings;
};

} // namespace

void readObjects(const Flattened& flat, Files& files, ForeignMap& map) {
    ObjectReader objects(files, flat.tileSize, map);
    for (const PlacedObject& placed : flat.objects) {
        objects.read(placed);
    }
    requireRoutesWithinLimit(map.level);
}

} // namespace ravelin::tiled
