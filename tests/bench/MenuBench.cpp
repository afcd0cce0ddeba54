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

class Visit {
public:
    Visit() : window(profile.path()) {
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
    Visit visit;
    return {Visit::stallOf([&] { visit.window.showMenu(); }, [&] { visit.press("campaign"); }),
            tenthOfASecond};
}

Comparison compareOpeningALevel() {
    Visit visit;
    return {Visit::stallOf([&] { visit.window.showCampaign(); }, [&] { visit.press("play"); }),
            tenthOfASecond};
}

Comparison compareSaveList(int saves) {
    Visit visit;
    const SaveFolder folder = Profile(visit.profile.path()).saves();
    visit.window.open(lateSaveIn(visit.profile));
    emit visit.window.playScreen()->quickSaveRequested();
    visit.window.playScreen()->finishWriting();
    for (int copy = 1; copy < saves; ++copy) {
        QFile::copy(folder.pathOf(SaveFolder::Slot::Quick), folder.pathOf(SaveFolder::Slot::New));
    }
    const auto prepare = [&] {
        qDeleteAll(visit.window.findChildren<Sheet*>());
        visit.window.showMenu();
    };
    return {Visit::stallOf(prepare, [&] { visit.press("load"); }), tenthOfASecond};
}

Comparison compareQuickSave() {
    Visit visit;
    visit.window.open(lateSaveIn(visit.profile));
    return {Visit::stallOf([] {}, [&] { emit visit.window.playScreen()->quickSaveRequested(); }),
            oneFrame};
}

} // namespace ravelin::bench
