// The designer and its files: saving, recovering, reloading, importing and exporting.
#include "model/exchange/Export.h"
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "tests/runner/Designer.h"
#include "views/menus/ImportSheet.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>

namespace ravelin {

class DesignerFilesTest : public QObject {
    Q_OBJECT

    static void drop(Player& player, const QString& path) {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent event({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window, &event);
        player.settle();
    }

    static void pick(Player& player, const QString& row, const QString& choice) {
        QTest::keyClicks(shown<QComboBox>(player.window, row), choice);
    }

private slots:
    void closingAsksAndAnUnfinishedLevelSaves() {
        Designer designer(".../...");
        designer.click(Cell{0, 0});
        QVERIFY(!designer.window.close());
        designer.settle();
        designer.click("cancel");
        QVERIFY(!designer.window.close());
        designer.settle();
        designer.click("save");
        QVERIFY(!designer.window.isVisible());
        QVERIFY(loadLevel(designer.path()).tiles == tilesOf("#../..."));
        QVERIFY(QDir(designer.profile.filePath("recovery")).entryList({"*.json"}).isEmpty());
    }

    void anEditUndoneJustBeforeLeavingIsNotOffered() {
        Designer designer(".../...");
        designer.click(Cell{0, 0});
        const auto copies = [&] {
            return QDir(designer.profile.filePath("recovery")).entryList({"*.json"});
        };
        QTRY_COMPARE(copies().size(), 1);
        designer.model().history().undo();
        designer.window.showMenu();
        designer.settle();
        QTRY_COMPARE(copies().size(), 0);
    }

    void saveTakesTheValueThatIsBeingTyped() {
        Designer designer("S#E/XXX");
        designer.click("addWave");
        designer.type("77");
        designer.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadLevel(designer.path()).waves.waves[0].events[0].count, 77);
    }

    void failedSaveIsToldAndStaysModified() {
        Designer designer;
        const Scratch elsewhere;
        QVERIFY(QDir().mkdir(elsewhere.filePath("folder")));
        saveLevel(elsewhere.filePath("folder/a.ravelin"), designer.level());
        designer.window.designer()->document().noteSaved(elsewhere.filePath("folder/a.ravelin"));
        designer.click(Cell{0, 0});
        QVERIFY(QDir().rename(elsewhere.filePath("folder"), elsewhere.filePath("moved")));
        designer.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(designer.text("text"), "cannot be written");
        QVERIFY(designer.window.isWindowModified());
    }

    void unsavedEditsAreOfferedAtTheNextStart() {
        const Scratch survivor;
        QString path;
        {
            Designer crashed(".../...");
            path = crashed.path();
            crashed.click(Cell{1, 0});
            const QDir copies(crashed.profile.filePath("recovery"));
            QTRY_VERIFY(!QDir(copies.path()).entryList({"*.json"}).isEmpty());
            QVERIFY(Recovery::abandonedIn(copies) == nullptr);
            QVERIFY(QFile::copy(copies.entryInfoList({"*.json"})[0].filePath(),
                                survivor.filePath("copy.json")));
        }
        Player player;
        QVERIFY(QFile::copy(survivor.filePath("copy.json"),
                            Profile(player.profile.path()).recoveryFolder().filePath("copy.json")));
        player.window.offerRecovery();
        player.settle();
        player.click("recover");
        QVERIFY(player.window.designer()->model().level().tiles == tilesOf(".#./..."));
        QVERIFY(player.window.isWindowModified());
    }

    void changeOnDiskOffersAReloadThatCanBeUndone() {
        Designer designer(".../...");
        designer.click(Cell{0, 0});
        for (const char* picture : {"S#E/XXX", "E#S"}) {
            saveLevel(designer.path(), levelOf(picture));
            QTRY_VERIFY(shown(designer.window, "reload") != nullptr);
            designer.settle();
            designer.click("reload");
            QCOMPARE(designer.picture(), picture);
            QVERIFY(!designer.window.isWindowModified());
        }
        designer.model().history().setIndex(1);
        QCOMPARE(designer.picture(), "#../...");
    }

    void aQuestionDoesNotOutliveItsDesigner() {
        Designer designer("S#E");
        saveLevel(designer.path(), levelOf("S##E"));
        QTRY_VERIFY(shown(designer.window, "reload") != nullptr);
        designer.window.showMenu();
        QTRY_VERIFY(designer.window.findChild<Sheet*>() == nullptr);
    }

