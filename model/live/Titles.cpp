#include "model/live/Titles.h"

#include "model/storage/RulesFile.h"

namespace ravelin {

QString titleOf(const TowerKind& kind, Grade grade) {
    const QString& own = kind.stats(grade).name;
    return own.isEmpty() ? titleOf(kind) : translated(own);
}

QString titleOf(const Level& level) {
    return level.name.isEmpty() ? Message::tr("Untitled") : translated(level.name).simplified();
}

QString titleOf(Difficulty difficulty) {
    const std::array titles{Message::tr("Easy"), Message::tr("Normal"), Message::tr("Hard")};
    return titles[static_cast<std::size_t>(difficulty)];
}

QString titleOf(BotSkill skill) {
    const std::array titles{Message::tr("Novice"), Message::tr("Average"), Message::tr("Expert")};
    return titles[static_cast<std::size_t>(skill)];
}

QString titleOf(LevelStyle style) {
    const std::array titles{Message::tr("Road"), Message::tr("Maze"), Message::tr("Town"),
                            Message::tr("Siege")};
    return titles[static_cast<std::size_t>(style)];
}

bool isBoss(const EnemyKind& kind) {
    return kind.lives >= Lives{8} || kind.health >= Health{2000};
}

LevelStyle styleOf(const Level& level) {
    if (level.mode == Mode::Siege) {
        return LevelStyle::Siege;
    }
    const bool isMaze =
        level.routes.empty() && std::ranges::count(level.tiles.values(), Tile::Field) > 0;
    return level.town ? LevelStyle::Town : isMaze ? LevelStyle::Maze : LevelStyle::Road;
}

QString summaryOf(const Level& level) {
    QString style = titleOf(styleOf(level));
    if (level.mode == Mode::Siege) {
        return style;
    }
    const auto waves = level.waves.waves.empty() ? rulesFrom(level.rules).waves.waves.size()
                                                 : level.waves.waves.size();
    return Message::tr("%1 · %Ln wave(s)", nullptr, static_cast<int>(waves)).arg(style);
}

Ticks clockOf(const Timeline& timeline) {
    const std::vector<GivenOrder>& orders = timeline.history().orders;
    const auto call = std::ranges::find_if(orders, [](const GivenOrder& given) {
        return std::holds_alternative<order::CallWave>(given.order);
    });
    const Ticks begun = call != orders.end() ? call->tick : timeline.start();
    return timeline.state().wavesStarted > 0 ? std::max(timeline.state().tick - begun, Ticks{})
                                             : Ticks{};
}

QString clockText(Ticks time) {
    const std::int64_t seconds = time.value / ticksPerSecond;
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
}

} // namespace ravelin
