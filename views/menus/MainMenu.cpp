#include "views/menus/MainMenu.h"

#include "views/menus/MenuButton.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QHBoxLayout>

namespace ravelin {

MainMenu::MainMenu(const Standing& standing, Showcase* showcase) : m_showcase(showcase) {
    setAccessibleName(tr("Main menu"));
    setMiddle(showcase);
    addWaysOn(standing);
    addTitleAndTools();
}

void MainMenu::addWaysOn(const Standing& standing) {
    const auto add = [this](MenuButton* button, Signal signal, int stretch) {
        connect(button, &MenuButton::clicked, this, signal);
        bottomRow()->addWidget(button, stretch);
        return button;
    };
    constexpr int wide = 22;
    constexpr int narrow = 10;
    bottomRow()->addStretch(1);
    MenuButton* first = nullptr;
    if (!standing.lastGame.isEmpty()) {
        first = add(new MenuButton("continue", "play", tr("Continue"), standing.lastGame),
                    &MainMenu::continueChosen, wide);
    }
    const QString journey =
        standing.stars == 0
            ? tr("Begin at %1").arg(standing.nextLevel)
            : tr("%Ln star(s) · %1", nullptr, standing.stars).arg(standing.nextLevel);
    MenuButton* campaign = add(new MenuButton("campaign", "campaign", tr("Campaign"), journey),
                               &MainMenu::campaignChosen, wide);
    first = first != nullptr && standing.isLastGameCurrent ? first : campaign;
    first->makeMain();
    setFocusProxy(first);

    bottomRow()->addSpacing(theme::px(10));
    add(new MenuButton("levels", "folder", tr("More levels")), &MainMenu::moreLevelsChosen, narrow);
    add(new MenuButton("random", "dice", tr("Random level")), &MainMenu::randomChosen, narrow);
    add(new MenuButton("designer", "designer", tr("Map designer")), &MainMenu::designerChosen,
        narrow);
    add(new MenuButton("load", "load", tr("Load a game")), &MainMenu::loadChosen, narrow);
    add(new MenuButton("replays", "replay", tr("Replays")), &MainMenu::replaysChosen, narrow);
    bottomRow()->addStretch(1);
}

void MainMenu::addTitleAndTools() {
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(newLabel(QStringLiteral("Ravelin"), "logo"));
    words->addWidget(newLabel(tr("Hold the frontier."), "quiet"));
    topRow()->addWidget(newIconLabel("ravelin", 80));
    topRow()->addSpacing(theme::px(6));
    topRow()->addLayout(words);
    topRow()->addStretch();
    const auto add = [this](const char* name, const char* picture, const QString& text,
                            Signal signal) {
        QPushButton* button = newIconTextButton(name, picture, text);
        connect(button, &QPushButton::clicked, this, signal);
        topRow()->addWidget(button);
    };
    add("encyclopedia", "book", tr("Encyclopedia"), &MainMenu::encyclopediaChosen);
    add("settings", "settings", tr("Settings"), &MainMenu::settingsChosen);
    add("help", "hint", tr("Help"), &MainMenu::helpChosen);
    add("quit", "quit", tr("Quit"), &MainMenu::quitChosen);
}

} // namespace ravelin
