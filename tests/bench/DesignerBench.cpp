// The designer on huge maps.
#include "model/exchange/Export.h"
#include "model/storage/Files.h"
#include "model/workshop/Shaping.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"
#include "views/designer/DesignBoard.h"
#include "views/designer/DesignerScreen.h"
#include "views/designer/ProblemList.h"

#include <QAction>
#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QProcess>
#include <QScrollBar>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QThreadPool>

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
    explicit OpenDesigner(Level level = hugeLevel()) : screen(Profile(profile.path())) {
        screen.document().open(std::move(level));
        present(screen, fullHd);
        while (view().camera().cellPixels < tilePixels || !screen.model().isSurveyCurrent()) {
            view().zoom(view().camera().cellPixels < tilePixels ? 1 : 0);
            QApplication::processEvents();
        }
    }

    BoardView& view() { return screen.editor().board().view(); }

    void command(const char* name) const { screen.findChild<QAction*>(name)->trigger(); }

    /// With the left button, and with the frame that follows.
    void mouse(QEvent::Type type, Cell cell) {
        const QPointF at = view().positionOf(pointOf(cell));
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(view().viewport(), &event);
        QApplication::processEvents();
    }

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

/// 0 if it cannot be run.
double timeProcess(const QString& program, const QStringList& arguments) {
    return medianOf(7, [&] {
        QProcess process;
        bool hasFinished = false;
        const double time = wallMillisecondsOf([&] {
            process.start(program, arguments);
            hasFinished = process.waitForFinished();
        });
        return hasFinished && process.exitStatus() == QProcess::NormalExit &&
                       process.exitCode() == 0
                   ? time
                   : 0;
    });
}

Comparison comparePan() {
    OpenDesigner designer;
    int frame = 0;
    const double ours = millisecondsOf([&] {
        designer.view().pan(QPoint(panStep(frame), 0));
        designer.view().viewport()->repaint();
    });
    return {ours, timeTileItems(designer.screen.model().level().tiles, designer.view().size())};
}

/// A click with a tool that takes in all of an empty map, and then its undoing: the mean of the
/// two, each with its frame.
Comparison compareClick(const char* tool, int side) {
    OpenDesigner designer(levelFromTemplate(Template::Empty, side, side));
    designer.view().fit();
    designer.command(tool);
    const double both = millisecondsOnThisThread([&] {
        designer.mouse(QEvent::MouseButtonPress, {20, 20});
        designer.mouse(QEvent::MouseButtonRelease, {20, 20});
        designer.command("undo");
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        QApplication::sendEvent(&designer.view(), &escape);
        designer.mouse(QEvent::MouseMove, {-9, -9});
    });
    return {both / 2, immediate};
}

/// Finding the routes and problems, which is done on another thread after each edit.
Comparison compareSurvey() {
    const Level level = hugeLevel();
    const RuleSet rules = fixtures::rulesWith({});
    return {millisecondsOf([&] { Survey(level, rules); }), immediate};
}

/// Listing and painting problems anew, with as many cut-off starts as are ever listed.
Comparison compareProblems() {
    OpenDesigner designer;
    LevelModel& model = designer.screen.model();
    auto* list = designer.screen.findChild<ProblemList*>();
    int row = 0;
    const double time = medianOf(5, [&] {
        model.edit({}, [&](Level& level) {
            level.tiles = TileGrid(hugeSide, hugeSide);
            level.tiles[{0, 0}] = Tile::End;
            row += 2;
            paint(level, lineBetween({0, row}, {hugeSide - 1, row}), Tile::Start);
        });
        QThreadPool::globalInstance()->waitForDone();
        return wallMillisecondsOf([&] {
            QApplication::sendPostedEvents(nullptr, QEvent::FutureCallOut);
            list->repaint();
        });
    });
    if (list->count() < 100) {
        qFatal("the problems were not listed");
    }
    return {time, immediate};
}

/// The slowest of the drags, with each tool that is dragged.
Comparison compareTools() {
    OpenDesigner designer;
    designer.view().fit();
    designer.screen.findChild<QSpinBox*>("brushSize")->setValue(Workbench::largestBrush);
    double slowest = 0;
    for (const char* tool :
         {"brush", "line", "rectangle", "road", "select", "wand", "route", "town"}) {
        designer.command(tool);
        designer.mouse(QEvent::MouseButtonPress, {20, 20});
        int step = 0;
        const double time = millisecondsOnThisThread([&] {
            const int across = 900 + 4 * (++step % 20);
            designer.mouse(QEvent::MouseMove, {across, 1900 - across});
        });
        slowest = std::max(slowest, time);
        designer.screen.model().cancelDraft();
        designer.mouse(QEvent::MouseButtonRelease, {20, 20});
    }
    return {slowest, oneFrame};
}

Comparison compareOverlays() {
    OpenDesigner designer;
    designer.view().fit();
    designer.command("showCoverage");
    designer.command("showGradient");
    return {millisecondsOf([&] { designer.view().viewport()->repaint(); }), oneFrame};
}

Comparison compareArray() {
    OpenDesigner designer;
    designer.command("switchTab");
    TileModel& tiles = designer.screen.model().tiles();
    int step = 0;
    return {millisecondsOnThisThread([&] {
                tiles.setData(tiles.index(5, 5), ++step % 2 == 0 ? "2" : "8", Qt::EditRole);
                designer.screen.repaint();
            }),
            immediate};
}

Comparison compareWaves() {
    OpenDesigner designer;
    Level level = levelFromTemplate(Template::Road, 20, 11);
    level.waves.waves.assign(limits::waves, designer.screen.model().rules().waves.waves.back());
    designer.screen.document().open(level);
    WaveModel& waves = designer.screen.model().waves();
    int count = 0;
    return {millisecondsOnThisThread([&] {
                waves.setData(waves.index(0, WaveModel::Count), ++count, Qt::EditRole);
                QApplication::processEvents();
            }),
            immediate};
}

/// Whole processes, in wall time. The baseline is 0 where Tiled is not installed.
Comparison compareConvert() {
    const QTemporaryDir folder;
    const QString map = folder.filePath("in.tmx");
    exportLevel(map, hugeLevel());
    return {timeProcess(QCoreApplication::applicationDirPath() + "/ravelin-cli",
                        {"convert", map, folder.filePath("ours.tmx")}),
            timeProcess("tiled", {"--export-map", "tmx", map, folder.filePath("theirs.tmx")})};
}

} // namespace

std::vector<Row> designerRows() {
    return {{"pan-1024", comparePan},
            {"fill-1024", [] { return compareClick("fill", hugeSide); }},
            {"fill-2048", [] { return compareClick("fill", limits::mapSide); }},
            {"wand-2048", [] { return compareClick("wand", limits::mapSide); }},
            {"tools-1024", compareTools},
            {"overlays-1024", compareOverlays},
            {"array-1024", compareArray},
            {"survey-1024", compareSurvey},
            {"problems", compareProblems},
            {"waves-10k", compareWaves},
            {"convert-1024", compareConvert}};
}

} // namespace ravelin::bench
