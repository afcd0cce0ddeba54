// ravelin-screenshots FOLDER: the manual's pictures, taken from the real window.
#include "app/window/MainWindow.h"
#include "tests/fixtures/Fixtures.h"
#include "views/play/PlayScreen.h"
#include "views/theme/Theme.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

namespace ravelin {
namespace {

class Studio {
public:
    explicit Studio(const QString& folder) : m_folder(folder), m_window(m_profile.path()) {
        m_window.settings().change([](Preferences& preferences) { preferences.hasHints = false; });
        m_window.resize(1600, 900);
        m_window.showMenu();
        m_window.show();
    }

    /// Shows the busiest moment that the winning orders bring in that wave, or in a siege's minute.
    void playTo(const QString& id, int wave) {
        Timeline game(fixtures::shippedMatch(id));
        const Script script = fixtures::winningOrders(id, game.game().rules());
        const auto stage = [&] {
            return game.game().scenario->isSiege() ? game.end().value / 3600
                                                   : game.state().wavesStarted;
        };
        std::pair<std::size_t, Ticks> busiest;
        while (stage() <= wave && game.state().outcome == Outcome::Running) {
            playScript(game, script, game.end() + Ticks{30});
            busiest =
                std::max(busiest, {stage() == wave ? game.state().enemies.size() : 0, game.end()});
        }
        game.seek(busiest.second);
        saveGame(m_profile.filePath("shot.rvsave"), game);
        m_window.open(m_profile.filePath("shot.rvsave"));
        // Long enough for the note about loading to go.
        QTest::qWait(3200);
        m_window.playScreen()->loop().setPaused(false);
        for (int frame = 0; frame < 45; ++frame) {
            m_window.playScreen()->loop().advance(std::chrono::microseconds(16'667));
        }
        m_window.playScreen()->loop().setHeld(true);
    }

    void click(Cell cell) {
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, board().boxOf(cell).center());
    }

    void design(const QString& id) {
        m_window.edit(id);
        QTest::qWait(300);
        m_window.findChild<QAction*>("playtest")->trigger();
        const auto* run = m_window.findChild<QPushButton*>("runPlaytest");
        while (run->text() != u"Playtest") {
            QTest::qWait(300);
        }
        QTest::qWait(300);
    }

    /// With the first levels won, so that there are stars to show.
    void showCampaign() {
        const Campaign campaign;
        for (int stop = 0; const int stars : {3, 2, 3}) {
            Profile(m_profile.path())
                .progress()
                .add({campaign[stop++].shipped.id, Difficulty::Normal, stars, {}, {}, false});
        }
        m_window.showCampaign();
        QTest::qWait(1500);
    }

    void showSettings() {
        m_window.showMenu();
        QTest::qWait(3000);
        take("menu");
        m_window.findChild<QPushButton*>("settings")->click();
        QTest::qWait(500);
    }

    void closeSheet() {
        m_window.findChild<Sheet*>()->dismiss();
        QTest::qWait(500);
    }

    void press(Qt::Key key) { QTest::keyClick(m_window.windowHandle(), key); }

    void take(const QString& name) {
        if (!m_window.grab().save(m_folder.filePath(name + ".jpg"), nullptr, 90)) {
            qFatal("%s could not be written", qPrintable(name));
        }
    }

private:
    BoardView& board() { return m_window.playScreen()->board(); }

    QDir m_folder;
    QTemporaryDir m_profile;
    MainWindow m_window;
};

} // namespace
} // namespace ravelin

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    QApplication application(argc, argv);
    ravelin::theme::apply();
    const QString folder = QApplication::arguments().value(1, ".");
    QDir().mkpath(folder);

    ravelin::Studio studio(folder);
    studio.showSettings();
    studio.take("settings");
    studio.closeSheet();
    studio.showCampaign();
    studio.take("campaign");
    studio.playTo("mill-road", 20);
    studio.click({10, 5});
    studio.take("play");
    studio.playTo("long-meadow", 19);
    studio.press(Qt::Key_0);
    studio.take("maze");
    studio.playTo("frosthollow", 16);
    studio.take("town");
    studio.playTo("cinder-keep", 11);
    studio.take("siege");
    studio.design("mill-road");
    studio.take("designer");
    return 0;
}
