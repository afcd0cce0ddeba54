// The best wins of the campaign, and the file that keeps them.
#include "model/live/Progress.h"

#include "model/storage/Files.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void theBestWinStaysAndSoDoesItsMark() {
        Progress progress;
        QVERIFY(progress.add({"a", Difficulty::Hard, 2, Lives{60}, Ticks{900}, true}));
        QVERIFY(!progress.add({"a", Difficulty::Hard, 1, Lives{9}, Ticks{5}, false}));
        QVERIFY(progress.add({"a", Difficulty::Hard, 2, Lives{60}, Ticks{800}, false}));
        QVERIFY(progress.add({"a", Difficulty::Easy, 3, Lives{100}, Ticks{800}, false}));
        const Win best = progress.best("a", Difficulty::Hard).value();
        QVERIFY(best.time == Ticks{800} && best.wasWithoutRewind);
        QCOMPARE(progress.starsOf("a"), 3);
    }

    void damagedProgressIsSetAsideAndItsTwinServes() {
        const Scratch folder;
        const ProgressFile file(folder.filePath("p"));
        file.add({"a", Difficulty::Easy, 2, {}, {}, false});
        ProgressFile(file.path()).add({"b", Difficulty::Easy, 1, {}, {}, false});
        const QByteArray cut = readFile(file.path()).chopped(3);
        writeFile(file.path(), cut);
        QCOMPARE(file.read().wins.size(), 2U);
        QCOMPARE(readFile(QDir(folder.path()).entryInfoList({"p.damaged-*"}).at(0).filePath()),
                 cut);
    }
};

RAVELIN_SUITE(ProgressTest)

} // namespace ravelin

#include "ProgressTest.moc"
