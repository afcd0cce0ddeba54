// Frames of the real play screen.
#include "model/storage/RulesFile.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"
#include "views/board/Lens.h"
#include "views/board/Looks.h"
#include "views/play/PlayScreen.h"
#include "views/theme/Art.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QGraphicsBlurEffect>
#include <QGraphicsPixmapItem>
#include <QKeyEvent>
#include <QThread>

#include <numeric>

namespace ravelin::bench {
namespace {

constexpr std::chrono::nanoseconds frameTime(std::nano::den / 60 + 1);
constexpr PictureOptions everyEffect{
    .hasBloom = true, .hasToneMapping = true, .hasAberration = true};

/// Hurt walkers all over an open field, which crawl toward its middle from every side.
Match crowdedMatch(int enemies, QSize cells) {
    Level level = fixtures::levelOf("S", "1,spawn,1,basic,0");
    level.tiles = TileGrid(cells.width(), cells.height(), Tile::Field);
    level.tiles[{0, 0}] = Tile::Start;
    level.tiles[{cells.width() / 2, cells.height() / 2}] = Tile::End;
    Match match = fixtures::matchOf(
        level,
        fixtures::rulesWith(
            R"("money": 1000000, "lives": 1000000, "enemies": [{"id": "basic", "speed": 0.1}])"));
    fixtures::play(match, {}, 1);
    State state = match.state();
    Enemy enemy = state.enemies.front();
    state.enemies.clear();
    Random random(1);
    for (int count = 0; count < enemies; ++count) {
        enemy.id = {++state.lastEnemy.value};
        enemy.position = {{random.between(0, Fixed::one * cells.width() - 1)},
                          {random.between(0, Fixed::one * cells.height() - 1)}};
        enemy.leg = {.end = enemy.position, .left = {}, .beyond = 1};
        enemy.health = Health{random.between<std::int64_t>(1, enemy.fullHealth.value - 1)};
        state.enemies.push_back(enemy);
    }
    return {resumeGame(match.game().scenario, state), std::nullopt};
}

/// The usual way: an item for each enemy, in a view tuned as Qt advises.
class EnemyPixmapItem : public QGraphicsPixmapItem {
public:
    EnemyPixmapItem(const QPixmap& picture, double health)
        : QGraphicsPixmapItem(picture), m_health(health) {
        setOffset(-QRectF(picture.rect()).center());
        setShapeMode(BoundingRectShape);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
               QWidget* widget) override {
        QGraphicsPixmapItem::paint(painter, option, widget);
        const QRectF bar(offset(), QSizeF(pixmap().width(), 4));
        painter->fillRect(bar, theme::outline);
        painter->fillRect(bar.adjusted(0, 0, -bar.width() * (1 - m_health), 0), theme::good);
    }

private:
    double m_health;
};

double timeItems(const Game& game, BoardView& board, const QPixmap& picture) {
    QGraphicsScene scene(board.rect());
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene.setBackgroundBrush(pictureOf(game.scenario->level(), board.size()));
    std::vector<EnemyPixmapItem*> items;
    for (const Enemy& enemy : game.state.enemies) {
        items.push_back(
            new EnemyPixmapItem(picture, 1.0 * enemy.health.value / enemy.fullHealth.value));
        scene.addItem(items.back());
    }
    QGraphicsView view(&scene);
    view.setFrameShape(QFrame::NoFrame);
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    view.setCacheMode(QGraphicsView::CacheBackground);
    view.setOptimizationFlags(QGraphicsView::DontSavePainterState |
                              QGraphicsView::DontAdjustForAntialiasing);
    present(view, board.size());
    int frame = 0;
    return millisecondsOf([&] {
        const QPointF step(++frame % 2, 0);
        for (std::size_t index = 0; index < items.size(); ++index) {
            const Enemy& enemy = game.state.enemies[index];
            items[index]->setPos(board.positionOf(pointOf(enemy.position)) + step);
            items[index]->setRotation(qRadiansToDegrees(angleOf(pointOf(enemy.facing))));
        }
        view.viewport()->repaint();
    });
}

/// A level's winning game, wound back to `lead` before the moment with the most enemies.
Timeline heaviestWaveOf(const QString& level, Ticks lead) {
    constexpr Ticks anHour{3600 * ticksPerSecond};
    Timeline game = fixtures::playedUntil(level, anHour);
    std::pair<std::size_t, Ticks> busiest;
    for (game.seek(game.start()); game.state().tick < game.end(); game.replayTick()) {
        busiest = std::max(busiest, {game.state().enemies.size(), game.state().tick});
    }
    game.seek(std::max(std::min(busiest.second, game.end() - lead) - lead, game.start()));
    return game;
}

/// The whole play screen, with every effect on.
class Sitting {
public:
    Sitting(Timeline game, QSize size) : m_screen(std::move(game), PlayScreen::Opening::AtOnce) {
        m_screen.scene().setOptions(everyEffect);
        m_screen.loop().setPaused(true);
        present(m_screen, size);
        // A grab waits for all of the terrain.
        board().grab();
        m_screen.loop().setPaused(false);
    }

