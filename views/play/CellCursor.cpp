#include "views/play/CellCursor.h"

#include "model/live/Titles.h"

namespace ravelin {
namespace {

std::pair<int, int> columnOrderOf(Cell cell) {
    return {cell.x, cell.y};
}

} // namespace

CellCursor::CellCursor(const Game& game, Hand& hand, BoardView& view)
    : m_game(game), m_hand(hand), m_view(view) {}

std::vector<Cell> CellCursor::sites() const {
    std::vector<Cell> cells;
    const TileGrid& tiles = m_game.scenario->level().tiles;
    tiles.bounds().forEach([&](Cell cell) {
        if (tiles[cell] == Tile::Buildable && m_game.scenario->isOnHalfOf(Side::Player, cell)) {
            cells.push_back(cell);
        }
    });
    for (const Tower& tower : m_game.state.towers) {
        const bool isBareBlock = m_game.rules()[tower.kind].isFoundation && tower.grade == 0;
        if (tower.side == Side::Player && !isBareBlock) {
            cells.push_back(tower.cell);
        }
    }
    std::ranges::sort(cells, {}, columnOrderOf);
    return cells;
}

std::optional<Cell> CellCursor::point() {
    if (m_hand.hasCursor()) {
        return m_hand.hovered();
    }
    const Cell middle = BoardInput{m_view.placeAt(m_view.rect().center()), {}, {}, {}}.cell();
    const std::vector<Cell> pads = sites();
    const Cell central = pads.empty() ? middle : nearestTo(centreOf(middle), pads);
    moveTo(m_hand.meant().value_or(m_hand.suggested().value_or(central)));
    return std::nullopt;
}

void CellCursor::step(Cell direction) {
    if (const std::optional<Cell> cell = point()) {
        moveTo(*cell + direction);
    }
}

void CellCursor::jump() {
    const std::optional<Cell> cell = point();
    const std::vector<Cell> cells = sites();
    if (cell && !cells.empty()) {
        const auto next = std::ranges::upper_bound(cells, columnOrderOf(*cell), {}, columnOrderOf);
        moveTo(next != cells.end() ? *next : cells.front());
    }
}

void CellCursor::moveTo(Cell cell) {
    const CellRect map = m_game.scenario->level().tiles.bounds();
    cell = {std::clamp(cell.x, 0, map.width - 1), std::clamp(cell.y, 0, map.height - 1)};
    if (m_hand.selected()) {
        m_hand.select(std::nullopt);
    }
    m_hand.putCursorOn(cell);
    if (!m_view.rect().contains(m_view.boxOf(cell))) {
        m_view.centreOn(pointOf(cell));
    }
    m_view.setAccessibleDescription(describe(cell));
}

QString CellCursor::describe(Cell cell) const {
    const Tile tile = m_game.terrain->tiles()[cell];
    QString contents = walkWeight(tile) > 0 ? tr("Enemies can walk here") : tr("Scenery");
    if (const Tower* tower = findAt(m_game.state.towers, cell)) {
        contents = titleOf(m_game.rules()[tower->kind], tower->grade);
    } else if (isBuildable(tile)) {
        contents = tr("Free to build on");
    }
    return tr("Column %1, row %2: %3").arg(cell.x).arg(cell.y).arg(contents);
}

} // namespace ravelin
