#include "views/menus/DifficultyButtons.h"

#include "model/live/Titles.h"
#include "views/theme/Widgets.h"

#include <QButtonGroup>

namespace ravelin {

QList<QPushButton*> newDifficultyButtons(QObject* owner, Difficulty chosen,
                                         const std::function<void(Difficulty)>& choose) {
    auto* group = new QButtonGroup(owner);
    QList<QPushButton*> buttons;
    for (const Difficulty each : everyDifficulty) {
        QPushButton* button = newButton(namesOf(each)[std::to_underlying(each)], titleOf(each));
        button->setCheckable(true);
        button->setChecked(each == chosen);
        group->addButton(button);
        QObject::connect(button, &QPushButton::toggled, owner, [=](bool isDown) {
            if (isDown) {
                choose(each);
            }
        });
        buttons << button;
    }
    return buttons;
}

} // namespace ravelin
