// Games that have gone on for long: seeking in, saving and loading them.
#include "model/storage/SaveFile.h"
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

} // namespace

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
