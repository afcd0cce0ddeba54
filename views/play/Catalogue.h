// What the player is offered in a game, and how each offer is described.
#pragma once

#include "model/game/Scenario.h"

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
    /// The allowed towers, less those that could do nothing in this level.
    static std::vector<TowerKindId> towers(const Scenario& scenario);
    static std::vector<AbilityKindId> abilities(const Scenario& scenario);
    static std::vector<EnemyKindId> troops(const Scenario& scenario);

    /// Whether the map has ground where building changes the routes.
    static bool hasOpenField(const Scenario& scenario);

    static std::vector<StatLine> statsOf(const TowerStats& stats);
    static std::vector<StatLine> statsOf(const EnemyKind& kind, Percent strength);
    static std::vector<StatLine> statsOf(const AbilityKind& kind);
    static std::vector<StatLine> troopStatsOf(const EnemyKind& kind);

    /// For tooltips: the description as it stands in the rule set, then the numbers.
    static QString describe(const QString& description, const std::vector<StatLine>& stats);
};

} // namespace ravelin
