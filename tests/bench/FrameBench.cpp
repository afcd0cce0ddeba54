// Frames of the real play screen.
#include "model/storage/RulesFile.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"
#include "views/board/Looks.h"
#include "views/play/PlayScreen.h"
#include "views/theme/Art.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QKeyEvent>

namespace ravelin::bench {
namespace {

constexpr std::chrono::nanoseconds frameTime(std::nano::den / 60 + 1);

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
    EnemyPixmapItem(const QPixmap& picture, double health) : QGraphicsPixmapItem(picture) {
        setOffset(-QRectF(picture.rect()).center());
        setShapeMode(BoundingRectShape);

        m_health = health;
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

} // namespace

Comparison compareFrames(int enemies, int enemyPixels) {
    // A walker is drawn about 0.6 of a cell long, and the board takes about 1636 × 950.
    const int cellPixels = enemyPixels * 5 / 3;
    Match match = crowdedMatch(enemies, QSize(1636 / cellPixels, 950 / cellPixels - 1));
    fixtures::play(match, {}, 200);
    PlayScreen screen(Timeline(match), PlayScreen::Opening::AtOnce);
    screen.loop().setPaused(true);
    present(screen, fullHd);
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
    return {ours, std::chrono::duration<double, std::milli>(frameTime).count()};
}

} // namespace ravelin::bench
