// The designer's tools and panels, worked by mouse and keys.
#include "tests/runner/Designer.h"

#include "model/storage/LevelFile.h"
#include "views/designer/ArrayView.h"
#include "views/designer/Minimap.h"
#include "views/designer/ProblemList.h"
#include "views/designer/WaveTable.h"
#include "views/theme/WaitNote.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QWindow>

namespace ravelin {

class DesignerTest : public QObject {
    Q_OBJECT

    static constexpr auto control = Qt::ControlModifier;

    static QString blank(int width, int height) {
        return QStringList(height, QString(width, '.')).join('/');
    }

    static void clickIndex(QAbstractItemView* view, int row, int column,
                           Qt::KeyboardModifiers modifiers = {}) {
        view->setFocus();
        view->scrollTo(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(view->model()->index(row, column)).center());
    }

private slots:
    void everyControlHasAName() {
        Designer designer("S#E", "1,spawn,1,basic,0");
        for (const char* sheet : {"settings", "resize", "growth", "new"}) {
            designer.command(sheet);
            for (const QWidget* widget : designer.window.findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                const bool isQtsOwn =
                    widget->objectName().startsWith("qt_") || widget->inherits("QHeaderView");
                const bool needsName = button != nullptr
                                           ? button->text().isEmpty()
                                           : widget->inherits("QAbstractSpinBox") ||
                                                 widget->inherits("QComboBox") ||
                                                 widget->inherits("QAbstractItemView") ||
                                                 widget->inherits("QGraphicsView");
                QVERIFY2(!widget->isVisible() || isQtsOwn || !needsName ||
                             !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
            }
            designer.press(Qt::Key_Escape);
            designer.settle();
        }
    }

    void millRoadFromAnEmptyMap() {
        const TileGrid wanted = shippedMatch("mill-road").game().scenario->level().tiles;
        Designer designer;
        designer.press(Qt::Key_L);
        const Cells corners{{15, 3}, {12, 3}, {12, 1}, {9, 1}, {9, 7}, {7, 7},
                            {7, 4},  {5, 4},  {5, 2},  {3, 2}, {3, 6}, {0, 6}};
        for (std::size_t index = 1; index < corners.size(); ++index) {
            designer.drag(corners[index - 1], corners[index]);
        }
        designer.press(Qt::Key_B);
        for (const Tile tile : {Tile::Buildable, Tile::Start, Tile::End}) {
            designer.choose(tile);
            wanted.bounds().forEach([&](Cell cell) {
                if (wanted[cell] == tile) {
                    designer.click(cell);
                }
            });
        }
        QCOMPARE(toLines(designer.level().tiles), toLines(wanted));
        designer.click("growWaves");
        designer.fill("lastWave", "3");
        designer.press(Qt::Key_Return);
        QCOMPARE(designer.level().waves.waves.size(), 3U);
        designer.press(Qt::Key_P, control);
        designer.type("By the mill");
        designer.press(Qt::Key_Return);

        const Level designed = designer.level();
        const int steps = designer.model().history().count();
        designer.fill("fromWave", "3");
        designer.press(Qt::Key_F5);
        GameModel& game = shown<PlayScreen>(designer.window)->model();
        designer.press(Qt::Key_Z, control);
        designer.click(Cell{0, 0});
        designer.click(Cell{13, 4}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions()[0]).center());
        designer.window.activateWindow();
        designer.settle();
        designer.press(Qt::Key_S);
        game.run([] { return true; });
        QCOMPARE(game.state().towers.size(), 1U);
        QCOMPARE(game.state().outcome, Outcome::Won);
        QCOMPARE(game.game().player().kills + game.game().player().leaks, 10);
        designer.press(Qt::Key_F5);
        QVERIFY(designer.level() == designed && designer.model().history().index() == steps);

        QVERIFY(designer.window.isWindowModified());
        designer.press(Qt::Key_S, control);
        designer.answerFileDialog("mine");
        QVERIFY(!designer.window.isWindowModified());
        designer.command("home");
        designer.click("levels");
        designer.click(shown(
            *shown(designer.window, designer.profile.filePath("levels/mine.ravelin")), "edit"));
        QVERIFY(designer.level() == designed);
        QCOMPARE(designed.name, "By the mill");
    }