    BoardView& board() { return m_screen.board(); }
    GameLoop& loop() { return m_screen.loop(); }

    /// Its ticks, and the painting of whatever they changed in the window.
    void runFrame() {
        loop().advance(frameTime);
        QApplication::sendPostedEvents();
    }

private:
    PlayScreen m_screen;
};

/// In milliseconds of wall time, since a tall frame is drawn on all cores.
struct FrameTimes {
    double mean;
    double percentile99;
};

FrameTimes timePlay(const QString& level, QSize size, int speed) {
    constexpr int frames = 400;
    Sitting sitting(heaviestWaveOf(level, Ticks{frames * speed / 2}), size);
    sitting.loop().setSpeed(speed);
    std::vector<double> times(frames);
    for (double& time : times) {
        time = wallMillisecondsOf([&] { sitting.runFrame(); });
    }
    std::ranges::sort(times);
    return {std::accumulate(times.begin(), times.end(), 0.0) / frames, times[frames * 99 / 100]};
}

/// The slowest frame, in wall time, while the wheel turns a notch every fourth frame, in and out.
double timeZoom(QSize size) {
    constexpr int notches = 8;
    constexpr int framesEachNotch = 4;
    Sitting sitting(heaviestWaveOf("long-meadow", {}), size);
    double slowest = 0;
    for (int frame = 0; frame < 2 * notches * framesEachNotch; ++frame) {
        const double taken = wallMillisecondsOf([&] {
            if (frame % framesEachNotch == 0) {
                sitting.board().zoom(frame < notches * framesEachNotch ? 1 : -1);
            }
            sitting.runFrame();
        });
        slowest = std::max(slowest, taken);
        QThread::msleep(qRound(std::max(oneFrame - taken, 0.0)));
    }
    return slowest;
}

Comparison compareZoom(QSize size) {
    return {medianOf(5, [&] { return timeZoom(size); }), oneFrame};
}

Comparison compareEffects() {
    GameModel model(heaviestWaveOf("cinder-keep", {}));
    const QImage plain = BoardScene(model).picture(fullHd);
    QImage frame = plain.copy();
    Lens lens;
    const double ours = millisecondsOf(
        [&] { lens.apply(Raster::of(frame), everyEffect, {.biome = Biome::Volcanic}); });

    // Qt blurs only what it draws, so the time to draw the frame without a blur is taken off.
    QGraphicsScene scene(plain.rect());
    QGraphicsPixmapItem* item = scene.addPixmap(QPixmap::fromImage(plain));
    const auto draw = [&] {
        QPainter painter(&frame);
        scene.render(&painter);
    };
    const double unblurred = millisecondsOf(draw);
    item->setGraphicsEffect(new QGraphicsBlurEffect);
    return {ours, millisecondsOf(draw) - unblurred};
}

Comparison compareFrames(int enemies, int enemyPixels) {
    // A walker is drawn about 0.6 of a cell long, and the board takes about 1636 × 950.
    const int cellPixels = enemyPixels * 5 / 3;
    Match match = crowdedMatch(enemies, QSize(1636 / cellPixels, 950 / cellPixels - 1));
    fixtures::play(match, {}, 200);
    PlayScreen screen(Timeline(match), PlayScreen::Opening::AtOnce);
    // The baseline has no post effects either.
    screen.scene().setOptions({});
    screen.loop().setPaused(true);
    present(screen, fullHd);
    screen.board().grab();
    const double ours = millisecondsOf([&] {
        screen.loop().advance(frameTime);
        screen.board().viewport()->repaint();
    });
    screen.hide();
    const QImage picture =
        art::picture(artOf(match.game().kindOf(match.state().enemies.front())), 256);
    return {ours, timeItems(match.game(), screen.board(),
                            QPixmap::fromImage(
                                picture.scaledToWidth(enemyPixels, Qt::SmoothTransformation)))};
}

Comparison compareBuild() {
    constexpr int side = 256;
    PlayScreen screen(Timeline(crowdedMatch(500, {side, side})), PlayScreen::Opening::AtOnce);
    screen.loop().setPaused(true);
    present(screen, fullHd);
    const auto send = [&](QEvent::Type type, Qt::MouseButton button, Cell cell) {
        const QPointF at = screen.board().positionOf(pointOf(cell));
        QMouseEvent event(type, at, at, button, button, {});
        QApplication::sendEvent(screen.board().viewport(), &event);
    };
    QKeyEvent takeBarricade(QEvent::KeyPress, Qt::Key_0, {});
    QApplication::sendEvent(&screen, &takeBarricade);
    // One frame in which a barricade goes up, and the pointer moves on to preview the next.
    int built = 0;
    const double ours = millisecondsOf([&] {
        const Cell cell{2 + 2 * (built % 120), 2 + 2 * (built / 120)};
        ++built;
        send(QEvent::MouseButtonPress, Qt::LeftButton, cell);
        send(QEvent::MouseMove, Qt::NoButton, cell + Cell{1, 1});
        screen.loop().advance(frameTime);
        screen.board().viewport()->repaint();
    });
    if (std::ssize(screen.model().state().towers) < built * 9 / 10) {
        qFatal("the barricades were not built");
    }
    return {ours, oneFrame};
}

} // namespace

std::vector<Row> frameRows() {
    constexpr QSize ultraHd(3840, 2160);
    std::vector<Row> rows{{"frame-2k", [] { return compareFrames(2000, 32); }},
                          {"frame-10k", [] { return compareFrames(10'000, 32); }},
                          {"frame-50k", [] { return compareFrames(50'000, 8); }},
                          {"effects", compareEffects},
                          {"build-256", compareBuild},
                          {"zoom-1080p", [] { return compareZoom(fullHd); }},
                          {"zoom-4k", [=] { return compareZoom(ultraHd); }}};
    const auto addPlay = [&](const QString& name, const QString& level, QSize size, int speed) {
        // One run gives both rows.
        const auto times = [=, known = std::make_shared<std::optional<FrameTimes>>()] {
            return *known ? **known : known->emplace(timePlay(level, size, speed));
        };
        rows.emplace_back(name, [=] { return Comparison{times().mean, oneFrame}; });
        rows.emplace_back(name + "-p99",
                          [=] { return Comparison{times().percentile99, oneFrame}; });
    };
    for (const auto& [mode, level] :
         {std::pair{"road", "mill-road"}, std::pair{"maze", "long-meadow"},
          std::pair{"town", "frosthollow"}, std::pair{"siege", "cinder-keep"},
          std::pair{"horde", "horde"}}) {
        for (const int speed : {1, 32}) {
            addPlay(QStringLiteral("%1-1080p-%2x").arg(mode).arg(speed), level, fullHd, speed);
            addPlay(QStringLiteral("%1-4k-%2x").arg(mode).arg(speed), level, ultraHd, speed);
        }
    }
    return rows;
}

} // namespace ravelin::bench
