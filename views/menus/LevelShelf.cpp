#include "views/menus/LevelShelf.h"

#include "views/menus/DifficultyButtons.h"
#include "views/menus/LevelCard.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>
#include <QScrollArea>

namespace ravelin {
namespace {

constexpr QSize shelfCardSize{316, 262};
constexpr int shelfGap = 14;
constexpr int shelfMargin = 24;

} // namespace

LevelShelf::LevelShelf(const Campaign& campaign, const Progress& progress,
                       const QStringList& ownLevels, Difficulty difficulty) {
    QScrollArea* scroll = newScrollArea();
    auto* page = new QVBoxLayout(scroll->widget());
    page->setContentsMargins(QMargins(1, 1, 1, 1) * theme::px(shelfMargin));
    page->setSpacing(theme::px(shelfGap));
    setMiddle(scroll);

    if (!ownLevels.isEmpty()) {
        addRow(page, tr("Your levels"));
    }
    for (const QString& path : ownLevels) {
        addCard(path);
    }
    if (campaign.lengthWithBonus() > campaign.length()) {
        addRow(page, tr("Bonus levels"));
    }
    for (int stop = campaign.length(); stop < campaign.lengthWithBonus(); ++stop) {
        const ShippedLevel& bonus = campaign[stop].shipped;
        addCard(bonus.path())->setStars(progress.starsOf(bonus.id));
    }
    if (ownLevels.isEmpty()) {
        addRow(page, tr("Your levels"));
        page->addWidget(newParagraph(tr("Levels that you make in the map designer appear here.")));
    }
    page->addStretch();
    addChoices(difficulty);
    addBackAndTitle(tr("More levels"));
}

void LevelShelf::addRow(QVBoxLayout* page, const QString& title) {
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignLeft);
    page->addWidget(newLabel(title, "name"));
    page->addLayout(grid);
    m_rows.push_back({grid, {}});
}

LevelCard* LevelShelf::addCard(const QString& path) {
    constexpr int cardsInView = 12;
    Row& row = m_rows.back();
    auto* card = new LevelCard(path, static_cast<int>(row.cards.size()) % cardsInView);
    card->setFixedSize(theme::px(shelfCardSize));
    card->addDetails();
    connect(card, &LevelCard::clicked, this, [this, path] { emit levelChosen(path); });
    connect(card, &LevelCard::editChosen, this, [this, path] { emit editChosen(path); });
    row.grid->addWidget(card, static_cast<int>(row.cards.size()), 0);
    row.cards.push_back(card);
    if (focusProxy() == nullptr) {
        setFocusProxy(card);
    }
    return card;
}

void LevelShelf::addChoices(Difficulty difficulty) {
    QPushButton* design = newIconTextButton("design", "designer", tr("Design a level"));
    QPushButton* open = newIconTextButton("open", "folder", tr("Play a file…"));
    connect(design, &QPushButton::clicked, this, [this] { emit editChosen({}); });
    connect(open, &QPushButton::clicked, this, &LevelShelf::openChosen);
    bottomRow()->addWidget(design);
    bottomRow()->addWidget(open);
    bottomRow()->addStretch();
    bottomRow()->addWidget(newLabel(tr("Difficulty"), "quiet"));
    for (QPushButton* button : newDifficultyButtons(
             this, difficulty, [this](Difficulty chosen) { emit difficultyChosen(chosen); })) {
        bottomRow()->addWidget(button);
    }
    if (focusProxy() == nullptr) {
        setFocusProxy(design);
    }
}

void LevelShelf::resizeEvent(QResizeEvent* /*event*/) {
    const int columns = std::max(
        (width() - theme::px(2 * shelfMargin)) / theme::px(shelfCardSize.width() + shelfGap), 1);
    for (const Row& row : m_rows) {
        for (int index = 0; index < std::ssize(row.cards); ++index) {
            row.grid->removeWidget(row.cards[index]);
            row.grid->addWidget(row.cards[index], index / columns, index % columns);
        }
    }
}

} // namespace ravelin
