#include "views/menus/PauseMenu.h"

#include "model/live/Titles.h"
#include "views/theme/Widgets.h"

#include <QVBoxLayout>

namespace ravelin {

PauseMenu::PauseMenu(QWidget* window, const Level& level) : Sheet(window, 360) {
    const auto add = [this](const char* name, const QString& text, void (PauseMenu::*signal)()) {
        QPushButton* button =
            newChoice(name, u' ' + text, [this, signal] { emit(this->*signal)(); });
        button->setIcon(icon(name));
        column()->addWidget(button);
    };
    addTitle(tr("Paused"));
    if (!level.description.isEmpty()) {
        constexpr int mostCharacters = 200;
        QLabel* about =
            newParagraph(translated(level.description).simplified().left(mostCharacters), "small");
        about->setAlignment(Qt::AlignCenter);
        column()->addWidget(about);
    }
    column()->addWidget(newChoice("resume", tr("Resume"), {}, "main"));
    add("save", tr("Save"), &PauseMenu::saveChosen);
    add("load", tr("Load"), &PauseMenu::loadChosen);
    add("restart", tr("Restart"), &PauseMenu::restartChosen);
    add("home", tr("Main menu"), &PauseMenu::mainMenuChosen);
    add("quit", tr("Quit"), &PauseMenu::quitChosen);
    QLabel* keys = newParagraph(
        tr("S calls a wave · Space pauses · K and L set the speed · U upgrades · "
           "Delete sells · Ctrl+Z takes an order back · F5 and F9 quick-save and load"),
        "small");
    keys->setAlignment(Qt::AlignCenter);
    column()->addSpacing(6);
    column()->addWidget(keys);
}

} // namespace ravelin
