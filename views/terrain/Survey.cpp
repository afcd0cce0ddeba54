#include "views/terrain/Survey.h"

#include "views/terrain/Stroke.h"

namespace ravelin::terrain {
namespace {

/// The land is divided into districts, with at most one landmark in each.
constexpr int districtSide = 8;
constexpr int siteWidth = 3;
constexpr int siteHeight = 2;

/// A landmark that touches the known cells is judged by its whole site, so more is surveyed.
constexpr int surveyedMargin = Survey::margin + siteWidth;

constexpr bool blendsWithScenery(Tile tile) {
    return tile == Tile::Ground || tile == Tile::Forest;
}

} // namespace

Survey::Survey(const Landscape& landscape, const Frame& frame)
    : m_landscape(landscape),
      m_frame(frame),
      m_woods(Pattern::Clouds, landscape.seed, Purpose::Woods),
      m_groves(Pattern::Clouds, landscape.seed, Purpose::Groves),
      m_area(frame.cells().grown(surveyedMargin)),
      m_plots(m_area.width, m_area.height) {
    m_area.forEach([&](Cell cell) {
        const Tile found = tileOrOverflow(cell);
        plot(cell) = {found, blendsWithScenery(found) ? Claim::None : Claim::Whole};
    });
    stake(landscape.town, Claim::Whole);
    claimAroundGates();
    for (const QPolygonF& route : landscape.routes) {
        claimRoute(route);
    }
    const CellRect known = frame.cells().grown(margin);
    const QRectF districts(QPointF(known.x, known.y) / districtSide,
                           QSizeF(known.width, known.height) / districtSide);
    squaresUnder(districts).forEach([&](Cell district) { placeLandmark(district); });
}

double Survey::roomAt(QPointF place, Claim weakest) const {
    const Cell home = cellAt(place);
    double squared = 1;
    blockAround(home).forEach([&](Cell cell) {
        if (plot(cell).claim >= weakest) {
            const QPointF way = place - centreOf(cell);
            const double across = std::max(std::abs(way.x()) - 0.5, 0.0);
            const double down = std::max(std::abs(way.y()) - 0.5, 0.0);
            squared = std::min(squared, across * across + down * down);
        }
    });
    return std::sqrt(squared);
}

Cell Survey::wayOut(Cell cell) const {
    const TileGrid& tiles = m_landscape.tiles;
    Cell way;
    if (tile(cell) != Tile::Start) {
        return way;
    }
    for (const Cell side : fourWays) {
        // In a corner, going straight on from the road looks best.
        const bool isBetter = way == Cell{} || isRoad(tiles.valueOr(cell - side, Tile::Ground));
        if (isBetter && !tiles.contains(cell + side)) {
            way = side;
        }
    }
    return way;
}

float Survey::woodsAt(Cell point) const {
    constexpr float clumping = 0.36F;
    constexpr float onTheMap = 0.16F;
    constexpr float offTheMap = 0.95F;
    const float x = static_cast<float>(point.x) / woodsDensity;
    const float y = static_cast<float>(point.y) / woodsDensity;
    const float outside = std::max(std::max(-x, x - m_landscape.tiles.width()),
                                   std::max(-y, y - m_landscape.tiles.height()));
    const float usual = onTheMap + (offTheMap - onTheMap) * ramp(outside, -1.5F, 1.5F);
    return saturated(usual + clumping * m_woods.at({point.x * 2, point.y * 2}));
}

Tile Survey::tileOrOverflow(Cell cell) const {
    constexpr int overflowReach = 2;
    const TileGrid& tiles = m_landscape.tiles;
    if (tiles.contains(cell)) {
        return tiles[cell];
    }
    const Cell edge{std::max(0, std::min(cell.x, tiles.width() - 1)),
                    std::max(0, std::min(cell.y, tiles.height() - 1))};
    const int distance = std::max(std::abs(cell.x - edge.x), std::abs(cell.y - edge.y));
    const bool overflows =
        distance <= overflowReach && tiles.valueOr(edge, Tile::Ground) == Tile::Water;
    return overflows ? Tile::Water : Tile::Ground;
}

void Survey::stake(CellRect cells, Claim claim) {
    cells.intersected(m_area).forEach(
        [&](Cell cell) { plot(cell).claim = std::max(plot(cell).claim, claim); });
}

/// A castle is larger than its cell, and a start's road runs on off the map.
void Survey::claimAroundGates() {
    m_area.forEach([&](Cell cell) {
        if (tile(cell) == Tile::End) {
            stake({cell.x - 1, cell.y, 3, 1}, Claim::Glade);
            stake({cell.x, cell.y - 1, 1, 3}, Claim::Glade);
        } else if (tile(cell) == Tile::Start) {
            const Cell way = wayOut(cell);
            stake({cell.x + way.x, cell.y + way.y, 1, 1}, Claim::Whole);
            stake({cell.x + 2 * way.x, cell.y + 2 * way.y, 1, 1}, Claim::Whole);
        }
    });
}

void Survey::claimRoute(const QPolygonF& route) {
    constexpr double reach = 0.95;
    for (qsizetype i = 1; i < route.size(); ++i) {
        const Stroke stroke{route[i - 1], route[i]};
        stroke.squaresNear(reach, 1).intersected(m_area).forEach([&](Cell cell) {
            if (stroke.distanceTo(centreOf(cell)) < reach) {
                plot(cell).claim = Claim::Whole;
            }
        });
    }
}

void Survey::placeLandmark(Cell district) {
    constexpr float pondChance = 0.1F;
    constexpr int pondDistance = 4;
    constexpr float chanceNearTheMap = 0.7F;
    constexpr float chanceInTheWoods = 0.12F;
    Dice dice(m_landscape.seed, Purpose::Landmark, district);
    const CellRect site{district.x * districtSide + dice.below(districtSide - siteWidth),
                        district.y * districtSide + dice.below(districtSide - siteHeight),
                        siteWidth, siteHeight};
    const CellRect surroundings = m_landscape.tiles.bounds().grown(pondDistance);
    const bool isRemote = site.intersected(surroundings).isEmpty();
    if (isRemote && dice.chance(pondChance)) {
        digPond(site, dice);
    } else if (dice.chance(isRemote ? chanceInTheWoods : chanceNearTheMap)) {
        if (isVacant(site)) {
            const QPointF centre(site.x + siteWidth / 2.0, site.y + siteHeight / 2.0);
            m_landmarks.push_back({dice.pick(country().landmarks), centre});
        }
        // The glade stays without its landmark, or a tile would move trees beyond its reach.
        stake(site, Claim::Glade);
    }
}

bool Survey::isVacant(CellRect site) const {
    bool vacant = true;
    site.forEach([&](Cell cell) {
        vacant = vacant && m_area.contains(cell) && tile(cell) == Tile::Ground &&
                 plot(cell).claim == Claim::None;
    });
    return vacant;
}

void Survey::digPond(CellRect site, Dice& dice) {
    const Cell dryCorner{site.x + dice.below(2) * (siteWidth - 1), site.y + dice.below(siteHeight)};
    site.intersected(m_area).forEach([&](Cell cell) {
        if (cell != dryCorner) {
            plot(cell) = {Tile::Water, Claim::Whole};
        }
    });
}

} // namespace ravelin::terrain
