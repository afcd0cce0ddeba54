#include "views/terrain/RoadShape.h"

#include "views/terrain/Stroke.h"

namespace ravelin::terrain {
namespace {

/// How far outside a road its depth is known.
constexpr float vergeWidth = 0.35F;
/// How far before a corner a road starts to turn.
constexpr double bendReach = 0.5;
/// A second, wider turn cuts each corner, which rounds the inside of the bend.
constexpr double shortcutReach = 0.95;

class RoadLayer {
public:
    explicit RoadLayer(const Survey& survey)
        : m_survey(survey),
          m_depths(survey.frame(), std::clamp(survey.frame().cellPixels / 2, 2, 16), -vergeWidth) {}

    void layTile(Cell cell) {
        const QPointF centre = centreOf(cell);
        std::array<QPointF, fourWays.size()> exits;
        int exitCount = 0;
        for (const Cell side : fourWays) {
            if (leadsOn(cell, side)) {
                exits[exitCount++] = centre + QPointF(side.x, side.y) * bendReach;
            }
        }
        if (exitCount == 2) {
            layBend(exits[0], centre, exits[1]);
        } else {
            lay({centre, centre});
            for (int i = 0; i < exitCount; ++i) {
                lay({centre, exits[i]});
            }
        }
        cutCorners(cell);
        fillBetweenTiles(cell);
        layWayOut(cell);
    }

    void layRoute(const QPolygonF& route) {
        if (route.isEmpty()) {
            return;
        }
        QPointF reached = route.first();
        for (qsizetype i = 1; i + 1 < route.size(); ++i) {
            const QPointF entry = bendEnd(route[i], route[i - 1], bendReach);
            lay({reached, entry});
            reached = bendEnd(route[i], route[i + 1], bendReach);
            layBend(entry, route[i], reached);
            layBend(bendEnd(route[i], route[i - 1], shortcutReach), route[i],
                    bendEnd(route[i], route[i + 1], shortcutReach));
        }
        lay({reached, route.last()});
    }

    std::optional<Lattice> takeDepths() {
        return m_isInView ? std::optional(std::move(m_depths)) : std::nullopt;
    }

private:
    static QPointF bendEnd(QPointF corner, QPointF neighbour, double reach) {
        const double length = lengthOf(neighbour - corner);
        return Stroke{corner, neighbour}.at(reach / std::max(length, 1.0));
    }

    /// A road that heads straight into mud, water, lava or the town runs on beneath it.
    bool leadsOn(Cell cell, Cell side) const {
        const Tile next = m_survey.tile(cell + side);
        const bool isCovering = next == Tile::Mud || next == Tile::Water || next == Tile::Lava ||
                                m_survey.landscape().town.contains(cell + side);
        return isRoad(next) || m_survey.wayOut(cell) == side ||
               (isCovering && isRoad(m_survey.tile(cell - side)));
    }

    /// `narrowing` is how much of its half width the road has lost by the stroke's end.
    void lay(const Stroke& stroke, double narrowing = 0) {
        raise(stroke.squaresNear(roadHalfWidth + vergeWidth, m_depths.density()),
              [&](QPointF place) {
                  const double share = stroke.shareNearest(place);
                  return roadHalfWidth - narrowing * share - lengthOf(place - stroke.at(share));
              });
    }

    void layBend(QPointF entry, QPointF corner, QPointF exit) {
        const int curvePieces = std::clamp(m_depths.density(), 2, 6);
        const bool isStraight = entry + exit == 2 * corner;
        const int pieces = isStraight ? 1 : curvePieces;
        QPointF reached = entry;
        for (int piece = 1; piece <= pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            const Stroke chord{Stroke{entry, corner}.at(share), Stroke{corner, exit}.at(share)};
            lay({reached, chord.at(share)});
            reached = chord.at(share);
        }
    }

    void cutCorners(Cell cell) {
        const QPointF centre = centreOf(cell);
        for (const Cell side : fourWays) {
            const Cell turn{-side.y, side.x};
            if (isRoad(m_survey.tile(cell + side)) && isRoad(m_survey.tile(cell + turn)) &&
                !isRoad(m_survey.tile(cell + side + turn))) {
                layBend(bendEnd(centre, centreOf(cell + side), shortcutReach), centre,
                        bendEnd(centre, centreOf(cell + turn), shortcutReach));
            }
        }
    }

    /// Where four road tiles meet there is no island between them.
    void fillBetweenTiles(Cell cell) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            if (!isRoad(m_survey.tile(cell + step))) {
                return;
            }
        }
        const Stroke diagonal{centreOf(cell), centreOf(cell + Cell{1, 1})};
        const QPointF middle = diagonal.at(0.5);
        // A disc, so that it stays inside the bends at the corners of a wide road.
        raise(diagonal.squaresNear(0, m_depths.density()), [&](QPointF place) {
            const double beyond = std::max(lengthOf(place - middle) - 0.5, 0.0);
            return roadHalfWidth - beyond;
        });
    }

    /// The road dwindles under the trees, within the reach that a tile is allowed.
    void layWayOut(Cell cell) {
        constexpr double fullLength = 2.4;
        constexpr double wholeLength = 3.7;
        const Cell way = m_survey.wayOut(cell);
        if (way != Cell{}) {
            const Stroke step{centreOf(cell), centreOf(cell + way)};
            lay({step.at(bendReach), step.at(fullLength)});
            lay({step.at(fullLength), step.at(wholeLength)}, roadHalfWidth / 2);
        }
    }

    void raise(CellRect points, auto&& depthAt) {
        const CellRect inView = points.intersected(m_depths.points());
        m_isInView = m_isInView || !inView.isEmpty();
        inView.forEach([&](Cell point) {
            m_depths[point] = std::max<float>(m_depths[point], depthAt(m_depths.placeOf(point)));
        });
    }

    const Survey& m_survey;
    Lattice m_depths;
    bool m_isInView = false;
};

} // namespace

std::optional<Lattice> roadDepths(const Survey& survey) {
    RoadLayer layer(survey);
    survey.frame().cells().grown(Survey::margin).forEach([&](Cell cell) {
        if (isRoad(survey.tile(cell))) {
            layer.layTile(cell);
        }
    });
    for (const QPolygonF& route : survey.landscape().routes) {
        layer.layRoute(route);
    }
    return layer.takeDepths();
}

} // namespace ravelin::terrain
