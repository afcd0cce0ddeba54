// Faults that other games and editors have shipped, where no other suite has them.
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "tests/runner/Designer.h"
#include "views/play/Catalogue.h"
#include "views/play/OfferCard.h"

#include <ranges>
#include <set>

namespace ravelin {

class PitfallsTest : public QObject {
    Q_OBJECT

    /// How many pixels differ by more than a tenth of the way from black to white, once in grey.
    static int pixelsApartInGrey(const QImage& first, const QImage& second) {
        int count = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                count +=
                    std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 25 ? 1 : 0;
            }
        }
        return count;
    }

    /// A siege with one troop and one tower of the player's, after `change`, at 48 pixels a cell.
    static QImage siegePicture(const std::function<void(State&)>& change) {
        Level level = levelOf("S######E/XXXXXXXX");
        level.mode = Mode::Siege;
        Match match = matchOf(level, rulesWith({}));
        const Cell pad =
            match.game().scenario->isOnHalfOf(Side::Player, {1, 1}) ? Cell{1, 1} : Cell{6, 1};
        play(match, QString("0,build,rapid,%1,1\n0,send,basic,1").arg(pad.x), 90);
        Snapshot snapshot = Snapshot::of(match);
        change(snapshot.state);
        GameModel model{Timeline(snapshot.resume(match.game().scenario))};
        QImage picture(8 * 48, 2 * 48, QImage::Format_RGB32);
        BoardScene(model).paintInto(picture, {48, {}});
        return picture;
    }

private slots:
    void everyTowerFiresAsOftenAsItsCardSays() {
        const RuleSet rules = rulesWith(R"("money": 900000, "enemies": [
        {"id": "walker", "health": 900000000, "speed": 0.1},
        {"id": "flyer", "health": 900000000, "speed": 0.1, "flies": true}])");
        // Some of each are always beside the tower.
        const Level level =
            levelOf("S########E/XXXXXXXXXX",
                    QString("1,spawn,1,walker,0\n1,spawn,1,flyer,0\n1,delay,5000\n").repeated(12));
        int tried = 0;
        for (const TowerKind& kind : rules.towers) {
            for (Grade grade = 0; grade < kind.gradeCount(); ++grade) {
                const std::vector<StatLine> card = Catalogue::statsOf(kind.stats(grade));
                const auto rate = std::ranges::find(card, "Shots / s", &StatLine::label);
                if (rate == card.end()) {
                    continue;
                }
                QString orders = "0,build," + kind.id + ",0,1\n";
                orders +=
                    QString("0,upgrade,0,1\n").repeated(std::min(grade, kind.levelCount() - 1));
                if (kind.isSpecialised(grade)) {
                    orders += QString("0,specialise,0,1,%1").arg(grade - kind.levelCount() + 1);
                }
                Match match = matchOf(level, rules);
                const auto shots =
                    play(match, orders, 60 * ticksPerSecond).ticksOf(Event::Type::Shot) |
                    std::ranges::to<std::set>();
                // One shot either way, and the card's rounding to hundredths.
                QVERIFY2(
                    std::abs(static_cast<double>(shots.size()) - 60 * rate->text.toDouble()) <= 1.3,
                    qPrintable(QString("%1: %2 shots").arg(orders, QString::number(shots.size()))));
                ++tried;
            }
        }
        QCOMPARE_GE(tried, 20);
    }

    void withNoSoundDeviceTheGameRunsOn() {
        Player player;
        qputenv("PULSE_SERVER", "unix:" + player.profile.filePath("none").toLocal8Bit());
        player.window.sound().open();
        player.open("mill-road");
        player.press(Qt::Key_S);
        player.screen().loop().setPaused(false);
        QTRY_COMPARE_GE(player.state().tick.value, 30);
        QCOMPARE(player.window.sound().mood(), Mood::Battle);
        player.run(99'000);
        player.waitForResult();
    }

    void sidesAndStatesDifferInGrey() {
        constexpr int plainToSee = 30;
        constexpr int thinBar = 12;
        const QImage usual = siegePicture([](State&) {});
        const auto wound = [](State& state) { state.enemies[0].health = Health{1}; };
        QCOMPARE_GT(pixelsApartInGrey(usual, siegePicture(wound)), thinBar);
        const std::map<QString, std::function<void(State&)>> changes{
            {"troop's side", [](State& state) { state.enemies[0].side = Side::Rival; }},
            {"tower's side",
             [](State& state) {
                 std::ranges::find(state.towers, Side::Player, &Tower::side)->side = Side::Rival;
             }},
            {"slowed", [](State& state) { state.enemies[0].slow = {Percent{50}, Ticks{999}}; }},
            {"exposed",
             [](State& state) { state.enemies[0].exposure = {Percent{50}, Ticks{999}}; }}};
        QStringList alike;
        for (const auto& [name, change] : changes) {
            if (const int apart = pixelsApartInGrey(usual, siegePicture(change));
                apart <= plainToSee) {
                alike << name + ": " + QString::number(apart);
            }
        }
        QVERIFY2(alike.isEmpty(), qPrintable(alike.join(", ")));
        Player player;
        player.open("mill-road");
        auto* card = shown<OfferCard>(player.window, "rapid");
        const QImage affordable = card->grab().toImage();
        card->setAvailability(false);
        QCOMPARE_GT(pixelsApartInGrey(affordable, card->grab().toImage()), plainToSee);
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

    void aQuestionDoesNotOutliveItsDesigner() {
        Designer designer("S#E");
        saveLevel(designer.path(), levelOf("S##E"));
        QTRY_VERIFY(shown(designer.window, "reload") != nullptr);
        designer.window.showMenu();
        QTRY_VERIFY(designer.window.findChild<Sheet*>() == nullptr);
    }

    void aSheetsDropDownLetsNoShortcutThrough() {
        Designer designer("S#E");
        designer.command("settings");
        designer.click("mode");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keySequence(QApplication::activePopupWidget()->windowHandle(), QKeySequence::Close);
        QVERIFY(designer.window.designer() != nullptr);
    }

    void aLayerIsNotInflatedPastItsSize() {
        // Only a reader that went on to the end would find that the stream is cut short.
        const QByteArray bomb = qCompress(QByteArray(1 << 24, '\0')).sliced(4).chopped(9);
        const Scratch folder;
        const QString path = folder.write(
            "bomb.tmx",
            R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="3" height="2">
        <layer width="3" height="2"><data encoding="base64" compression="zlib">)" +
                bomb.toBase64() + "</data></layer></map>");
        VERIFY_CONTAINS(errorOf([&] { Import::ofFile(path, {}); }), "not the 6 tiles");
    }
};
RAVELIN_SUITE(PitfallsTest)

} // namespace ravelin

#include "PitfallsTest.moc"
