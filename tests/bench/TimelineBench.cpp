// Games that have gone on for long: playing, seeking, saving and loading them.
#include "model/storage/SaveFile.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"
#include "views/play/PlayScreen.h"

#include <QTemporaryDir>

namespace ravelin::bench {
namespace {

/// Horde with its last wave on the map, and any other level at its end.
Timeline lateIn(const QString& levelId) {
    constexpr Ticks hordesHeight{28'500};
    return fixtures::playedUntil(levelId,
                                 levelId == u"horde" ? hordesHeight : Ticks{limits::total});
}

} // namespace

Comparison compareHordeFrame() {
    constexpr int frames = 600;
    constexpr std::chrono::nanoseconds frameTime(std::nano::den / 60 + 1);
    PlayScreen screen(lateIn("horde"), PlayScreen::Opening::AtOnce);
    screen.loop().setPaused(true);
    present(screen, fullHd);
    screen.loop().setPaused(false);
    // The same ten seconds cannot be repeated, so each frame is timed. The first second bakes art.
    std::vector<double> times;
    for (int frame = -ticksPerSecond; frame < frames; ++frame) {
        const std::clock_t start = std::clock();
        screen.loop().advance(frameTime);
        screen.board().viewport()->repaint();
        if (frame >= 0) {
            times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        if (screen.model().state().enemies.size() <= 10'000) {
            qFatal("the horde has thinned out");
        }
    }
    std::ranges::sort(times);
    return {times[frames * 99 / 100], oneFrame};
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

} // namespace ravelin::bench
