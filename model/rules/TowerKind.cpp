#include "model/rules/TowerKind.h"

namespace ravelin {

std::vector<Grade> TowerKind::gradesAfter(Grade grade) const {
    if (grade + 1 < levelCount()) {
        return {grade + 1};
    }
    std::vector<Grade> grades;
    for (Grade next = levelCount(); !isSpecialised(grade) && next < gradeCount(); ++next) {
        grades.push_back(next);
    }
    return grades;
}

QString TowerKind::flaw() const {
    constexpr std::size_t mostLevels = 10;
    constexpr std::size_t mostSpecialisations = 2;
    if (levels.empty() || levels.size() > mostLevels) {
        return Message::tr("a tower has from 1 to %1 levels").arg(mostLevels);
    }
    if (specialisations.size() > mostSpecialisations) {
        return Message::tr("a tower has at most %1 specialisations").arg(mostSpecialisations);
    }
    return flawOfId(id).isEmpty() ? flawOfLook(look, LookOf::Tower) : flawOfId(id);
}

} // namespace ravelin
