// The way that walkers will go, as it would become with what is being placed, and the cells where
// nothing may be built.
#pragma once

#include "views/board/Layer.h"
#include "views/play/Hand.h"

#include <future>

namespace ravelin {

class RoutesItem : public Layer {
public:
    RoutesItem(Stage& stage, const Game& game, const Hand& hand);

    /// The routes as they are drawn now. On a huge map they may lag a few frames behind the hand.
    const std::vector<Route>& routes();

protected:
    void draw(const Canvas& canvas) override;

private:
    /// Whether the player is choosing a cell for something that blocks walkers.
    bool isBlocking() const;
    std::optional<Cell> cellToBlock() const;
    void findRoutes(std::optional<Cell> blocked);
    void drawForbidden(const Canvas& canvas);

    Stage& m_stage;
    const Game& m_game;
    const Hand& m_hand;
    bool m_hasOpenField;
    std::vector<Route> m_routes;
    std::future<std::vector<Route>> m_search;
    /// What the routes were worked out from: the terrain, the blocked cell and the open burrows.
    std::tuple<std::shared_ptr<const Terrain>, std::optional<Cell>, std::vector<Cell>> m_basis;
};

} // namespace ravelin
