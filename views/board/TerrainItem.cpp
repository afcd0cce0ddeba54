#include "views/board/TerrainItem.h"

#include "views/board/FlatMap.h"
#include "views/terrain/TerrainPainter.h"

namespace ravelin {
namespace {

QList<ChunkKey> chunksIn(const QRect& pixels, int cellPixels) {
    constexpr int shift = ChunkKey::shift;
    QList<ChunkKey> keys;
    for (int y = pixels.top() >> shift; y <= pixels.bottom() >> shift; ++y) {
        for (int x = pixels.left() >> shift; x <= pixels.right() >> shift; ++x) {
            keys.push_back({cellPixels, {x, y}});
        }
    }
    return keys;
}

Landscape landscapeOf(const Level& level) {
    Landscape landscape{level.tiles,
                        {},
                        level.town ? level.town->area : CellRect{},
                        level.biome,
                        static_cast<std::uint32_t>(level.scenerySeed)};
    for (const Route& route : level.routes) {
        QPolygonF& line = landscape.routes.emplace_back();
        for (const Vec point : route.points) {
            line << pointOf(point);
        }
    }
    return landscape;
}

} // namespace

TerrainItem::TerrainItem(const TileModel& tiles, const Game* game)
    : Layer(Depth::Terrain), m_tiles(tiles), m_game(game) {
    connect(&tiles, &TileModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                invalidate(
                    {QPoint(first.column(), first.row()), QPoint(last.column(), last.row())});
            });
    connect(&tiles, &TileModel::modelReset, this, [this] { invalidate(boundingRect().toRect()); });
}

void TerrainItem::invalidate(const QRect& cells) {
    const QRect reach = cells.adjusted(-terrainReach, -terrainReach, terrainReach, terrainReach);
    for (const ChunkKey& key : m_chunks.keys()) {
        if (key.pixels().intersects(
                {reach.topLeft() * key.cellPixels, reach.size() * key.cellPixels})) {
            m_chunks[key]->isStale = true;
        }
    }
    m_landscape.reset();
    m_flat = {};
    repaint();
}

void TerrainItem::followPatches() {
    std::vector<std::pair<Cell, Tile>> liquids;
    for (const Patch& patch : m_game->state.patches) {
        if (patch.tile != Tile::Rock) {
            liquids.emplace_back(patch.cell, patch.tile);
        }
    }
    if (liquids != m_liquids) {
        std::swap(liquids, m_liquids);
        liquids.append_range(m_liquids);
        for (const auto& [cell, tile] : liquids) {
            invalidate({cell.x, cell.y, 1, 1});
        }
    }
}

QList<ChunkKey> TerrainItem::lacking(QList<ChunkKey> keys) const {
    keys.removeIf([&](const ChunkKey& key) {
        const Chunk* chunk = m_chunks[key];
        return chunk != nullptr && !chunk->isStale;
    });
    return keys;
}

QDeadlineTimer TerrainItem::patience(int cellPixels) const {
    using namespace std::chrono_literals;
    if (m_pace == Pace::Patient) {
        return QDeadlineTimer::Forever;
    }
    // A game opens on finished ground and then keeps its pace. The designer opens at once, and
    // then tries to show each stroke in the same frame. A zoom takes longer than any wait.
    const std::chrono::milliseconds inGame = m_hasDrawn ? 0ms : 80ms;
    const std::chrono::milliseconds inDesigner = cellPixels == m_wholeAt ? 7ms : 0ms;
    return {m_game != nullptr ? inGame : inDesigner, Qt::PreciseTimer};
}

void TerrainItem::takePaintings(QDeadlineTimer deadline) {
    for (Easel::Painting& painting : m_easel.collect(deadline)) {
        m_chunks.insert(painting.key,
                        new Chunk{std::move(painting.image), painting.landscape != m_landscape});
    }
}

