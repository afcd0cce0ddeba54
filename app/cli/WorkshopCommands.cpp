// The commands that have bots play a level, and that make one.
#include "app/cli/Command.h"
#include "app/cli/Progress.h"
#include "model/base/NodeWriter.h"
#include "model/exchange/Export.h"
#include "model/generator/Generator.h"
#include "model/storage/SaveFile.h"
#include "model/workshop/Balancer.h"
#include "model/workshop/TrialPool.h"

namespace ravelin::cli {
namespace {

constexpr int usualGames = 60;
constexpr int mostGames = 100'000;

Node skillsOf(const PlaytestReport& report) {
    Node::List skills;
    for (const SkillReport& skill : report.skills) {
        skills.emplace_back(Node::Record{{"name", toNode(skill.skill)},
                                         {"games", toNode(skill.games)},
                                         {"wins", toNode(skill.wins)},
                                         {"typicalFall", toNode(skill.typicalFall)}});
    }
    return Node(std::move(skills));
}

void saySkills(const PlaytestReport& report) {
    for (const SkillReport& skill : report.skills) {
        const QString wins = Cli::tr("  %1 wins %2 of %3")
                                 .arg(nameOf(skill.skill), -8)
                                 .arg(skill.wins)
                                 .arg(skill.games);
        say(skill.typicalFall > 0
                ? Cli::tr("%1, and falls in about wave %2").arg(wins).arg(skill.typicalFall)
                : wins);
    }
}

Exit playtest(const QCommandLineParser& given) {
    requireGamePath(given, "proof", isReplayPath, ".rvreplay");
    const int games =
        static_cast<int>(numberOption(given, "games", 1, mostGames).value_or(usualGames));
    const std::int64_t seed = seedOption(given);
    const std::shared_ptr<const Scenario> scenario = openGivenLevel(given).scenario;
    std::vector<Trial> trials;
    if (reportPlayable(*scenario, given.positionalArguments().first()) == Exit::Done) {
        const std::vector<TrialPlan> plans = planPlaytest(*scenario, games, seed);
        const QString pattern = Cli::tr("Game %2 of %1").arg(plans.size());
        Progress progress;
        trials = *runTrials(scenario, plans,
                            {.onTrial = [&](const Trial& /*trial*/) { progress.count(pattern); }});
    }
    const PlaytestReport report = summarise(*scenario, trials);
    if (report.proof && given.isSet("proof")) {
        saveGame(given.value("proof"), replayOf(scenario, trials[*report.proof]));
    }
    std::vector<Problem> problems = scenario->problems();
    problems.append_range(report.findings);
    if (wantsJson(given)) {
        sayJson(Node(Node::Record{{"winnable", Node(report.isWinnable)},
                                  {"skills", skillsOf(report)},
                                  {"problems", listOf(problems)}}));
    } else if (scenario->isPlayable()) {
        say(report.isWinnable ? Cli::tr("Winnable") : Cli::tr("No win found"));
        saySkills(report);
        if (!report.proof && given.isSet("proof")) {
            say(Cli::tr("With no win there is no proof to write."));
        }
        sayWarnings(problems);
    }
    return report.isWinnable ? Exit::Done : Exit::Negative;
}

Exit balance(const QCommandLineParser& given) {
    const auto target = requiredChoice<Difficulty>(given, "to");
    const QString source = given.positionalArguments().first();
    requireExportable(given.positionalArguments().last());
    const std::shared_ptr<const Scenario> scenario = openGivenLevel(given).scenario;
    if (reportPlayable(*scenario, source) != Exit::Done) {
        return Exit::Negative;
    }
    const Balancing balancing = inFile(source, [&] {
        Progress progress;
        const TrialWatch watch{
            .onTrial = [&](const Trial& /*trial*/) { progress.count(Cli::tr("Game %1")); }};
        return *balanceWaves(scenario, target, [&](const auto& tried, const auto& plans) {
            return runTrials(tried, plans, watch);
        });
    });
    Level level = scenario->level();
    level.waves = balancing.waves;
    if (!wantsJson(given)) {
        say(Cli::tr("Before:"));
        saySkills(balancing.before);
        say(balancing.fits ? Cli::tr("After:") : Cli::tr("After, the nearest that was found:"));
        saySkills(balancing.after);
        if (!balancing.fits) {
            say(adviceOnMisfit());
        }
    }
    return writeLevel(given, level,
                      {{"fits", Node(balancing.fits)},
                       {"before", skillsOf(balancing.before)},
                       {"after", skillsOf(balancing.after)}});
}

Exit generate(const QCommandLineParser& given) {
    const auto style =
        given.isSet("style") ? requiredChoice<LevelStyle>(given, "style") : LevelStyle::Road;
    QSize size = usualSizeOf(style);
    if (given.isSet("size")) {
        const QStringList sides = given.value("size").toLower().replace(u'×', u'x').split(u'x');
        if (sides.size() != 2) {
            throw FileError(Cli::tr("--size is written WxH, such as 20x11"));
        }
        size = {static_cast<int>(numberIn(sides[0], "--size", 1, limits::mapSide)),
                static_cast<int>(numberIn(sides[1], "--size", 1, limits::mapSide))};
    }
    return writeLevel(given, generateLevel(style, size, seedOption(given)), {});
}

} // namespace

Command playtestCommand() {
    return {"playtest",
            {"FILE"},
            Cli::tr("Have bots of three skills play a level."),
            true,
            {{"games", Cli::tr("In all, shared among the skills; %1 unless given.").arg(usualGames),
              "N"},
             {"seed", Cli::tr("1 unless given."), "N"},
             {"proof", Cli::tr("Write the best win as a replay."), "OUT"}},
            playtest};
}

Command balanceCommand() {
    return {
        "balance",
        {"IN", "OUT"},
        Cli::tr("Rescale the waves until the bots' results fit."),
        true,
        {{"to", Cli::tr("Who should usually win: everyone, an average player, or only an expert."),
          "easy|normal|hard"}},
        balance};
}

Command generateCommand() {
    return {"generate",
            {"OUT"},
            Cli::tr("Make a level from a seed."),
            false,
            {{"style", Cli::tr("Road unless given."), "road|maze|town|siege"},
             {"size", Cli::tr("In cells."), "WxH"},
             {"seed", Cli::tr("1 unless given."), "N"}},
            generate};
}

} // namespace ravelin::cli
