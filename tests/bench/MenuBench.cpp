// How long the window is deaf after each thing that a player does outside the board.
#include "tests/bench/MenuBench.h"

#include "app/window/MainWindow.h"
#include "tests/fixtures/Fixtures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QPixmapCache>
#include <QTemporaryDir>
#include <QThread>

namespace ravelin::bench {
namespace {

/// What feels immediate for a change of screen.
constexpr double tenthOfASecond = 100;
constexpr double oneFrame = 1000.0 / 60;

class Sitting {
public:
    Sitting() : window(profile.path()) {
        window.showMenu();
        present(window, fullHd);
        window.activateWindow();
    }

    void press(const char* name) const {
        window.findChildren<QAbstractButton*>(name).last()->click();
    }

    /// The longest turn of the event loop, from `act` until its animations are over: the median of
    /// three tries, each after `prepare`.
    static double stallOf(const std::function<void()>& prepare, const std::function<void()>& act) {
        std::array<double, 3> tries{};
        for (double& longest : tries) {
            longestTurnAfter(prepare);
            QPixmapCache::clear();
            longest = longestTurnAfter(act);
        }
        std::ranges::sort(tries);
        return tries[1];
    }

    QTemporaryDir profile;
    MainWindow window;

private:
    static double longestTurnAfter(const std::function<void()>& act) {
        QElapsedTimer turn;
        turn.start();
        act();
        qint64 longest = turn.nsecsElapsed();
        for (const QDeadlineTimer end(900); !end.hasExpired(); QThread::msleep(1)) {
            turn.start();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            longest = std::max(longest, turn.nsecsElapsed());
        }
        return static_cast<double>(longest) / 1e6;
    }
};

QString lateSaveIn(const QTemporaryDir& folder) {
    constexpr Ticks twentyMinutes = ticksIn(oneSecond * 1200);
    saveGame(folder.filePath("late.rvsave"), fixtures::playedUntil("mill-road", twentyMinutes));
    return folder.filePath("late.rvsave");
}

} // namespace

Comparison compareCampaignMap() {
    Sitting sitting;
    return {
        Sitting::stallOf([&] { sitting.window.showMenu(); }, [&] { sitting.press("campaign"); }),
        tenthOfASecond};
}

Comparison compareOpeningALevel() {
    Sitting sitting;
    return {
        Sitting::stallOf([&] { sitting.window.showCampaign(); }, [&] { sitting.press("play"); }),
        tenthOfASecond};
}

Comparison compareSaveList(int saves) {
    Sitting sitting;
    const SaveFolder folder = Profile(sitting.profile.path()).saves();
    sitting.window.open(lateSaveIn(sitting.profile));
    emit sitting.window.playScreen()->quickSaveRequested();
    for (int copy = 1; copy < saves; ++copy) {
        QFile::copy(folder.pathOf(SaveFolder::Slot::Quick), folder.pathOf(SaveFolder::Slot::New));
    }
    const auto prepare = [&] {
        qDeleteAll(sitting.window.findChildren<Sheet*>());
        sitting.window.showMenu();
    };
    return {Sitting::stallOf(prepare, [&] { sitting.press("load"); }), tenthOfASecond};
}

Comparison compareQuickSave() {
    Sitting sitting;
    sitting.window.open(lateSaveIn(sitting.profile));
    return {
        Sitting::stallOf([] {}, [&] { emit sitting.window.playScreen()->quickSaveRequested(); }),
        oneFrame};
}

} // namespace ravelin::bench
