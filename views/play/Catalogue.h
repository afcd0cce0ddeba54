// How towers, enemies, abilities and levels are described to the player.
#pragma once

#include "model/level/Level.h"

#include <QCoreApplication>

namespace ravelin {

struct StatLine {
    QString label;
    /// For comparing lines with one label.
    double value = 0;
    QString text;
};

class Catalogue {
    Q_DECLARE_TR_FUNCTIONS(ravelin::Catalogue)
public:
    static std::vector<StatLine> statsOf(const TowerStats& stats);
    static std::vector<StatLine> statsOf(const EnemyKind& kind, Percent strength);
    static std::vector<StatLine> statsOf(const AbilityKind& kind);
    static std::vector<StatLine> troopStatsOf(const EnemyKind& kind);

    /// For tooltips: the description as it stands in the rule set, then the numbers.
    static QString describe(const QString& description, const std::vector<StatLine>& stats);
    /// As much of its description as a card has room for.
    static QString blurbOf(const Level& level);
};

} // namespace ravelin
