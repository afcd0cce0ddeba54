// What a well-balanced campaign must do, and where its audited levels fall short of it.
#pragma once

#include "model/workshop/LevelAudit.h"

namespace ravelin {

struct Criterion {
    /// For programs.
    QString id;
    QString claim;
    /// The levels, towers or enemies that go against it. Empty if it is met.
    QStringList exceptions;
};

/// The audits are of a whole campaign, in order.
std::vector<Criterion> judgeCampaign(std::span<const LevelAudit> audits);

/// The ids of the enemies that do not first come as a small wave of their own. It takes no games.
QStringList unannouncedEnemies(std::span<const std::shared_ptr<const Scenario>> campaign);

} // namespace ravelin
