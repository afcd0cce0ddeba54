// The ground, kept as painted chunks for each zoom step.
#pragma once

#include "model/game/Game.h"
#include "model/live/TileModel.h"
#include "views/board/Layer.h"
#include "views/terrain/Landscape.h"

#include <QCache>

namespace ravelin {

class TerrainItem : public QObject, public Layer {
public:
    /// With a game, its short-lived water and lava are painted like any other.
    TerrainItem(const TileModel& tiles, const Game* game);

    /// Otherwise a frame paints only as many chunks as it has time for, and asks for another.
    void setPatient(bool isPatient) { m_isPatient = isPatient; }

protected:
    void draw(const Canvas& canvas) override;

private:
    struct Key {
        int cellPixels;
        QPoint chunk;

        QRect pixels() const;
        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(seed, key.cellPixels, key.chunk.x(), key.chunk.y());
        }
    };

    struct Chunk {
        QImage image;
        /// It is still shown until its turn comes to be painted again.
        bool isStale = false;
    };

    static QList<Key> chunksIn(const QRect& pixels, int cellPixels);
    void invalidate(const QRect& cells);
    void followPatches();
    void drawFlat(const Canvas& canvas);
    bool paintChunks(QList<Key> keys);
    void drawStandIn(QPainter& painter, const Key& missing, QPoint origin);

    const TileModel& m_tiles;
    const Game* m_game;
    std::vector<std::pair<Cell, Tile>> m_liquids;
    /// Both are made when needed, and dropped when the map changes.
    QImage m_flat;
    std::optional<Landscape> m_landscape;
    QCache<Key, Chunk> m_chunks;
    /// The last zoom at which the whole view was painted; 0 before the first.
    int m_wholeAt = 0;
    bool m_isPatient = false;
};

} // namespace ravelin
