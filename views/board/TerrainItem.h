// The ground, kept as painted chunks for the current zoom.
#pragma once

#include "model/game/Game.h"
#include "model/live/TileModel.h"
#include "views/board/Easel.h"
#include "views/board/Layer.h"

#include <QCache>

namespace ravelin {

class TerrainItem : public QObject, public Layer {
public:
    /// With a game, its short-lived water and lava are painted like any other.
    TerrainItem(const TileModel& tiles, const Game* game);

    /// A hurried frame shows stand-ins for the chunks that are not ready.
    void setPace(Pace pace) { m_pace = pace; }
    /// Whether the last frame needed none.
    bool isWhole() const { return m_lacking.isEmpty(); }
    /// After a frame, has the chunks that it lacked painted until the next begins.
    void paintBetweenFrames();

protected:
    void draw(const Canvas& canvas) override;

private:
    struct Chunk {
        QImage image;
        /// It is still shown until it has been painted again.
        bool isStale = false;
    };

    void invalidate(const QRect& cells);
    void followPatches();
    QList<ChunkKey> lacking(QList<ChunkKey> keys) const;
    QDeadlineTimer patience(int cellPixels) const;
    void takePaintings(QDeadlineTimer deadline);
    void order(const QList<ChunkKey>& keys, int sparedCores);
    void paintChunks(const QList<ChunkKey>& keys);
    void dropOtherZooms();
    void drawFlat(const Canvas& canvas, const QRect& place);
    void drawStandIn(const Canvas& canvas, const ChunkKey& missing);

    const TileModel& m_tiles;
    const Game* m_game;
    std::vector<std::pair<Cell, Tile>> m_liquids;
    /// Both are made when needed, and dropped when the map changes.
    QImage m_flat;
    std::shared_ptr<const Landscape> m_landscape;
    /// What the flat picture was asked to fit.
    QSize m_flatSize;
    QCache<ChunkKey, Chunk> m_chunks{0};
    Easel m_easel;
    QList<ChunkKey> m_lacking;
    /// The last zoom at which the whole view was painted; 0 before the first.
    int m_wholeAt = 0;
    Pace m_pace = Pace::Patient;

    bool m_hasDrawn = false;
};

} // namespace ravelin
