// All walkers, or all flyers, with their shields, afflictions and health bars.
#pragma once

#include "model/game/Game.h"
#include "views/board/HealthBars.h"
#include "views/board/Layer.h"

namespace ravelin {

class EnemiesItem : public Layer {
public:
    EnemiesItem(Stage& stage, const Game& game, bool drawsFlyers);

    bool animate(double seconds) override;
    void drawLabels(const Canvas& canvas) override;

protected:
    void draw(const Canvas& canvas) override;

private:
    struct Costume {
        /// By whether it has just been hit, and by the step of its walk.
        PerSide<std::array<std::array<Sprite*, 2>, 2>> bodies{};
        Sprite* shield = nullptr;
        Sprite* frost = nullptr;
        Sprite* ring = nullptr;
        Sprite* crack = nullptr;
        std::array<Sprite*, 3> hats{};
        /// In cells.
        double radius = 0;
        bool isBoss = false;
        PerSide<HealthBars> bars;
    };

    /// All that drawing most enemies takes, because going back to the enemies would be slower.
    struct Placed {
        QPoint pixel;
        /// Those of a lower rank are drawn first.
        int rank;
        const Stamp* body;
        const Stamp* bar;
        /// Null unless something is drawn under or over it.
        const Enemy* adorned;
    };

    Costume& costumeOf(EnemyKindId kind);
    void dress(Costume& costume, const EnemyKind& kind);
    bool isCrowded() const;
    double wantedScatter() const;
    QPointF laneOf(const Enemy& enemy, const Costume& costume) const;
    int stepOf(const Enemy& enemy) const;
    bool isAdorned(const Enemy& enemy) const;
    void place(const Canvas& canvas, const QRect& view, const Enemy& enemy);
    void placeInView(const Canvas& canvas);
    void drawAll(const Canvas& canvas);
    void drawUnder(const Canvas& canvas, const Enemy& enemy, QPoint pixel);
    void drawOver(const Canvas& canvas, const Enemy& enemy, QPoint pixel);

    Stage& m_stage;
    const Game& m_game;
    bool m_drawsFlyers;
    bool m_isSiege;
    /// How far they stray from their lanes, in cells. It breaks up the ranks of a great crowd.
    double m_scatter;
    /// Whether they move by half pixels.
    bool m_glides = false;
    std::vector<Costume> m_costumes;
    /// What the costumes were made for.
    std::pair<PictureOptions, int> m_dressedFor;
    std::vector<Placed> m_unsorted;
    std::vector<Placed> m_placed;
    /// The places and radii of the bosses that are in view among a great crowd.
    std::vector<std::pair<QPointF, double>> m_bosses;
};

} // namespace ravelin
