// The one scene that shows a level or a game, for play, the designer and thumbnails alike. A unit
// of the scene is a cell.
#pragma once

#include "model/live/GameModel.h"
#include "views/board/Layer.h"

#include <QGraphicsScene>

namespace ravelin {

class BuildingsItem;
class Fireworks;
class LensItem;
class TerrainItem;
class TowerItem;

/// Which part of a board a picture shows.
struct Camera {
    /// A whole number, or less than 1.
    double cellPixels = 32;
    /// The pixel of the picture at which cell 0,0 begins.
    QPoint origin;

    /// The whole map in the middle of the picture, with a little scenery around it.
    static Camera fitting(CellRect map, QSize pixels);

    bool operator==(const Camera&) const = default;
};

class BoardScene : public QGraphicsScene {
    Q_OBJECT
public:
    static constexpr int largestCell = 256;

    /// The models must outlive the scene.
    explicit BoardScene(const TileModel& tiles, QObject* parent = nullptr);
    explicit BoardScene(GameModel& model, QObject* parent = nullptr);
    ~BoardScene() override;

    const Level& level() const { return m_tiles.level(); }
    Stage& stage() { return m_stage; }

    const PictureOptions& options() const { return m_stage.options; }
    /// Applies at once, and repaints.
    void setOptions(const PictureOptions& options);

    /// The scene owns the new layer.
    template <class Item>
    Item& add(auto&&... arguments) {
        auto* item = new Item(std::forward<decltype(arguments)>(arguments)...);
        addItem(item);
        m_layers.push_back(item);
        if (options().hasReducedMotion) {
            item->settle();
        }
        return *item;
    }

    /// Moves the decoration on by real seconds, and says whether it wants another frame.
    bool animate(double seconds);

    /// `frame` is an RGB32 image. False if it shows stand-ins, and should soon be painted again.
    bool paintInto(QImage& frame, const Camera& camera, Pace pace = Pace::Patient);
    /// The whole map, with nothing left to paint later.
    QImage picture(QSize size);

private:
    BoardScene(const TileModel& tiles, const Game* game, QObject* parent);

    void followTowers(GameModel& model);
    void show(std::span<const Event> events);

    const TileModel& m_tiles;
    Stage m_stage;
    std::vector<Layer*> m_layers;
    TerrainItem& m_terrain;
    BuildingsItem& m_buildings;
    LensItem& m_lens;
    /// One for each row of the tower model.
    std::vector<TowerItem*> m_towers;
    std::unique_ptr<Fireworks> m_fireworks;
};

QImage pictureOf(const Level& level, QSize size);

} // namespace ravelin
