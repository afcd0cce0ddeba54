#include "model/bots/Project.h"

#include "model/game/Building.h"

namespace ravelin {
namespace {

/// Visits the grades that are paid for on the way.
void forEachGrade(const Project& project, const TowerKind& kind, auto&& visit) {
    const Grade first = project.isPromotion() ? project.old->grade + 1 : 0;
    for (Grade grade = first; grade < std::min(project.grade, kind.levelCount()); ++grade) {
        visit(grade);
    }
    visit(project.grade);
}

} // namespace

Money costOf(const Game& game, const Project& project) {
    const TowerKind& kind = game.rules()[project.kind];
    Money cost;
    forEachGrade(project, kind, [&](Grade grade) { cost += kind.stats(grade).price; });
    return project.isReplacement() ? cost - refundFor(game, *project.old) : cost;
}

Purchase purchaseOf(const Game& game, const Project& project) {
    Purchase purchase{{}, costOf(game, project)};
    if (project.isReplacement()) {
        purchase.orders.emplace_back(order::Sell{project.site});
    }
    Tower tower;
    tower.kind = project.kind;
    tower.cell = project.site;
    forEachGrade(project, game.rules()[project.kind], [&](Grade grade) {
        purchase.orders.push_back(grade == 0 ? order::Build{project.kind, project.site}
                                             : orderFor(game, tower, grade));
    });
    return purchase;
}

} // namespace ravelin
