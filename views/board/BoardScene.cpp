#include "views/board/BoardScene.h"

#include "views/board/BuildingsItem.h"
#include "views/board/EnemiesItem.h"
#include "views/board/Fireworks.h"
#include "views/board/GroundItem.h"
#include "views/board/LensItem.h"
#include "views/board/ShotsItem.h"
#include "views/board/TerrainItem.h"
#include "views/board/TowerItem.h"
#include "views/board/WeatherItem.h"

#include <QGuiApplication>

namespace ravelin {
namespace {

void showWaitCursor(bool isShown) {
    if (isShown) {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    } else {
        QGuiApplication::restoreOverrideCursor();
    }
}

} // namespace

Camera Camera::fitting(CellRect map, QSize pixels) {
    constexpr double margins = 0.6;
    constexpr double smallestCell = 1.0 / 64;
    const double fit =
        std::min(pixels.width() / (map.width + margins), pixels.height() / (map.height + margins));
    const double side = fit < Canvas::smallestWholeCell
                            ? std::max(fit, smallestCell)
                            : std::min<double>(std::floor(fit), BoardScene::largestCell);
    const QSize room = pixels - QSize(map.width, map.height) * side;
    return {side, QPoint(room.width(), room.height()) / 2};
}

BoardScene::BoardScene(const TileModel& tiles, const Game* game, QObject* parent)
    : QGraphicsScene(parent),
      m_tiles(tiles),
      m_terrain(add<TerrainItem>(tiles, game)),
      m_buildings(add<BuildingsItem>(m_stage, tiles.level(), game)),
      m_lens(add<LensItem>(m_stage, tiles.level(), m_layers)) {
    setItemIndexMethod(NoIndex);
    setSceneRect(m_terrain.boundingRect());
}

BoardScene::BoardScene(const TileModel& tiles, QObject* parent)
    : BoardScene(tiles, nullptr, parent) {}

BoardScene::BoardScene(GameModel& model, QObject* parent)
    : BoardScene(model.tiles(), &model.game(), parent) {
    const Game& game = model.game();
    add<GroundItem>(m_stage, game);
    add<EnemiesItem>(m_stage, game, false);
    add<EnemiesItem>(m_stage, game, true);
    add<ShotsItem>(m_stage, game);
    add<WeatherItem>(m_stage, level().biome);
    m_fireworks = std::make_unique<Fireworks>(
        m_stage, game, add<ParticlesItem>(m_stage, Depth::GroundMarks),
        add<ParticlesItem>(m_stage, Depth::Effects), add<TalliesItem>(m_stage));
    followTowers(model);
    connect(&model, &GameModel::happened, this, &BoardScene::show);
    connect(&model, &GameModel::working, this, showWaitCursor);
}

BoardScene::~BoardScene() = default;

void BoardScene::setOptions(const PictureOptions& options) {
    m_stage.options = options;
    m_stage.sprites.setNearShadows(options.quality != Quality::Low);
    if (options.hasReducedMotion) {
        std::ranges::for_each(m_layers, &Layer::settle);
    }
    for (const QGraphicsView* view : views()) {
        view->viewport()->update();
    }
}

void BoardScene::followTowers(GameModel& model) {
    const TowerModel& towers = model.towers();
    const auto insert = [this, &model](int row) {
        auto& item = add<TowerItem>(m_stage, model.game(), model.towers().idAt(row));
        m_towers.insert(m_towers.begin() + row, &item);
        return &item;
    };
    for (int row = 0; row < towers.rowCount(); ++row) {
        insert(row);
    }
    // The model signals one row at a time.
    connect(&towers, &TowerModel::rowsInserted, this,
            [insert](const QModelIndex& /*parent*/, int row) { insert(row)->dress(true); });
    connect(&towers, &TowerModel::dataChanged, this,
            [this](const QModelIndex& index) { m_towers[index.row()]->dress(true); });
    connect(&towers, &TowerModel::rowsRemoved, this,
            [this](const QModelIndex& /*parent*/, int row) {
                std::erase(m_layers, m_towers[row]);
                delete m_towers[row];
                m_towers.erase(m_towers.begin() + row);
            });
}

void BoardScene::show(std::span<const Event> events) {
    for (const Event& event : events) {
        const bool isHarmAtHome =
            event.type == Event::Type::Leak || event.type == Event::Type::Batter;
        if (isHarmAtHome && !options().hasReducedMotion) {
            m_buildings.shake(pointOf(event.at));
            if (event.type == Event::Type::Leak && event.side == Side::Rival) {
                m_lens.jolt();
            }
        }
        m_fireworks->show(event);
    }
}

bool BoardScene::animate(double seconds) {
    if (m_fireworks) {
        m_fireworks->beginFrame();
    }
    bool wantsMore = false;
    for (Layer* layer : m_layers) {
        wantsMore = layer->animate(seconds) || wantsMore;
    }
    return wantsMore;
}

bool BoardScene::paintInto(QImage& frame, const Camera& camera, Pace pace) {
    constexpr std::chrono::nanoseconds bakingTime = std::chrono::milliseconds(2);
    constexpr qsizetype leastStampBytes = qsizetype{12} * 1024 * 1024;
    m_stage.sprites.beginFrame(std::max(frame.sizeInBytes() * 3 / 2, leastStampBytes),
                               pace == Pace::Hurried ? bakingTime
                                                     : std::chrono::nanoseconds::max());
    m_terrain.setPace(pace);
    if (options().hasReducedMotion) {
        m_stage.time = 0;
    }
    BandedImage image(frame);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF cells(QPointF(-camera.origin) / camera.cellPixels,
                       QSizeF(frame.size()) / camera.cellPixels);
    render(&painter, frame.rect(), cells, Qt::IgnoreAspectRatio);
    image.catchUp();
    m_terrain.paintBetweenFrames();
    return m_terrain.isWhole() && !m_stage.sprites.oven().hasUsedStandIn;
}

QImage BoardScene::picture(QSize size) {
    QImage frame(size, QImage::Format_RGB32);
    paintInto(frame, Camera::fitting(level().tiles.bounds(), size));
    return frame;
}

QImage pictureOf(const Level& level, QSize size) {
    const TileModel tiles(level);
    return BoardScene(tiles).picture(size);
}

} // namespace ravelin
