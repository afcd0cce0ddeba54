// The designer on a map of 1024 × 1024.
#include "model/exchange/Export.h"
#include "model/storage/Files.h"
#include "model/workshop/Shaping.h"
#include "tests/bench/Comparison.h"
#include "views/designer/DesignBoard.h"
#include "views/designer/DesignerScreen.h"

#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QProcess>
#include <QScrollBar>
#include <QTemporaryDir>

namespace ravelin::bench {
namespace {

constexpr int hugeSide = 1024;
constexpr int tilePixels = 8;
constexpr int panPixels = 16;

/// Field, strewn with ponds, woods and roads.
Level hugeLevel() {
    Level level = levelFromTemplate(Template::Maze, hugeSide, hugeSide);
    Random random(1);
    for (int count = 0; count < 6000; ++count) {
        const Cell centre{random.between(9, hugeSide - 9), random.between(9, hugeSide - 9)};
        const Tile tile = random.pick(
            std::array{Tile::Water, Tile::Forest, Tile::Ground, Tile::Rock, Tile::Path});
        paint(level,
              tile == Tile::Path ? lineBetween(centre, centre + Cell{8, -5})
                                 : brushAt(centre, random.between(2, 8)),
              tile);
    }
    return level;
}

struct OpenDesigner {
    OpenDesigner() : screen(Profile(profile.path())) {
        screen.document().open(hugeLevel());
        present(screen, fullHd);
        while (view().camera().cellPixels < tilePixels || !screen.model().isSurveyCurrent()) {
            view().zoom(view().camera().cellPixels < tilePixels ? 1 : 0);
            QApplication::processEvents();
        }
    }

    BoardView& view() { return screen.editor().board().view(); }

    QTemporaryDir profile;
    DesignerScreen screen;
};

/// To and fro across the map, further than any cache reaches.
int panStep(int& frame) {
    constexpr int framesEachWay = 380;
    return (frame++ + framesEachWay / 2) / framesEachWay % 2 == 0 ? panPixels : -panPixels;
}

double timeTileItems(const TileGrid& tiles, QSize size) {
    QMap<Tile, QPixmap> pictures;
    for (const Tile tile : allTiles) {
        pictures[tile] =
            QPixmap(QStringLiteral(":/tiles/%1.png").arg(nameOf(tile))).scaledToWidth(tilePixels);
    }
    QGraphicsScene scene(0, 0, hugeSide * tilePixels, hugeSide * tilePixels);
    tiles.bounds().forEach([&](Cell cell) {
        QGraphicsPixmapItem* item = scene.addPixmap(pictures[tiles[cell]]);
        item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        item->setPos(cell.x * tilePixels, cell.y * tilePixels);
    });
    QGraphicsView view(&scene);
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    present(view, size);
    int frame = 0;
    return millisecondsOf([&] {
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->value() + panStep(frame));
        view.viewport()->repaint();
    });
}

double wallMilliseconds(const QString& program, const QStringList& arguments) {
    std::array<double, 7> runs{};
    for (double& run : runs) {
        QElapsedTimer clock;
        clock.start();
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished() || process.exitCode() != 0) {
            return 0;
        }
        run = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(runs);
    return runs[runs.size() / 2];
}

} // namespace

Comparison comparePan() {
    OpenDesigner designer;
    int frame = 0;
    const double ours = millisecondsOf([&] {
        designer.view().pan(QPoint(panStep(frame), 0));
        designer.view().viewport()->repaint();
    });
    return {ours, timeTileItems(designer.screen.model().level().tiles, designer.view().size())};
}

Comparison compareFill() {
    OpenDesigner designer;
    LevelModel& model = designer.screen.model();
    designer.screen.document().open(levelFromTemplate(Template::Empty, hugeSide, hugeSide));
    const double both = millisecondsOf([&] {
        model.edit({}, [](Level& level) { paint(level, regionAt(level.tiles, {}), Tile::Field); });
        designer.view().viewport()->repaint();
        model.undo();
        designer.view().viewport()->repaint();
    });
    // A tenth of a second is about what still feels immediate.
    return {both, 100};
}

Comparison compareConvert() {
    const QTemporaryDir folder;
    const QString map = folder.filePath("in.tmx");
    exportLevel(map, hugeLevel());
    return {wallMilliseconds(QCoreApplication::applicationDirPath() + "/ravelin-cli",
                             {"convert", map, folder.filePath("ours.tmx")}),
            wallMilliseconds("tiled", {"--export-map", "tmx", map, folder.filePath("theirs.tmx")})};
}

} // namespace ravelin::bench
