#include "views/board/TerrainItem.h"

#include "views/board/Looks.h"
#include "views/terrain/TerrainPainter.h"
#include "views/theme/Theme.h"

#include <QDeadlineTimer>
#include <QGraphicsScene>
#include <QtConcurrentMap>

namespace ravelin {
namespace {

constexpr int chunkShift = 8;
constexpr int chunkSide = 1 << chunkShift;
constexpr std::chrono::milliseconds paintingBudget(7);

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

QRect TerrainItem::Key::pixels() const {
    return {chunk * chunkSide, QSize(chunkSide, chunkSide)};
}

TerrainItem::TerrainItem(const TileModel& tiles, const Game* game)
    : Layer(Depth::Terrain), m_tiles(tiles), m_game(game) {
    connect(&tiles, &TileModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                invalidate(
                    {QPoint(first.column(), first.row()), QPoint(last.column(), last.row())});
            });
    connect(&tiles, &TileModel::modelReset, this, [this] { invalidate(boundingRect().toRect()); });
}

QList<TerrainItem::Key> TerrainItem::chunksIn(const QRect& pixels, int cellPixels) {
    QList<Key> keys;
    for (int y = pixels.top() >> chunkShift; y <= pixels.bottom() >> chunkShift; ++y) {
        for (int x = pixels.left() >> chunkShift; x <= pixels.right() >> chunkShift; ++x) {
            keys.push_back({cellPixels, {x, y}});
        }
    }
    return keys;
}

void TerrainItem::invalidate(const QRect& cells) {
    const QRect reach = cells.adjusted(-terrainReach, -terrainReach, terrainReach, terrainReach);
    for (const Key& key : m_chunks.keys()) {
        if (key.pixels().intersects(
                {reach.topLeft() * key.cellPixels, reach.size() * key.cellPixels})) {
            m_chunks[key]->isStale = true;
        }
    }
    m_landscape.reset();
    m_flat = {};
    repaint();
}

bool TerrainItem::paintChunks(QList<Key> keys) {
    if (!m_landscape && !keys.isEmpty()) {
        m_landscape = landscapeOf(m_tiles.level());
        for (const auto& [cell, tile] : m_liquids) {
            m_landscape->tiles[cell] = tile;
        }
    }
    const bool hasTime = m_isPatient || m_wholeAt == 0;
    const QDeadlineTimer budget = hasTime ? QDeadlineTimer(QDeadlineTimer::Forever)
                                          : QDeadlineTimer(paintingBudget, Qt::PreciseTimer);
    const QList<QImage> images = QtConcurrent::blockingMapped(keys, [&](const Key& key) {
        const bool isLate = budget.hasExpired() && key != keys.constFirst();
        return isLate ? QImage() : paintTerrain(*m_landscape, key.pixels(), key.cellPixels);
    });
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (!images[index].isNull()) {
            m_chunks.insert(keys[index], new Chunk{images[index]});
        }
    }
    return std::ranges::none_of(images, &QImage::isNull);
}

void TerrainItem::drawStandIn(QPainter& painter, const Key& missing, QPoint origin) {
    const QRect place = missing.pixels().translated(origin);
    painter.fillRect(place, theme::panels);
    const double zoom = static_cast<double>(missing.cellPixels) / m_wholeAt;
    const QTransform toNow = QTransform::fromScale(zoom, zoom);
    painter.save();
    painter.setClipRect(place);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Key& old :
         chunksIn(toNow.inverted().mapRect(QRectF(missing.pixels())).toAlignedRect(), m_wholeAt)) {
        if (const Chunk* chunk = m_chunks[old]) {
            painter.drawImage(
                toNow.mapRect(QRectF(old.pixels())).toAlignedRect().translated(origin),
                chunk->image);
        }
    }
    painter.restore();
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
        liquids.insert(liquids.end(), m_liquids.begin(), m_liquids.end());
        for (const auto& [cell, tile] : liquids) {
            invalidate({cell.x, cell.y, 1, 1});
        }
    }
}

void TerrainItem::drawFlat(const Canvas& canvas) {
    if (m_flat.isNull()) {
        m_flat = flatPicture(m_tiles.level().tiles);
    }
    canvas.inPixels([&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(canvas.pixels(), colourOf(Tile::Forest));
        painter.drawImage(QRect(canvas.pixelOf({}), m_flat.size() * canvas.cellPixels()), m_flat);
    });
}

void TerrainItem::draw(const Canvas& canvas) {
    if (canvas.cellPixels() < Canvas::smallestCellWithArt) {
        drawFlat(canvas);
        return;
    }
    if (m_game != nullptr) {
        followPatches();
    }
    const QPoint origin = canvas.pixelOf({});
    const QList<Key> visible = chunksIn(canvas.pixels().translated(-origin), canvas.cellPixels());
    // Room for this view, the one before a zoom, and some panning.
    m_chunks.setMaxCost(std::max(m_chunks.maxCost(), 3 * visible.size()));

    QList<Key> wanted;
    for (const Key& key : visible) {
        if (const Chunk* chunk = m_chunks[key]; chunk == nullptr || chunk->isStale) {
            wanted << key;
        }
    }
    if (wanted.isEmpty() || paintChunks(wanted)) {
        m_wholeAt = canvas.cellPixels();
    } else {
        QMetaObject::invokeMethod(this, [this] { repaint(); }, Qt::QueuedConnection);
    }

    canvas.inPixels([&](QPainter& painter) {
        for (const Key& key : visible) {
            if (const Chunk* chunk = m_chunks[key]) {
                painter.drawImage(key.pixels().topLeft() + origin, chunk->image);
            } else {
                drawStandIn(painter, key, origin);
            }
        }
    });
}

} // namespace ravelin
