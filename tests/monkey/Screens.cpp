#include "tests/monkey/Screens.h"

#include "model/storage/Files.h"
#include "tests/fixtures/Shown.h"

#include <QAbstractButton>
#include <QAction>
#include <QTabBar>
#include <QTest>

#include <ranges>

namespace ravelin {
namespace {

using Step = Screen::Step;

/// A button in front, or else a command from the menus.
Step choose(const char* name) {
    return [name](Desktop& desktop, Hands&) {
        if (auto* button = shown<QAbstractButton>(desktop.front(), name)) {
            button->click();
        } else if (auto* action = desktop.window().findChild<QAction*>(name)) {
            action->trigger();
        }
    };
}

Step turnTo(int page) {
    return [page](Desktop& desktop, Hands&) {
        shown<QTabBar>(desktop.front())->setCurrentIndex(page);
    };
}

Step playFile(const char* name) {
    return
        [name](Desktop& desktop, Hands&) { desktop.window().open(desktop.playpen().path(name)); };
}

Step editFile(const char* name) {
    return
        [name](Desktop& desktop, Hands&) { desktop.window().edit(desktop.playpen().path(name)); };
}

/// The pad with a tower on it, or one without.
Step clickPad(bool isBuiltOn, Qt::MouseButton button) {
    return [=](Desktop& desktop, Hands& hands) {
        PlayScreen& screen = *desktop.window().playScreen();
        const Game& game = screen.model().game();
        Cell pad = game.state.towers.front().cell;
        game.terrain->tiles().bounds().forEach([&](Cell cell) {
            pad = !isBuiltOn && game.terrain->tiles()[cell] == Tile::Buildable ? cell : pad;
        });
        screen.hand().select(button == Qt::LeftButton ? std::optional(pad) : std::nullopt);
        if (button != Qt::LeftButton) {
            hands.click(screen.board().mapToGlobal(screen.board().boxOf(pad).center()), button);
        }
    };
}

void beginTutorial(Desktop& desktop, Hands& /*hands*/) {
    desktop.window().settings().change([](Preferences& to) {
        to.hasHints = to.hasBegunCampaign = true;
        to.lessonsLearnt.clear();
    });
    desktop.window().open("mill-road");
}

void changeLevel(Desktop& desktop, Hands& /*hands*/) {
    desktop.window().designer()->model().edit({}, [](Level& level) { ++level.scenerySeed; });
}

void changeFile(Desktop& desktop, Hands& /*hands*/) {
    const Playpen& playpen = desktop.playpen();
    writeFile(playpen.path("road.ravelin"), readFile(playpen.path("maze.ravelin")));
}

void killOnceCopied(Desktop& desktop, Hands& /*hands*/) {
    const QDir copies = Profile(desktop.playpen().profile()).recoveryFolder();
    if (QTest::qWaitFor([&] { return !copies.entryList({"*.json"}).isEmpty(); })) {
        desktop.restart();
    }
}

std::vector<Screen> menus() {
    const Step settings = choose("settings");
    return {
        {"main menu", {"MainMenu"}, {}},
        {"campaign map", {"CampaignMap"}, {choose("campaign")}},
        {"more levels", {"LevelShelf"}, {choose("levels")}},
        {"random level", {"GenerateSheet"}, {choose("random")}},
        {"saved games", {"LoadSheet", "Load a game"}, {choose("load")}},
        {"replays", {"LoadSheet", "Replays"}, {choose("replays")}},
        {"encyclopedia",
         {"Encyclopedia"},
         {playFile("road.ravelin"), choose("menu"), choose("encyclopedia")}},
        {"general settings", {"SettingsSheet", "language"}, {settings}},
        {"picture settings",
         {"SettingsSheet", "quality"},
         {playFile("running.rvsave"), choose("menu"), settings, turnTo(1)}},
        {"key settings", {"KeyTable"}, {settings, turnTo(2)}},
        {"help", {"HelpSheet"}, {choose("help")}},
        {"import", {"ImportSheet"}, {playFile("foreign.csv")}},
        {"error message", {"Notice", "ok"}, {playFile("damaged.ravelin")}},
    };
}

std::vector<Screen> games() {
    const Step resume = playFile("running.rvsave");
    return {
        {"tutorial", {"HintCard"}, {beginTutorial}},
        {"road game", {"GameScreen", "road game"}, {playFile("road.ravelin")}},
        {"maze game", {"GameScreen", "maze game"}, {playFile("maze.ravelin")}},
        {"town game", {"GameScreen", "town game"}, {playFile("town.ravelin")}},
        {"siege", {"GameScreen", "siege game"}, {playFile("siege.ravelin")}},
        {"shop", {"ShopDialog"}, {resume, clickPad(false, Qt::LeftButton)}},
        {"tower", {"UpgradeDialog"}, {resume, clickPad(true, Qt::LeftButton)}},
        {"cell menu", {"CellMenu"}, {resume, clickPad(false, Qt::RightButton)}},
        {"pause menu", {"PauseMenu"}, {resume, choose("menu")}},
        {"naming a save", {"SaveSheet"}, {resume, choose("menu"), choose("save")}},
        {"victory", {"ResultScreen", "Victory"}, {playFile("won.rvsave")}},
        {"defeat", {"ResultScreen", "Defeat"}, {playFile("lost.rvsave")}},
        {"replay", {"takeOver"}, {playFile("won.rvreplay")}},
    };
}

std::vector<Screen> designer() {
    const Step road = editFile("road.ravelin");
    const Step hopeless = editFile("hopeless.ravelin");
    return {
        {"designer", {"DesignBoard"}, {choose("designer")}},
        {"designing a town", {"DesignBoard", "townZone"}, {editFile("town.ravelin")}},
        {"array", {"ArrayView"}, {editFile("maze.ravelin"), choose("switchTab")}},
        {"game mode", {"DesignerScreen", "PlayScreen"}, {road, choose("play")}},
        {"new level", {"New level"}, {road, choose("new")}},
        {"properties", {"PropertiesSheet"}, {road, choose("settings")}},
        {"resizing", {"Resize the map"}, {road, choose("resize")}},
        {"filling waves", {"Fill a range of waves"}, {road, choose("growth")}},
        {"balancing", {"toNormal"}, {road, choose("balance")}},
        {"balanced waves", {"Lives, after"}, {hopeless, choose("balance"), choose("toEasy")}},
        {"file dialog", {"QFileDialog"}, {road, choose("saveAs")}},
        {"unsaved changes", {"Save the changes?"}, {road, changeLevel, choose("home")}},
        {"changed on disk", {"reload"}, {road, changeFile}},
        {"recovery", {"recover"}, {road, changeLevel, killOnceCopied}},
    };
}

} // namespace

std::vector<Screen> everyScreen() {
    return std::array{menus(), games(), designer()} | std::views::join |
           std::ranges::to<std::vector>();
}

} // namespace ravelin
