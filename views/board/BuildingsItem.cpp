#include "views/board/BuildingsItem.h"

#include "views/board/Looks.h"

#include <string_view>

namespace ravelin {
namespace {

constexpr double shakeSeconds = 0.35;
constexpr int ruined = 2;
/// However small the map is drawn, gates and castles are as large as on cells of so many pixels.
constexpr int leastLandmarkPixels = 24;
/// More than these would hide a small map, and are left at its scale.
constexpr std::size_t mostLandmarks = 64;

Cell hallOf(CellRect town) {
    return {town.x + town.width / 2, town.y + town.height / 2};
}

/// The starts and ends in an area; nothing if they are too many.
std::optional<std::vector<Cell>> landmarksIn(const TileGrid& tiles, CellRect area) {
    std::vector<Cell> cells;
    for (int y = area.y; y < area.y + area.height && area.width > 0; ++y) {
        // Millions of cells may be in view, and text is what the library searches fastest.
        const std::string_view row(reinterpret_cast<const char*>(&tiles[{area.x, y}]), area.width);
        for (const Tile tile : {Tile::Start, Tile::End}) {
            const auto code = static_cast<char>(tile);
            for (auto x = row.find(code); x != std::string_view::npos; x = row.find(code, x + 1)) {
                cells.push_back({area.x + static_cast<int>(x), y});
            }
        }
        if (cells.size() > mostLandmarks) {
            return std::nullopt;
        }
    }
    return cells;
}

} // namespace

BuildingsItem::BuildingsItem(Stage& stage, const Level& level, const Game* game)
    : Layer(Depth::Buildings), m_stage(stage), m_level(level), m_game(game) {}

void BuildingsItem::shake(QPointF place) {
    m_shaken = place;
    m_shakeLeft = shakeSeconds;
}

bool BuildingsItem::animate(double seconds) {
    m_shakeLeft = std::max(m_shakeLeft - seconds, 0.0);
    return m_shakeLeft > 0;
}

double BuildingsItem::damageOf(Side side) const {
    if (m_game == nullptr) {
        return 0;
    }
    const auto left = static_cast<double>(m_game->state.camps[side].lives.value);
    return std::max(1 - left / static_cast<double>(m_game->scenario->startingLives().value), 0.0);
}

void BuildingsItem::drawBuilding(const Canvas& canvas, const QString& name, QPointF place,
                                 int state, SpriteStyle::Tint tint) {
    if ((place - m_shaken).manhattanLength() < 1) {
        place +=
            QPointF(std::sin(m_shakeLeft * 90), std::cos(m_shakeLeft * 70)) * m_shakeLeft * 0.18;
    }
    canvas.draw(m_stage.sprites.get(QStringLiteral("buildings/%1-%2").arg(name).arg(state),
                                    {SpriteStyle::Shadow::Near, tint}),
                place);
    // Smoke rises from what is damaged.
    const int puffs = 2 * state;
    for (int puff = 0; puff < puffs; ++puff) {
        const double age =
            std::fmod(m_stage.time * 0.35 + 1.0 * puff / puffs + std::abs(place.x()) * 0.37, 1);
        canvas.draw(m_stage.sprites.effect("smoke", 70 + 20 * static_cast<int>(age * 4)),
                    place + QPointF(age * 0.45 + (puff % 2) * 0.2 - 0.15, -age * 0.8), 0,
                    std::min(age * 6, 1 - age) * 0.9);
    }
}

void BuildingsItem::drawCastle(const Canvas& canvas, QPointF place, Side side) {
    const double damage = damageOf(side);
    drawBuilding(canvas, side == Side::Player ? "castle" : "rival-castle", place,
                 damage > 0.7 ? ruined : static_cast<int>(damage > 0.3),
                 side == Side::Rival ? hostileTint(m_stage.options, m_level.mode)
                                     : SpriteStyle::Tint::None);
}

void BuildingsItem::drawHouse(const Canvas& canvas, Cell cell) {
    const bool isHall = cell == hallOf(m_level.town->area);
    const std::uint64_t luck = scramble(cell.x * 7919U + cell.y * 104729U + 1);
    // Each house has its own turn to be damaged and then to burn down; the hall's comes last.
    const double sturdiness = isHall ? 1 : static_cast<double>(luck % 100) / 100;
    const double damage = damageOf(Side::Player);
    const int state =
        damage > 0.3 + 0.65 * sturdiness ? ruined : static_cast<int>(damage > 0.5 * sturdiness);
    const QChar design(u'a' + static_cast<int>((cell.x + 2 * cell.y + (luck >> 20U) % 2) % 4));
    drawBuilding(canvas, isHall ? QStringLiteral("hall") : QStringLiteral("house-") + design,
                 pointOf(cell), state);
}

void BuildingsItem::drawGate(const Canvas& canvas, QPointF place, QPointF direction) {
    canvas.draw(m_stage.sprites.get(QStringLiteral("buildings/gate"),
                                    {.tint = hostileTint(m_stage.options, m_level.mode)}),
                place, angleOf(direction));
}

QPointF BuildingsItem::wayOutOf(Cell start) const {
    const QPointF inward = rectOf(m_level.tiles.bounds()).center() - pointOf(start);
    const auto appeal = [&](Cell step) {
        const Tile tile = m_level.tiles.valueOr(start + step, Tile::Ground);
        return std::tuple{tile == Tile::Path, walkWeight(tile) > 0,
                          step.x * inward.x() + step.y * inward.y()};
    };
    const Cell step =
        std::ranges::max({Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}, {}, appeal);
    return QPoint(step.x, step.y);
}

void BuildingsItem::drawRouteEnds(const Canvas& canvas, const Route& route) {
    const Cell last = cellAt(route.points.back());
    const bool endsInTown = m_level.town && m_level.town->area.contains(last);
    if (m_level.tiles.valueOr(last, Tile::Ground) != Tile::End && !endsInTown) {
        drawCastle(canvas, pointOf(route.points.back()), Side::Player);
    }
    const QPointF first = pointOf(route.points.front());
    if (m_level.tiles.valueOr(cellAt(route.points.front()), Tile::Ground) != Tile::Start) {
        drawGate(canvas, first, pointOf(route.points[1]) - first);
    }
}

void BuildingsItem::drawEnd(const Canvas& canvas, Cell cell) {
    const Tile tile = m_level.tiles[cell];
    if (m_level.town && m_level.town->area.contains(cell)) {
        return;
    }
    if (tile == Tile::End) {
        drawCastle(canvas, pointOf(cell), Side::Player);
    } else if (tile == Tile::Start && m_level.mode == Mode::Siege) {
        drawCastle(canvas, pointOf(cell), Side::Rival);
    } else if (tile == Tile::Start) {
        drawGate(canvas, pointOf(cell), wayOutOf(cell));
    }
}

void BuildingsItem::drawTown(const Canvas& canvas, CellRect area) {
    if (canvas.cellPixels() < Canvas::smallestCellWithArt) {
        drawHouse(canvas.withArtOf(leastLandmarkPixels), hallOf(area));
    } else {
        canvas.visibleCells(area, 1).forEach([&](Cell cell) { drawHouse(canvas, cell); });
    }
}

void BuildingsItem::draw(const Canvas& canvas) {
    const Canvas magnified = canvas.withArtOf(leastLandmarkPixels);
    for (const Route& route : m_level.routes) {
        drawRouteEnds(magnified, route);
    }
    for (const Side side : bothSides) {
        if (const std::optional<Cell> rally =
                m_game != nullptr ? m_game->state.camps[side].rally : std::nullopt) {
            const auto tint =
                side == Side::Rival ? SpriteStyle::Tint::Rival : SpriteStyle::Tint::None;
            canvas.draw(
                m_stage.sprites.get("buildings/rally-flag", {SpriteStyle::Shadow::Near, tint, 130}),
                pointOf(*rally) - QPointF(0, 0.3));
        }
    }
    if (m_level.town) {
        drawTown(canvas, m_level.town->area.intersected(m_level.tiles.bounds()));
    }
    const CellRect inView =
        canvas.visibleCells(m_level.tiles.bounds(), qCeil(leastLandmarkPixels / canvas.scale()));
    if (const std::optional<std::vector<Cell>> landmarks = landmarksIn(m_level.tiles, inView)) {
        std::ranges::for_each(*landmarks, [&](Cell cell) { drawEnd(magnified, cell); });
    } else if (canvas.cellPixels() >= Canvas::smallestCellWithArt) {
        inView.forEach([&](Cell cell) { drawEnd(canvas, cell); });
    }
}

} // namespace ravelin
