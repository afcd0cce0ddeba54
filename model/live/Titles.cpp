#include "model/live/Titles.h"

namespace ravelin {

QString translated(const QString& text) {
    return QCoreApplication::translate("data", text.toUtf8().constData());
}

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

} // namespace ravelin
