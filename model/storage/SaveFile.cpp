#include "model/storage/SaveFile.h"

#include "model/base/NodeReader.h"
#include "model/base/NodeWriter.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"

namespace ravelin {
namespace {

const Format& saveFormat() {
    static const Format format{QStringLiteral("ravelin-save"), {}};
    return format;
}

SaveSummary summaryOf(const Game& game, const QString& name, const QByteArray& thumbnail) {
    const Scenario& scenario = *game.scenario;
    return {name,
            scenario.level().name,
            game.state.wavesStarted,
            scenario.isSiege() ? 0 : scenario.waveCount(),
            game.player().lives,
            game.player().money,
            thumbnail};
}

} // namespace

bool isSavePath(const QString& path) {
    return path.endsWith(u".rvsave", Qt::CaseInsensitive);
}

Node treeOf(const Match& match, const QString& name, const QByteArray& thumbnail) {
    const Scenario& scenario = *match.game().scenario;
    Node tree;
    tree.set("summary", toNode(summaryOf(match.game(), name, thumbnail)));
    tree.set("level", treeOf(scenario.level()));
    tree.set("rules", treeOf(scenario.rules()));
    tree.set("difficulty", toNode(scenario.difficulty()));
    tree.set("state", toNode(match.state(), scenario.rules().kindNames()));
    if (match.opponent()) {
        tree.set("opponent", toNode(*match.opponent()));
    }
    return saveFormat().stamp(std::move(tree));
}

Match matchFrom(Node tree) {
    tree = saveFormat().open(std::move(tree));
    auto scenario =
        std::make_shared<const Scenario>(levelFrom(tree.take("level")), rulesFrom(tree["rules"]),
                                         fromNode<Difficulty>(tree["difficulty"]));
    auto state = fromNode<State>(tree["state"], scenario->rules().kindNames());
    std::optional<Opponent> opponent;
    if (scenario->isSiege()) {
        opponent = fromNode<Opponent>(tree["opponent"]);
    }
    return {resumeGame(std::move(scenario), std::move(state)), opponent};
}

void saveMatch(const QString& path, const Match& match, const QString& name,
               const QByteArray& thumbnail) {
    inFile(path, [&] { writeFile(path, encodeBinary(treeOf(match, name, thumbnail))); });
}

Match loadMatch(const QString& path) {
    return inFile(path, [&] { return matchFrom(loadSaveTree(path)); });
}

SaveSummary loadSummary(const QString& path) {
    return inFile(path, [&] {
        const Node head = saveFormat().open(decodeBinary(*openFile(path), "summary"));
        return fromNode<SaveSummary>(head["summary"]);
    });
}

Node loadSaveTree(const QString& path) {
    return inFile(path, [&] { return decodeBinary(*openFile(path)); });
}

} // namespace ravelin
