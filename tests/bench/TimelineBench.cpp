// Games that have gone on for long: seeking in, saving and loading them.
#include "model/storage/SaveFile.h"
#include "model/workshop/Shaping.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"

#include <QTemporaryDir>

namespace ravelin::bench {
namespace {

/// Horde with its last wave on the map, and any other level at its end.
Timeline lateIn(const QString& levelId) {
    constexpr Ticks hordesHeight{28'500};
    return fixtures::playedUntil(levelId,
                                 levelId == u"horde" ? hordesHeight : Ticks{limits::total});
}

Comparison compareSeek(const QString& levelId) {
    Timeline timeline = lateIn(levelId);
    Random random(1);
    return {millisecondsOf([&] {
                timeline.seek(Ticks{random.between<std::int64_t>(0, timeline.end().value)});
            }),
            oneFrame};
}

Comparison compareSave(const QString& levelId) {
    const Timeline timeline = lateIn(levelId);
    const QTemporaryDir folder;
    return {millisecondsOf([&] { saveGame(folder.filePath("a.rvsave"), timeline); }), oneFrame};
}

Comparison compareLoad(const QString& levelId) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.rvsave");
    saveGame(path, lateIn(levelId));
    return {millisecondsOf([&] { loadGame(path); }), immediate};
}

/// One of the steps in which the window goes through a seek.
Comparison compareSeekStep() {
    Timeline timeline = lateIn("horde");
    Random random(1);
    Ticks sought;
    return {millisecondsOf([&] {
                if (timeline.approach(sought)) {
                    sought =
                        Ticks{random.between(timeline.end().value * 3 / 4, timeline.end().value)};
                }
            }),
            oneFrame};
}

/// A wall across the route of an open map, built in one pause while walkers are under way.
Timeline afterManyBuilds(int side) {
    constexpr int builds = 130;
    Level level = levelFromTemplate(Template::Maze, side, side);
    level.money = Money{limits::amount};
    Timeline timeline(fixtures::matchOf(level, fixtures::rulesWith({})));
    playScript(timeline, {}, Ticks{600});
    for (int built = 0; built < builds; ++built) {
        if (timeline.give(order::Build{{0}, {side / 8, (side - builds) / 2 + built}})) {
            qFatal("the order was refused");
        }
    }
    return timeline;
}

Comparison compareSeekPastBuilds(int side) {
    Timeline timeline = afterManyBuilds(side);
    const Ticks built = timeline.end();
    playScript(timeline, {}, built + Ticks{30});
    const double both = millisecondsOf([&] {
        for (const Ticks tick : {built - Ticks{10}, built + Ticks{10}}) {
            timeline.seek(tick);
            timeline.game().terrain->field(Side::Rival);
        }
    });
    return {both / 2, oneFrame};
}

Comparison compareTakingBack(int side) {
    Timeline timeline = afterManyBuilds(side);
    return {millisecondsOnThisThread([&] {
                timeline.takeBack();
                timeline.game().terrain->field(Side::Rival);
            }),
            oneFrame};
}

} // namespace

std::vector<Row> timelineRows() {
    return {{"seek", [] { return compareSeek("mill-road"); }},
            {"save", [] { return compareSave("mill-road"); }},
            {"load", [] { return compareLoad("mill-road"); }},
            {"seek-horde", [] { return compareSeek("horde"); }},
            {"seek-horde-step", compareSeekStep},
            {"save-horde", [] { return compareSave("horde"); }},
            {"load-horde", [] { return compareLoad("horde"); }},
            {"seek-1024", [] { return compareSeekPastBuilds(1024); }},
            {"seek-2048", [] { return compareSeekPastBuilds(2048); }},
            {"take-back-2048", [] { return compareTakingBack(2048); }}};
}

} // namespace ravelin::bench
