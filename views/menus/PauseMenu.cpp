#include "views/menus/PauseMenu.h"

#include "views/play/Catalogue.h"
#include "views/theme/Focus.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>

namespace ravelin {

PauseMenu::PauseMenu(QWidget* window, const Level& level, const KeyMap& keys) : Sheet(window, 470) {
    const auto addNote = [this](const QString& text) {
        QLabel* note = newParagraph(text, "small");
        note->setAlignment(Qt::AlignCenter);
        column()->addWidget(note);
    };
    addTitle(tr("Paused"));
    if (!level.description.isEmpty()) {
        addNote(Catalogue::blurbOf(level));
    }
    column()->addWidget(newChoice("resume", tr("Resume"), {}, "main"));

    auto* grid = new QGridLayout;
    column()->addLayout(grid);
    const auto add = [=, this](const char* name, const char* picture, const QString& text,
                               void (PauseMenu::*signal)()) {
        QPushButton* button =
            newChoice(name, u' ' + text, [this, signal] { emit(this->*signal)(); });
        button->setIcon(icon(picture));
        const int place = grid->count();
        grid->addWidget(button, place / 2, place % 2);
        grid->setColumnStretch(place % 2, 1);
    };
    add("save", "save", tr("Save"), &PauseMenu::saveChosen);
    add("load", "load", tr("Load"), &PauseMenu::loadChosen);
    add("settings", "settings", tr("Settings"), &PauseMenu::settingsChosen);
    add("encyclopedia", "book", tr("Encyclopedia"), &PauseMenu::encyclopediaChosen);
    add("restart", "restart", tr("Restart"), &PauseMenu::restartChosen);
    add("campaign", "campaign", tr("Campaign"), &PauseMenu::campaignChosen);
    add("home", "home", tr("Main menu"), &PauseMenu::mainMenuChosen);
    add("quit", "quit", tr("Quit"), &PauseMenu::quitChosen);

    steerByArrows(*this);

    QStringList reminders;
    for (const Command command :
         {Command::CallWave, Command::Pause, Command::Faster, Command::Slower, Command::Upgrade,
          Command::Sell, Command::QuickSave, Command::QuickLoad}) {
        reminders << tr("%1: %2")
                         .arg(keys.text(command), KeyMap::titleOf(command))
                         .replace(u' ', QChar::Nbsp);
    }
    column()->addSpacing(6);
    addNote(reminders.join(QStringLiteral("     ")));
}

} // namespace ravelin