    void importMapsSymbolsBesideAPreviewAndRemembersThem() {
        Designer designer;
        const QByteArray typed = "a b c\n. . .";
        const QString path = designer.profile.write("theirs.txt", typed);
        drop(designer, path);
        QVERIFY(!shown(designer.window, "accept")->isEnabled());
        const QImage before = shown<QLabel>(designer.window, "preview")->pixmap().toImage();
        pick(designer, "symbol a", "Start");
        pick(designer, "symbol b", "Path");
        pick(designer, "symbol c", "End");
        pick(designer, "symbol .", "Buildable");
        QVERIFY(shown<QLabel>(designer.window, "preview")->pixmap().toImage() != before);
        QCOMPARE(designer.text("verdict"), "This can be played.");
        designer.click("accept");
        QCOMPARE(designer.picture(), "S#E/XXX");

        designer.click(Cell{0, 1});
        designer.press(Qt::Key_S, Qt::ControlModifier);
        designer.answerFileDialog("ours");
        QCOMPARE(readFile(path), typed);
        QVERIFY(QFile::exists(designer.profile.filePath("levels/ours.ravelin")));

        QApplication::clipboard()->setText("c b b a");
        designer.point(Cell{0, 0});
        designer.press(Qt::Key_V, Qt::ControlModifier);
        designer.click("accept");
        QCOMPARE(designer.picture(), "E##S/#XX.");
    }

    void wavesComeInByFileOpen() {
        Designer designer("S#E/XXX");
        designer.press(Qt::Key_O, Qt::ControlModifier);
        designer.answerFileDialog(designer.profile.write("waves.txt", "1,spawn,3,orc,500"));
        pick(designer, "enemy orc", "Tank");
        designer.click("accept");
        QCOMPARE(toLines(designer.level().waves), std::vector<QString>{"1,spawn,3,tank,500"});
        QCOMPARE(designer.picture(), "S#E/XXX");
    }

    void badFileLeavesTheOpenLevelAlone() {
        Designer designer("S#E");
        drop(designer, designer.profile.write("short.csv", "0,0,0\n0,0\n0,0,0"));
        VERIFY_CONTAINS(designer.text("text"), "short.csv:2:");
        QCOMPARE(designer.picture(), "S#E");
    }

    void aMissingTilesetIsNamedAndSavingBlanksNothing() {
        Designer designer("S#E");
        const QByteArray map =
            R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="3" height="1">
        <tileset firstgid="1" source="gone.tsx"/>
        <layer width="3" height="1"><data encoding="csv">1,2,3</data></layer></map>)";
        const QString path = designer.profile.write("theirs.tmx", map);
        const QByteArray ours = readFile(designer.path());
        designer.window.edit(path);
        designer.settle();
        VERIFY_CONTAINS(designer.text("verdict"), "gone.tsx");
        QVERIFY(!shown(designer.window, "accept")->isEnabled());
        designer.press(Qt::Key_Escape);
        designer.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), map);
        QCOMPARE(readFile(designer.path()), ours);
    }

    void exportsSayWhatTheyLeaveOut() {
        Designer designer("S#E/XXX", "1,delay,5");
        designer.command("exportCsv");
        designer.answerFileDialog("out");
        VERIFY_CONTAINS(designer.text("text"), "Left out: name, waves.");
        QCOMPARE(readFile(designer.profile.filePath("out.csv")), "4,2,5\n3,3,3\n");
        designer.click("ok");
        designer.command("picture");
        designer.answerFileDialog("out");
        QCOMPARE(QImage(designer.profile.filePath("out.png")).size(), QSize(4 * 96, 3 * 96));
    }

    void folderIsPlayedLevelAfterLevel() {
        const Scratch folder;
        Level level = levelOf("S#E/XXX");
        for (const char* name : {"1", "2"}) {
            level.name = name;
            exportLevel(folder.filePath(level.name + ".tmx"), level);
        }
        folder.write("waves.txt", "1,spawn,1,slicer,0");
        Player player;
        player.open(folder.path());
        player.press(Qt::Key_S);
        player.run(100);
        player.waitForResult();
        player.click("next");
        QCOMPARE(player.game().scenario->level().name, "2");
        QCOMPARE(player.game().player().money, Money{500});
    }
};

RAVELIN_SUITE(DesignerFilesTest)

} // namespace ravelin

#include "DesignerFilesTest.moc"