void TerrainItem::order(const QList<ChunkKey>& keys, int sparedCores) {
    if (!m_landscape) {
        Landscape landscape = landscapeOf(m_tiles.level());
        for (const auto& [cell, tile] : m_liquids) {
            landscape.tiles[cell] = tile;
        }
        m_landscape = std::make_shared<const Landscape>(std::move(landscape));
    }
    constexpr int mostWorkers = 4;
    m_easel.order(m_landscape, keys,
                  std::clamp(QThread::idealThreadCount() - sparedCores, 1, mostWorkers));
}

void TerrainItem::paintChunks(const QList<ChunkKey>& keys) {
    const QDeadlineTimer deadline = patience(keys.first().cellPixels);
    // A frame that cannot wait for chunks has no core to spare for them either.
    order({}, 0);
    takePaintings({});
    // A chunk that was begun before an edit comes back stale, and is ordered again.
    for (m_lacking = lacking(keys); !m_lacking.isEmpty() && !deadline.hasExpired();
         m_lacking = lacking(keys)) {
        order(m_lacking, 0);
        takePaintings(deadline);
    }
}

void TerrainItem::paintBetweenFrames() {
    if (!m_lacking.isEmpty()) {
        // A game's ticks keep one core.
        order(m_lacking, m_game != nullptr ? 1 : 0);
    }
}

void TerrainItem::dropOtherZooms() {
    for (const ChunkKey& key : m_chunks.keys()) {
        if (key.cellPixels != m_wholeAt) {
            m_chunks.remove(key);
        }
    }
}

void TerrainItem::drawFlat(const Canvas& canvas, const QRect& place) {
    const Level& level = m_tiles.level();
    const QRect map = canvas.pixelsOf(level.tiles.bounds());
    const QSize size = map.size().boundedTo({level.tiles.width(), level.tiles.height()});
    if (std::exchange(m_flatSize, size) != size || m_flat.isNull()) {
        m_flat = flatPicture(level.tiles, size, level.biome);
    }
    QImage woods(1, 1, QImage::Format_RGB32);
    woods.fill(colourOf(Tile::Forest, level.biome));
    for (const QRect& outside : QRegion(place) - map) {
        canvas.paste(woods, outside, outside);
    }
    canvas.paste(m_flat, map, place);
}

void TerrainItem::drawStandIn(const Canvas& canvas, const ChunkKey& missing) {
    const QPoint origin = canvas.origin();
    const QRect place = missing.pixels().translated(origin);
    if (m_wholeAt == 0) {
        drawFlat(canvas, place);
        return;
    }
    const double zoom = static_cast<double>(missing.cellPixels) / m_wholeAt;
    const QTransform toNow = QTransform::fromScale(zoom, zoom);
    QList<ChunkKey> olds =
        chunksIn(toNow.inverted().mapRect(QRectF(missing.pixels())).toAlignedRect(), m_wholeAt);
    if (olds.removeIf([&](const ChunkKey& old) { return !m_chunks.contains(old); }) > 0) {
        drawFlat(canvas, place);
    }
    for (const ChunkKey& old : olds) {
        canvas.paste(m_chunks[old]->image,
                     toNow.mapRect(QRectF(old.pixels())).toAlignedRect().translated(origin), place);
    }
}

void TerrainItem::draw(const Canvas& canvas) {
    if (canvas.cellPixels() < Canvas::smallestCellWithArt) {
        drawFlat(canvas, canvas.pixels());
        m_lacking.clear();
        return;
    }
    if (m_game != nullptr) {
        followPatches();
    }
    const QPoint origin = canvas.origin();
    const QList<ChunkKey> visible =
        chunksIn(canvas.pixels().translated(-origin), canvas.cellPixels());
    // Room for this view, and for the one before a zoom or some panning.
    m_chunks.setMaxCost(std::max(m_chunks.maxCost(), 2 * visible.size()));
    paintChunks(visible);
    if (isWhole() && std::exchange(m_wholeAt, canvas.cellPixels()) != canvas.cellPixels()) {
        dropOtherZooms();
    }
    m_hasDrawn = true;

    for (const ChunkKey& key : visible) {
        if (const Chunk* chunk = m_chunks[key]) {
            canvas.paste(chunk->image, key.pixels().translated(origin), canvas.pixels());
        } else {
            drawStandIn(canvas, key);
        }
    }
}

} // namespace ravelin
