#include "views/play/RoutesItem.h"

#include "model/game/Sites.h"
#include "model/game/Waves.h"
#include "model/game/Ways.h"
#include "model/live/GameModel.h"
#include "views/board/DistancesItem.h"
#include "views/board/Marks.h"
#include "views/play/Offers.h"
#include "views/theme/Theme.h"

namespace ravelin {

RoutesItem::RoutesItem(Stage& stage, const Game& game, const Hand& hand)
    : Layer(Depth::Routes),
      m_stage(stage),
      m_game(game),
      m_hand(hand),
      m_hasOpenField(hasOpenField(*game.scenario)) {}

bool RoutesItem::isBlocking() const {
    if (!m_hand.held()) {
        return m_hand.selected() && findAt(m_game.state.towers, *m_hand.selected()) == nullptr;
    }
    if (const auto* ability = std::get_if<AbilityKindId>(&*m_hand.held())) {
        const std::optional<TerrainChange>& change = m_game.rules()[*ability].terrain;
        return change && change->tile == Tile::Rock;
    }
    return std::holds_alternative<TowerKindId>(*m_hand.held());
}

std::optional<Cell> RoutesItem::cellToBlock() const {
    const std::optional<Cell> cell = m_hand.held() ? m_hand.hovered() : m_hand.selected();
    if (!cell || !isBlocking()) {
        return std::nullopt;
    }
    const std::optional<Refusal> refusal = m_hand.held()
                                               ? check(m_game, orderToPlace(*m_hand.held(), *cell))
                                               : checkBlock(m_game, *cell);
    return refusal.value_or(Refusal::TooDear) == Refusal::TooDear ? cell : std::nullopt;
}

void RoutesItem::findRoutes(std::optional<Cell> blocked) {
    if (isOnHugeMap(m_game)) {
        m_search = std::async(std::launch::async, currentRoutes, m_game, blocked);
    } else {
        m_routes = currentRoutes(m_game, blocked);
    }
}

const std::vector<Route>& RoutesItem::routes() {
    const std::tuple basis{m_game.terrain, cellToBlock(), markedBurrows(m_game.state)};
    if (basis != m_basis && !m_search.valid()) {
        m_basis = basis;
        findRoutes(std::get<1>(basis));
    }
    if (m_search.valid()) {
        constexpr std::chrono::milliseconds patience{4};
        if (m_search.wait_for(patience) == std::future_status::ready) {
            m_routes = m_search.get();
        }
        // The hand may have moved on meanwhile, which the next frame sees.
        repaint();
    }
    return m_routes;
}

void RoutesItem::drawForbidden(const Canvas& canvas) {
    const Scenario& scenario = *m_game.scenario;
    const CellRect cells = canvas.visibleCells(scenario.level().tiles.bounds());
    if (scenario.isSiege() && m_hand.held() &&
        std::holds_alternative<TowerKindId>(*m_hand.held())) {
        const QRgb shade = qPremultiply(theme::faded(theme::bars, 0.45).rgba());
        tintCells(canvas, cells,
                  [&](Cell cell) { return scenario.isOnHalfOf(Side::Player, cell) ? 0 : shade; });
    }
    if (m_hasOpenField) {
        Sprite& mark = m_stage.sprites.effect("sealed");
        for (const Cell cell : sealingCells(m_game, cells)) {
            canvas.draw(mark, pointOf(cell));
        }
    }
}

void RoutesItem::draw(const Canvas& canvas) {
    if (const std::optional<Town>& town = m_game.scenario->level().town) {
        drawZone(canvas, *town);
    }
    const bool isPlanning = m_hasOpenField && isBlocking();

    // A road shows the way by itself once the first wave has.
    if (m_hasOpenField || m_game.state.wavesStarted == 0) {
        Sprite& arrow = m_stage.sprites.effect("arrow", isPlanning ? 100 : 75);
        // A broad road of many drawn routes would vanish under all their arrows.
        constexpr std::size_t mostOnRoads = 8;
        const std::vector<Route>& all = routes();
        const std::size_t stride = m_game.scenario->level().routes.size() / (mostOnRoads + 1) + 1;
        for (std::size_t index = 0; index < all.size(); index += m_hasOpenField ? 1 : stride) {
            drawRoute(canvas, all[index], arrow, m_stage.time, isPlanning ? 1 : 0.75);
        }
    }
    if (isBlocking()) {
        drawForbidden(canvas);
    }
}

} // namespace ravelin