    void fastDiagonalDragLeavesARoad() {
        Designer designer(blank(9, 6));
        designer.drag({0, 0}, {8, 5});
        QCOMPARE(std::ranges::count(Clip::ofRegion(designer.level().tiles, {0, 0})->tiles.values(),
                                    Tile::Path),
                 14);
        QCOMPARE(designer.model().history().count(), 1);
    }

    void shapesFillPickAndErase() {
        Designer designer(blank(6, 4));
        designer.choose(Tile::Wall);
        designer.press(Qt::Key_P);
        designer.drag({0, 0}, {3, 3}, Qt::LeftButton, Qt::ShiftModifier);
        designer.choose(Tile::Water);
        designer.press(Qt::Key_F);
        designer.click(Cell{1, 1});
        designer.click(Cell{0, 0}, Qt::RightButton);
        designer.press(Qt::Key_B);
        designer.click(Cell{5, 0});
        designer.drag({5, 2}, {5, 2}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(designer.picture(), "WWWW.W/WwwW.W/WwwW.W/WWWW..");
        designer.press(Qt::Key_E);
        designer.press(Qt::Key_BracketRight);
        designer.command("symmetry2");
        designer.click(Cell{0, 0});
        QCOMPARE(designer.picture(), "..WW.W/..wW.W/..wW.W/..WW..");
    }

    void roadToolGoesRoundAndKeepsItsEnds() {
        Designer designer("S.r.E/..r../.....");
        designer.press(Qt::Key_A);
        designer.click(Cell{0, 0});
        designer.point(Cell{4, 0});
        QCOMPARE(designer.picture().count('#'), 7);
        QCOMPARE(designer.model().history().count(), 0);
        designer.click(Cell{4, 0});
        designer.waitForSurvey();
        QVERIFY(isPlayable(designer.model().survey()->problems));
        VERIFY_CONTAINS(designer.text("summary"), "Route 8 tiles");
    }

    void undoInMidDragCancelsTheStrokeWhole() {
        Designer designer(blank(6, 2));
        QWindow* window = designer.window.windowHandle();
        designer.click(Cell{0, 1});
        QTest::mousePress(window, Qt::LeftButton, {}, designer.positionOf({0, 0}));
        designer.point(Cell{3, 0});
        QCOMPARE(designer.picture(), "####../#.....");
        designer.press(Qt::Key_Z, control);
        designer.point(Cell{5, 0});
        QTest::mouseRelease(window, Qt::LeftButton, {}, designer.positionOf({5, 0}));
        QCOMPARE(designer.picture(), "....../#.....");
    }

    void spacePansAndDoesNotStickWhenTheWindowIsLeft() {
        Designer designer(blank(6, 3));
        QTest::keyPress(designer.window.windowHandle(), Qt::Key_Space);
        const Camera before = designer.board().camera();
        designer.drag({2, 1}, {3, 1});
        QVERIFY(designer.board().camera() != before && !designer.window.isWindowModified());
        designer.switchAwayAndBack();
        designer.drag({1, 1}, {2, 1});
        QCOMPARE(designer.picture(), "....../.##.../......");
    }

    void shiftDoesNotStickWhenTheWindowIsLeft() {
        Designer designer("...../...../.....");
        designer.click(Cell{0, 0});
        QTest::keyPress(designer.window.windowHandle(), Qt::Key_Shift, Qt::ShiftModifier);
        designer.switchAwayAndBack();
        // With Shift, this would draw a line from the last cell.
        designer.click(Cell{4, 2});
        QCOMPARE(designer.picture(), "#..../...../....#");
    }

    void aSheetsDropDownLetsNoShortcutThrough() {
        Designer designer("S#E");
        designer.command("settings");
        designer.click("mode");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keySequence(QApplication::activePopupWidget()->windowHandle(), QKeySequence::Close);
        QVERIFY(designer.window.designer() != nullptr);
    }

    void selectionMovesFlipsAndRotates() {
        Designer designer("S#..../.X..ww/......");
        designer.press(Qt::Key_R);
        designer.drag({0, 0}, {1, 1});
        designer.drag({0, 0}, {4, 0});
        QCOMPARE(designer.picture(), "....S#/.....X/......");
        designer.drag({4, 0}, {1, 1});
        QCOMPARE(designer.picture(), "....../.S#.ww/..X...");
        designer.press(Qt::Key_X);
        designer.press(Qt::Key_Z);
        designer.press(Qt::Key_Y);
        QCOMPARE(designer.picture(), "....../..S.ww/.X#...");
        designer.press(Qt::Key_W);
        designer.click(Cell{5, 1});
        designer.press(Qt::Key_X, control);
        designer.point(Cell{0, 0});
        designer.press(Qt::Key_V, control);
        QCOMPARE(designer.picture(), "ww..../..S.../.X#...");
    }

    void arrayIsTypedIntoAndCopiedAsText() {
        Designer designer("S#E/...");
        designer.press(Qt::Key_T, control);
        auto* array = shown<ArrayView>(designer.window);
        clickIndex(array, 1, 0);
        designer.type("12");
        designer.press(Qt::Key_Tab);
        designer.type("1");
        designer.press(Qt::Key_Return);
        QCOMPARE(designer.picture(), "S#E/W..");
        clickIndex(array, 0, 0);
        clickIndex(array, 1, 1, Qt::ShiftModifier);
        designer.press(Qt::Key_C, control);
        QCOMPARE(QApplication::clipboard()->text(), "4,2\n12,0\n");
        VERIFY_CONTAINS(QApplication::clipboard()->mimeData()->html(), "<td>12</td><td>0</td>");
        QApplication::clipboard()->setText("8\t8\t8\t9\r\n");
        clickIndex(array, 1, 1);
        designer.press(Qt::Key_V, control);
        QCOMPARE(designer.picture(), "S#E./wwwL");
    }

    void townIsDraggedWheeledAndTyped() {
        Designer designer(QStringList(9, QString(12, ',')).join('/'));
        designer.press(Qt::Key_T);
        designer.drag({2, 2}, {4, 3});
        designer.press(Qt::Key_B);
        designer.drag({3, 3}, {6, 5});
        QCOMPARE(designer.level().town->area, (CellRect{5, 4, 3, 2}));
        designer.wheel({6, 4}, 2);
        QCOMPARE(designer.level().town->area, (CellRect{4, 3, 5, 4}));
        QTest::mousePress(designer.window.windowHandle(), Qt::RightButton, {},
                          designer.positionOf({6, 4}));
        designer.wheel({6, 4}, -2, Qt::RightButton);
        QTest::mouseRelease(designer.window.windowHandle(), Qt::RightButton, {},
                            designer.positionOf({6, 4}));
        QCOMPARE(designer.level().town->margin, 1);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        designer.fill("townX", "99");
        QCOMPARE(designer.level().town->area.x, 7);
        designer.click(Cell{0, 0});
        QCOMPARE(designer.picture().count('#'), 1);
    }

    void routesAreDrawnAndEdited() {
        Designer designer(blank(8, 4));
        designer.press(Qt::Key_O);
        for (const Cell cell : {Cell{0, 0}, Cell{6, 0}, Cell{6, 3}}) {
            designer.click(cell);
        }
        designer.press(Qt::Key_Return);
        designer.drag({3, 0}, {3, 2});
        designer.drag({6, 3}, {7, 3});
        designer.click(Cell{6, 0}, Qt::RightButton);
        QCOMPARE(designer.level().routes, std::vector{routeThrough({{0, 0}, {3, 2}, {7, 3}})});
        QCOMPARE(designer.model().history().count(), 4);
    }

    void resizeMovesTownRoutesAndStarts() {
        Designer designer("S,,/,,,");
        designer.model().edit("", [](Level& level) {
            level.town = Town{{2, 1, 1, 1}};
            level.routes = {routeThrough({{0, 1}, {2, 1}})};
        });
        designer.press(Qt::Key_R, control);
        designer.fill("width", "5");
        designer.fill("height", "3");
        designer.click("anchor8");
        designer.click("accept");
        QCOMPARE(designer.picture(), "...../..S,,/..,,,");
        QCOMPARE(designer.level().town->area, (CellRect{4, 2, 1, 1}));
        QCOMPARE(designer.level().routes, std::vector{routeThrough({{2, 2}, {4, 2}})});
    }

    void wavesAreAddedEditedReorderedAndRemoved() {
        Designer designer("S#E/XXX");
        const auto lines = [&] {
            const std::vector<QString> all = toLines(designer.level().waves);
            return QStringList(all.begin(), all.end()).join(' ');
        };
        designer.click("addWave");
        designer.type("7");
        designer.press(Qt::Key_Return);
        designer.click("duplicateEvents");
        designer.click("addDelay");
        designer.click("moveUp");
        QCOMPARE(lines(), "1,spawn,7,basic,1000 2,delay,2000 2,spawn,7,basic,1000");
        clickIndex(shown<WaveTable>(designer.window), 0, WaveModel::Enemy);
        designer.press(Qt::Key_F2);
        designer.press(Qt::Key_Down);
        designer.press(Qt::Key_Return);
        designer.click("moveDown");
        QCOMPARE(lines(), "1,delay,2000 1,spawn,7,basic,1000 2,spawn,7,fast,1000");
        designer.press(Qt::Key_Delete);
        QCOMPARE(lines(), "1,delay,2000 1,spawn,7,basic,1000");
        designer.press(Qt::Key_Tab);
        QVERIFY(!shown<WaveTable>(designer.window)->hasFocus());
        clickIndex(shown<WaveTable>(designer.window), 0, WaveModel::Number);
        designer.press(Qt::Key_A, Qt::ControlModifier);
        designer.press(Qt::Key_Delete);
        QCOMPARE(lines(), "");
        designer.model().history().setIndex(0);
        QCOMPARE(lines(), "");
    }

    void clickingAProblemOrTheMinimapGoesThere() {
        Designer designer("E" + QString(198, '.') + "S/" + blank(200, 50));
        designer.waitForSurvey();
        auto* problems = shown<ProblemList>(designer.window);
        VERIFY_CONTAINS(problems->item(0)->text(), "The road is cut");
        clickIndex(problems, 0, 0);
        QVERIFY(designer.board().boxOf({199, 0}).contains(designer.board().rect().center()));
        designer.click(shown<Minimap>(designer.window));
        QVERIFY(designer.board().rect().contains(designer.board().boxOf({100, 25})));
        designer.press(Qt::Key_F5);
        VERIFY_CONTAINS(designer.text("text"), "The road is cut");
    }

    void escapeStopsTheBots() {
        Designer designer("S####E/XXXXXX");
        const QWidget* progress = designer.window.findChild<QProgressBar*>();
        for (const bool isInArray : {false, true}) {
            if (isInArray) {
                designer.command("switchTab");
            }
            designer.command("balance");
            shown<QAbstractButton>(designer.window, "toHard")->click();
            QVERIFY(QTest::qWaitFor([&] { return progress->isVisible(); }));
            // No more events are handled, so the bots cannot be seen to finish by themselves.
            QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
            QWidget* target = isInArray ? static_cast<QWidget*>(shown<ArrayView>(designer.window))
                                        : &designer.board();
            QApplication::sendEvent(target, &escape);
            QVERIFY(!progress->isVisible());
            designer.settle();
        }
    }

    void longWorkShowsANoteAndPassesItsFailureOn() {
        Designer designer;
        WaitNote note(&designer.window);
        QVERIFY(!note.isVisible());
        struct Watcher : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                paints.release(event->type() == QEvent::Paint ? 1 : 0);
                return false;
            }
            QSemaphore paints;
        } watcher;
        note.installEventFilter(&watcher);
        QVERIFY(note.await([&] { return watcher.paints.tryAcquire(3, 60'000); }));
        VERIFY_CONTAINS(errorOf([&] { note.await([] { throw FileError("no room"); }); }),
                        "no room");
    }

    void overlaysChangeThePicture() {
        Designer designer("S###E/.X...");
        designer.waitForSurvey();
        for (const Qt::Key key : {Qt::Key_G, Qt::Key_V, Qt::Key_C, Qt::Key_D, Qt::Key_N}) {
            const QImage before = designer.board().grab().toImage();
            designer.press(key);
            QVERIFY(designer.board().grab().toImage() != before);
        }
        QCOMPARE((designer.model().survey()->coverage[{1, 1}]), 3);
    }
};

RAVELIN_SUITE(DesignerTest)

} // namespace ravelin

#include "DesignerTest.moc"
