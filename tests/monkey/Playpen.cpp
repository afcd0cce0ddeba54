#include "tests/monkey/Playpen.h"

#include "model/exchange/Export.h"
#include "model/live/Profile.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "tests/fixtures/Fixtures.h"
#include "tests/fixtures/Markup.h"

#include <QDir>

#include <ranges>

namespace ravelin {
namespace {

using namespace fixtures;

/// With one tower, to the end or for so many ticks.
Timeline gameWith(Lives lives, Ticks length = Ticks{100'000}) {
    Level level = markedLevel(Template::Road);
    level.lives = lives;
    Timeline timeline(matchOf(level, rulesFrom(level.rules)));
    level.tiles.bounds().forEach([&](Cell cell) {
        if (timeline.state().towers.empty()) {
            timeline.give(order::Build{{}, cell});
        }
    });
    timeline.give(order::CallWave{});
    while (timeline.state().outcome == Outcome::Running && timeline.end() < length) {
        timeline.tick();
    }
    return timeline;
}

} // namespace

Playpen::Playpen() {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, m_folder.path().toLocal8Bit());
    }
    if (!m_folder.isValid() || !QDir::setCurrent(m_folder.path())) {
        qFatal("There is no temporary folder.");
    }
    // A small laptop's screen, which leaves a choice of scales.
    writeFile("screen.json", R"({"screens": [{"name": "laptop", "width": 1366, "height": 768}]})");
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screen.json");
}

QString Playpen::path(const QString& name) const {
    const QString folder = name.endsWith(u".rvsave")     ? profile() + "/saves"
                           : name.endsWith(u".rvreplay") ? profile() + "/replays"
                                                         : m_folder.filePath("files");
    QDir().mkpath(folder);
    return QDir(folder).filePath(markup + u' ' + name);
}

QStringList Playpen::names() const {
    return m_files | std::views::keys | std::ranges::to<QStringList>();
}

void Playpen::addLevels() {
    using enum Template;
    for (const auto& [name, kind] : {std::pair{"road.ravelin", Road},
                                     {"maze.ravelin", Maze},
                                     {"town.ravelin", Town},
                                     {"siege.ravelin", Siege}}) {
        m_files[name] = encodeJson(treeOf(markedLevel(kind)));
    }
    m_files["hopeless.ravelin"] =
        encodeJson(treeOf(levelOf("S########E/.X.X.X.X..", "1,spawn,40,tank,200")));
    m_files["damaged.ravelin"] = "{\"" + markup.toUtf8() + "\": 1}";
    m_files["foreign.csv"] = "S,#,#,E\n" + markup.toUtf8() + ",X,X,?";
    m_files["waves.txt"] = "1,spawn,3,basic,500\n2,spawn,2," + markup.toUtf8() + ",500";
    m_files["own.rules.json"] = R"({"extends": "slicer", "lives": 2})";
}

void Playpen::addGames() {
    const Timeline won = gameWith(Lives{500});
    for (const auto& [name, game] : {std::pair{"won.rvsave", won},
                                     {"won.rvreplay", won},
                                     {"lost.rvsave", gameWith(Lives{1})},
                                     {"running.rvsave", gameWith(Lives{5}, Ticks{120})}}) {
        saveGame(path(name), game, markup);
        m_files[name] = readFile(path(name));
    }
    m_files["damaged.rvsave"] = m_files["won.rvsave"].left(100);
}

void Playpen::restock() {
    if (m_files.empty()) {
        addLevels();
        addGames();
    }
    for (const auto& [name, bytes] : m_files) {
        if (!QFile::exists(path(name)) || readFile(path(name)) != bytes) {
            writeFile(path(name), bytes);
        }
    }
}

} // namespace ravelin
