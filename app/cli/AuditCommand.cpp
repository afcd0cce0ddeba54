// The command that measures the campaign's balance and prints its table.
#include "app/cli/Progress.h"
#include "model/base/NodeWriter.h"
#include "model/storage/LevelFile.h"
#include "model/workshop/CampaignCriteria.h"

namespace ravelin::cli {
namespace {

constexpr std::array columnWidths{2, 15, 5, 5, 7, 14, 8, 8, 6, 6, 5};

QString styleOf(const Scenario& scenario) {
    const Level& level = scenario.level();
    if (scenario.isSiege() || level.town) {
        return level.town ? "town" : "siege";
    }
    const bool isOpen = std::ranges::count(level.tiles.values(), Tile::Field) > 0;
    return isOpen && level.routes.empty() ? "maze" : "road";
}

/// Of the expert's game on normal, in which no wave is called early.
std::int64_t minutesOf(const LevelAudit& audit) {
    constexpr int ticksInMinute = 60 * ticksPerSecond;
    return (audit.best[1].played.value + ticksInMinute / 2) / ticksInMinute;
}

/// The lives that the expert ended with on each difficulty, which are 0 after a loss.
std::vector<std::int64_t> expertLivesOf(const LevelAudit& audit) {
    std::vector<std::int64_t> lives;
    lives.reserve(audit.best.size());
    for (const Trial& trial : audit.best) {
        lives.push_back(trial.outcome == Outcome::Won ? trial.lives.back().value : 0);
    }
    return lives;
}

QString slashed(const auto& numbers) {
    QStringList parts;
    for (const auto number : numbers) {
        parts << QString::number(number);
    }
    return parts.join(u'/');
}

Node listed(const auto& values) {
    return toNode(std::vector(values.begin(), values.end()));
}

void sayRow(const QStringList& cells) {
    QString row;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        row += "| " + cells[index].leftJustified(columnWidths[index]) + u' ';
    }
    say(row + u'|');
}

void sayHeading() {
    sayRow({"#", Cli::tr("Level"), Cli::tr("Kind"), Cli::tr("Waves"), Cli::tr("Minutes"),
            Cli::tr("Expert's lives"), Cli::tr("Average"), Cli::tr("Novice"), Cli::tr("Margin"),
            Cli::tr("Builds"), Cli::tr("Alone")});
    QStringList rule;
    for (const int width : columnWidths) {
        rule << QString(width, u'-');
    }
    sayRow(rule);
}

void sayLevel(std::size_t number, const LevelAudit& audit) {
    const Scenario& scenario = *audit.scenario;
    sayRow({QString::number(number), scenario.level().name, styleOf(scenario),
            scenario.isSiege() ? QString() : QString::number(scenario.waveCount()),
            QString::number(minutesOf(audit)), slashed(expertLivesOf(audit)),
            slashed(audit.averageWins), slashed(audit.noviceWins),
            audit.margin ? QString::number(audit.margin->value) + u'%' : QString(),
            QString::number(audit.builds),
            scenario.isSiege() ? QString() : QString::number(audit.loneWinners.size())});
}

void sayCriterion(const Criterion& criterion) {
    say(criterion.exceptions.isEmpty()
            ? Cli::tr("Met: %1").arg(criterion.claim)
            : Cli::tr("Not met: %1 Exceptions: %2")
                  .arg(criterion.claim, criterion.exceptions.join(", ")));
}

Node recordOf(const QString& id, const LevelAudit& audit) {
    return Node(Node::Record{{"id", Node(id)},
                             {"kind", Node(styleOf(*audit.scenario))},
                             {"waves", toNode(audit.scenario->waveCount())},
                             {"minutes", toNode(minutesOf(audit))},
                             {"expertLives", toNode(expertLivesOf(audit))},
                             {"averageWins", listed(audit.averageWins)},
                             {"noviceWins", listed(audit.noviceWins)},
                             {"margin", audit.margin ? toNode(*audit.margin) : Node()},
                             {"builds", toNode(audit.builds)},
                             {"loneWinners", listed(audit.loneWinners)},
                             {"suddenLosses", toNode(audit.suddenLosses)}});
}

Node recordOf(const Criterion& criterion) {
    return Node(Node::Record{{"id", Node(criterion.id)},
                             {"met", Node(criterion.exceptions.isEmpty())},
                             {"exceptions", listed(criterion.exceptions)}});
}

QStringList sourcesOf(const QCommandLineParser& given) {
    QStringList sources = given.values("level");
    if (sources.isEmpty()) {
        for (const ShippedLevel& shipped : shippedLevels()) {
            sources << (shipped.isInCampaign ? QStringList{shipped.id} : QStringList());
        }
    }
    return sources;
}

LevelAudit measure(const Scenario& scenario) {
    Progress progress;
    const QString pattern = Cli::tr("Game %1");
    return auditLevel(scenario.level(), scenario.rules(),
                      [&](const Trial& /*trial*/) { progress.count(pattern); });
}

Exit audit(const QCommandLineParser& given) {
    const QStringList sources = sourcesOf(given);
    std::vector<std::shared_ptr<const Scenario>> campaign;
    for (const QString& source : sources) {
        campaign.push_back(openLevel(source).scenario);
        if (reportPlayable(*campaign.back(), source) != Exit::Done) {
            return Exit::Negative;
        }
    }
    if (!wantsJson(given)) {
        sayHeading();
    }
    std::vector<LevelAudit> audits;
    Node::List levels;
    for (const std::shared_ptr<const Scenario>& scenario : campaign) {
        audits.push_back(measure(*scenario));
        levels.push_back(recordOf(sources[std::ssize(levels)], audits.back()));
        if (!wantsJson(given)) {
            sayLevel(audits.size(), audits.back());
        }
    }
    const std::vector<Criterion> criteria = judgeCampaign(audits);
    if (wantsJson(given)) {
        Node::List verdicts;
        for (const Criterion& criterion : criteria) {
            verdicts.push_back(recordOf(criterion));
        }
        sayJson(Node(Node::Record{{"levels", Node(levels)}, {"criteria", Node(verdicts)}}));
    } else {
        say({});
        std::ranges::for_each(criteria, sayCriterion);
    }
    const bool isMet = std::ranges::all_of(criteria, &QStringList::isEmpty, &Criterion::exceptions);
    return isMet ? Exit::Done : Exit::Negative;
}

} // namespace

Command auditCommand() {
    return {
        "audit",
        {},
        Cli::tr("Measure the campaign's balance. It takes some minutes."),
        false,
        {{"level", Cli::tr("Audit these levels as the campaign; give it once for each."), "FILE"}},
        audit};
}

} // namespace ravelin::cli
