#include "model/storage/SaveFile.h"

#include "model/base/NodeReader.h"
#include "model/base/NodeWriter.h"
#include "model/history/Script.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"

namespace ravelin {
namespace {

/// Up to so many, a save's own enemies stay readable in its tree.
constexpr std::size_t mostReadableEnemies = 1000;

const Format& gameFormat() {
    // Version 2 may pack enemies, and leaves all else as it was.
    static const Format format{QStringLiteral("ravelin-game"), {[](Node& /*tree*/) {}}};
    return format;
}

SaveSummary summaryOf(const Timeline& timeline, const QString& name, const QByteArray& thumbnail) {
    const Game& game = timeline.latest().game();
    const Scenario& scenario = *game.scenario;
    return {name,
            scenario.level().name,
            game.state.wavesStarted,
            scenario.isSiege() ? 0 : scenario.waveCount(),
            game.player().lives,
            game.player().money,
            game.state.outcome,
            timeline.history().rewinds,
            thumbnail};
}

/// A history with its orders as the lines of an orders file.
struct StoredHistory {
    std::vector<QString> orders;
    std::vector<Snapshot> snapshots;
    std::vector<Sample> samples;
    int rewinds = 0;

    static constexpr auto fields() {
        return std::tuple{field("orders", &StoredHistory::orders),
                          field("snapshots", &StoredHistory::snapshots).required(),
                          field("samples", &StoredHistory::samples),
                          amountField("rewinds", &StoredHistory::rewinds)};
    }
};

StoredHistory historyFrom(const Node& node, const KindNames& kinds) {
    // An empty snapshot takes a few bytes in a file, and a hundred times that in memory.
    constexpr std::size_t mostSnapshots = 10'000;
    const auto* snapshots = node["snapshots"].as<Node::List>();
    if (snapshots != nullptr && snapshots->size() > mostSnapshots) {
        throw FileError(Message::tr("the game's history does not fit the game"));
    }
    return fromNode<StoredHistory>(node, kinds);
}

std::vector<GivenOrder> ordersFrom(const std::vector<QString>& lines, const RuleSet& rules) {
    std::vector<GivenOrder> orders;
    for (const ScriptLine& line :
         readScript(QStringList(lines.begin(), lines.end()).join(u'\n'), rules)) {
        if (const auto* complaint = std::get_if<QString>(&line.order)) {
            throw FileError(*complaint);
        }
        orders.push_back({line.tick, std::get<Order>(line.order)});
    }
    return orders;
}

} // namespace

bool isSavePath(const QString& path) {
    return path.endsWith(u".rvsave", Qt::CaseInsensitive);
}

bool isReplayPath(const QString& path) {
    return path.endsWith(u".rvreplay", Qt::CaseInsensitive);
}

Node treeOf(const Timeline& timeline, const QString& name, const QByteArray& thumbnail) {
    const Snapshot latest = Snapshot::of(timeline.latest(), mostReadableEnemies);
    const Scenario& scenario = *timeline.game().scenario;
    const History& history = timeline.history();
    StoredHistory stored{{}, history.snapshots, history.samples, history.rewinds};
    for (const GivenOrder& given : history.orders) {
        stored.orders.push_back(lineOf(given, scenario.rules()));
    }
    const KindNames kinds = scenario.rules().kindNames();
    Node tree;
    tree.set("summary", toNode(summaryOf(timeline, name, thumbnail)));
    tree.set("level", treeOf(scenario.level()));
    tree.set("rules", treeOf(scenario.rules()));
    tree.set("difficulty", toNode(scenario.difficulty()));
    tree.set("state", toNode(latest.state, kinds));
    if (latest.packedEnemies) {
        tree.set("packedEnemies", toNode(latest.packedEnemies));
    }
    tree.set("opponent", toNode(latest.opponent));
    tree.set("history", toNode(stored, kinds));
    return gameFormat().stamp(std::move(tree));
}

Timeline timelineFrom(Node tree) {
    tree = gameFormat().open(std::move(tree));
    const auto scenario =
        std::make_shared<const Scenario>(levelFrom(tree.take("level")), rulesFrom(tree["rules"]),
                                         fromNode<Difficulty>(tree["difficulty"]));
    const KindNames kinds = scenario->rules().kindNames();
    Snapshot latest{fromNode<State>(tree["state"], kinds), {}, {}, {}};
    if (!tree["packedEnemies"].isNull()) {
        latest.packedEnemies = fromNode<PackedEnemies>(tree["packedEnemies"]);
    }
    if (!tree["opponent"].isNull()) {
        latest.opponent = fromNode<Opponent>(tree["opponent"]);
    }
    auto stored = historyFrom(tree["history"], kinds);
    return {latest.resume(scenario),
            {ordersFrom(stored.orders, scenario->rules()), std::move(stored.snapshots),
             std::move(stored.samples), stored.rewinds}};
}

void saveGame(const QString& path, const Timeline& timeline, const QString& name,
              const QByteArray& thumbnail) {
    std::optional<Timeline> cut;
    if (timeline.isWoundBack() && !isReplayPath(path)) {
        cut.emplace(timeline).cutHere();
    }
    inFile(path,
           [&] { writeFile(path, encodeBinary(treeOf(cut ? *cut : timeline, name, thumbnail))); });
}

Timeline loadGame(const QString& path) {
    Timeline timeline = inFile(path, [&] { return timelineFrom(loadSaveTree(path)); });
    if (isReplayPath(path)) {
        timeline.seek(timeline.start());
    }
    return timeline;
}

SaveSummary loadSummary(const QString& path) {
    return inFile(path, [&] {
        const Node head = gameFormat().open(decodeBinary(*openFile(path), "summary"));
        return fromNode<SaveSummary>(head["summary"]);
    });
}

void verifySave(const QString& path) {
    inFile(path, [&] {
        verifyBinary(*openFile(path));
        // Each of these three has a version of its own. The history, which is the bulk, comes
        // later.
        Node head = gameFormat().open(decodeBinary(*openFile(path), "rules"));
        levelFrom(head.take("level"));
        rulesFrom(head["rules"]);
    });
}

Node loadSaveTree(const QString& path) {
    return inFile(path, [&] { return decodeBinary(*openFile(path)); });
}

} // namespace ravelin
