// How long the window is deaf after each thing that a player does outside the board.
#include "app/window/MainWindow.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPixmapCache>
#include <QTemporaryDir>
#include <QThread>

namespace ravelin::bench {
namespace {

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
        return medianOf(3, [&] {
            longestTurnAfter(prepare);
            QPixmapCache::clear();
            return longestTurnAfter(act);
        });
    }

    QTemporaryDir profile;
    MainWindow window;

private:
    static double longestTurnAfter(const std::function<void()>& act) {
        double longest = wallMillisecondsOf(act);
        for (const QDeadlineTimer end(900); !end.hasExpired(); QThread::msleep(1)) {
            longest = std::max(longest, wallMillisecondsOf([] {
                                   QApplication::processEvents();
                                   QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                               }));
        }
        return longest;
    }
};

QString lateSaveIn(const QTemporaryDir& folder) {
    constexpr Ticks twentyMinutes = ticksIn(oneSecond * 1200);
    saveGame(folder.filePath("late.rvsave"), fixtures::playedUntil("mill-road", twentyMinutes));
    return folder.filePath("late.rvsave");
}

Comparison compareCampaignMap() {
    Visit visit;
    return {Visit::stallOf([&] { visit.window.showMenu(); }, [&] { visit.press("campaign"); }),
            immediate};
}

Comparison compareOpeningALevel() {
    Visit visit;
    return {Visit::stallOf([&] { visit.window.showCampaign(); }, [&] { visit.press("play"); }),
            immediate};
}

Comparison compareSaveList(int saves) {
    Visit visit;
    const SaveFolder folder = Profile(visit.profile.path()).saves();
    visit.window.open(lateSaveIn(visit.profile));
    emit visit.window.playScreen()->quickSaveRequested();
    visit.window.playScreen()->archivist().finishWriting();
    for (int copy = 1; copy < saves; ++copy) {
        QFile::copy(folder.pathOf(SaveFolder::Slot::Quick), folder.pathOf(SaveFolder::Slot::New));
    }
    const auto prepare = [&] {
        qDeleteAll(visit.window.findChildren<Sheet*>());
        visit.window.showMenu();
    };
    return {Visit::stallOf(prepare, [&] { visit.press("load"); }), immediate};
}

Comparison compareQuickSave() {
    Visit visit;
    visit.window.open(lateSaveIn(visit.profile));
    return {Visit::stallOf([] {}, [&] { emit visit.window.playScreen()->quickSaveRequested(); }),
            oneFrame};
}

} // namespace

std::vector<Row> menuRows() {
    return {{"open-map", compareCampaignMap},
            {"open-level", compareOpeningALevel},
            {"list-200", [] { return compareSaveList(200); }},
            {"list-2000", [] { return compareSaveList(2000); }},
            {"quick-save", compareQuickSave}};
}

} // namespace ravelin::bench
