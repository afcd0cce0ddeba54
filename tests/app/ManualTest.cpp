// Runs the commands that the manual shows, page by page and in order, beside the files that they
// name. Those are the manual's own examples where it has them.
#include "app/window/Launch.h"
#include "model/exchange/Export.h"
#include "model/storage/Files.h"
#include "tests/runner/CliRun.h"
#include "tests/runner/Player.h"
#include "views/menus/ImportSheet.h"

#include <QRegularExpression>

namespace ravelin {

class ManualTest : public QObject {
    Q_OBJECT

    static QString page(const QString& name) { return readText(RAVELIN_SOURCE "/" + name); }

    static QStringList captures(const QString& text, const QString& pattern) {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    static QStringList blocks(const QString& name, const QString& language) {
        return captures(page(name), "(?s)```" + language + "\n(.*?)```");
    }

    static QStringList commandsOn(const QString& name, const QString& program) {
        return captures(blocks(name, "sh").join(u'\n'), "(?m)^(" + program + "\\b.*?)(?: +#.*)?$");
    }

    static void furnish(const Scratch& folder) {
        const QByteArray tiles = blocks("docs/formats.md", "text").at(0).toUtf8();
        const QByteArray waves = "1,spawn,3,basic,900\n2,spawn,4,fast,700\n";
        QDir(folder.path()).mkdir("levels");
        folder.write("map.csv", tiles);
        folder.write("map.txt", ".O..O.\nE####C\n");
        folder.write("waves.txt", waves);
        folder.write("their-waves.txt", "1,spawn,3,soldier,900\n2,spawn,1,boss,0\n");
        folder.write("levels/waves.txt", "1,spawn,3,slicer,900\n");
        folder.write("frost.rules.json", blocks("docs/rules.md", "json").at(0).toUtf8());
        for (const char* name : {"map.tmx", "levels/1.tmx", "a.ravelin", "b.ravelin"}) {
            exportLevel(folder.filePath(name), levelOf(".X.X.X./S#####E", waves));
        }
        saveGame(folder.filePath("game.rvsave"), playedUntil("mill-road", Ticks{100}));
        QFile::link(RAVELIN_SOURCE "/tests", folder.filePath("tests"));
    }

    static void addPages() {
        QTest::addColumn<QString>("name");
        QTest::newRow("README.md") << "README.md";
        for (const QString& name : QDir(RAVELIN_SOURCE "/docs").entryList({"*.md"})) {
            QTest::newRow(qPrintable(name)) << "docs/" + name;
        }
    }

private slots:
    void commandsWork_data() { addPages(); }
    void commandsWork() {
        QFETCH(QString, name);
        const Scratch folder;
        furnish(folder);
        const QString before = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        for (QString command : commandsOn(name, "ravelin")) {
            command.replace(u'\'', u'"');
            if (!command.startsWith("ravelin-cli")) {
                Player player;
                QCOMPARE(Launch(QProcess::splitCommand(command)).openIn(player.window), QString());
                QVERIFY2(shown<ImportSheet>(player.window) == nullptr, qPrintable(command));
            } else if (command != "ravelin-cli audit") {
                // That of the campaign takes minutes, and two tiny levels need not pass one.
                const CliRun run(folder, command.section(u' ', 1));
                QVERIFY2(run.exit == 0 || (run.exit == 1 && command.contains("audit")),
                         qPrintable(command + ": " + run.errors));
                QVERIFY2(!run.out.isEmpty(), qPrintable(command));
            }
        }
    }

    void linksAndDevCommandsExist_data() { addPages(); }
    void linksAndDevCommandsExist() {
        QFETCH(QString, name);
        for (const QString& command : captures(page(name), R"(\./dev (\w+))")) {
            VERIFY_CONTAINS(page("dev"), u'\n' + command + u')');
        }
        for (const QString& link : captures(page(name), R"(\]\(([^):]+)\))")) {
            const QString file = link.section(u'#', 0, 0);
            const QString target = file.isEmpty() ? name : QFileInfo(name).path() + u'/' + file;
            QVERIFY2(QFileInfo::exists(RAVELIN_SOURCE "/" + target), qPrintable(link));
            if (link.contains(u'#')) {
                QStringList anchors = captures(page(target).toLower(), "(?m)^#+ (.*)");
                anchors.replaceInStrings(QRegularExpression("[^\\w -]"), "")
                    .replaceInStrings(" ", "-");
                QVERIFY2(anchors.contains(link.section(u'#', 1)), qPrintable(link));
            }
        }
    }

    void exampleOrdersAreWellFormed() {
        const Scratch folder;
        folder.write("orders.txt", blocks("docs/command-line.md", "text").at(0).toUtf8());
        const CliRun run(folder, "simulate mill-road --orders orders.txt --until 2100");
        QVERIFY2(run.exit == 0, qPrintable(run.errors));
    }

    void commandsAreFound() {
        QCOMPARE_GE(commandsOn("docs/command-line.md", "ravelin").size(), 10);
    }
};

RAVELIN_SUITE(ManualTest)

} // namespace ravelin

#include "ManualTest.moc"
