#include "views/menus/CampaignMap.h"

#include "model/live/Titles.h"
#include "views/menus/ChapterMap.h"
#include "views/menus/DifficultyButtons.h"
#include "views/menus/LevelCard.h"
#include "views/theme/Focus.h"
#include "views/theme/StarRow.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>

namespace ravelin {

CampaignMap::CampaignMap(const Campaign& campaign, Progress progress, Difficulty difficulty)
    : m_campaign(campaign),
      m_progress(std::move(progress)),
      m_pages(new QStackedWidget),
      m_tabs(new QButtonGroup(this)),
      m_cards(new QButtonGroup(this)),
      m_kind(newLabel({}, "eyebrow")),
      m_name(newLabel({}, "title")),
      m_description(newParagraph()),
      m_play(newButton("play", tr("Play"), "main")) {
    setMiddle(m_pages);
    addBackAndTitle(tr("Campaign"));
    for (const Campaign::Chapter& chapter : campaign.chapters()) {
        addChapter(chapter);
    }
    addDetails(difficulty);
    choose(campaign.frontier(m_progress));
}

QString CampaignMap::titleOf(Biome biome) {
    const std::array titles{tr("The Meadows"), tr("The Dunes"), tr("The Snows"), tr("The Fires")};
    return titles[std::to_underlying(biome)];
}

void CampaignMap::addChapter(const Campaign::Chapter& chapter) {
    const bool isOpen = m_campaign.isOpen(chapter.first, m_progress);
    const QString stars =
        tr("%1 / %2").arg(m_campaign.starsIn(chapter, m_progress)).arg(chapter.count * mostStars);
    QPushButton* tab = newIconTextButton("chapter", isOpen ? "star" : "lock",
                                         titleOf(chapter.biome) + (isOpen ? "  " + stars : ""));
    tab->setProperty("role", "tab");
    tab->setCheckable(true);
    m_tabs->addButton(tab, static_cast<int>(m_maps.size()));
    topRow()->addWidget(tab);
    connect(tab, &QPushButton::clicked, this, [this, chapter] {
        const int frontier = m_campaign.frontier(m_progress);
        choose(chapter.contains(frontier) ? frontier : chapter.first);
    });

    auto* map = new ChapterMap(m_campaign, chapter, m_progress);
    m_maps.push_back(map);
    m_pages->addWidget(map);
    for (int stop = chapter.first; chapter.contains(stop); ++stop) {
        LevelCard* card = map->cardOf(stop);
        m_cards->addButton(card, stop);
        card->installEventFilter(this);
        connect(card, &LevelCard::focused, this, [this, stop] { describe(stop); });
        connect(card, &LevelCard::doubleClicked, this, &CampaignMap::play);
    }
}

void CampaignMap::addDetails(Difficulty difficulty) {
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    m_description->setObjectName("description");
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(theme::px(56));
    for (QLabel* label : {m_kind, m_name, m_description}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        words->addWidget(label);
    }
    bottomRow()->addLayout(words, 1);
    bottomRow()->addSpacing(theme::px(16));

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(theme::px(3));
    bottomRow()->addLayout(grid);
    for (QPushButton* button : newDifficultyButtons(
             this, difficulty, [this](Difficulty chosen) { emit difficultyChosen(chosen); })) {
        const int column = static_cast<int>(m_bests.size());
        const Best& best = m_bests.emplace_back(Best{new StarRow(20), newLabel({}, "small")});
        best.figures->setObjectName("best-" + button->objectName());
        best.figures->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        best.figures->setFixedSize(theme::px({128, 34}));
        grid->addWidget(button, 0, column);
        grid->addWidget(best.stars, 1, column, Qt::AlignCenter);
        grid->addWidget(best.figures, 2, column);
    }

    QPushButton* edit = newButton("edit", tr("Open in the designer"), "link");
    auto* actions = new QVBoxLayout;
    actions->addWidget(m_play);
    actions->addWidget(edit);
    bottomRow()->addSpacing(theme::px(16));
    bottomRow()->addLayout(actions);
    m_play->setProperty("isLarge", true);
    m_play->setMinimumSize(theme::px({170, 64}));
    connect(m_play, &QPushButton::clicked, this, &CampaignMap::play);
    connect(edit, &QPushButton::clicked, this,
            [this] { emit editChosen(m_campaign[m_stop].shipped.path()); });
}

void CampaignMap::choose(int stop) {
    const auto map = std::ranges::find_if(
        m_maps, [stop](const ChapterMap* each) { return each->chapter().contains(stop); });
    m_pages->setCurrentWidget(*map);
    m_tabs->button(m_pages->currentIndex())->setChecked(true);
    describe(stop);
    (*map)->cardOf(stop)->setFocus();
}

void CampaignMap::describe(int stop) {
    m_stop = stop;
    m_cards->button(stop)->setChecked(true);
    setFocusProxy(m_cards->button(stop));
    const Level& level = m_campaign[stop].level;
    const bool isOpen = m_campaign.isOpen(stop, m_progress);
    m_kind->setText(QLocale().toUpper(tr("Level %1 · %2").arg(stop + 1).arg(summaryOf(level))));
    m_name->setText(ravelin::titleOf(level));
    m_description->setText(
        isOpen
            ? translated(level.description)
            : tr("Win %1 to open this level.").arg(ravelin::titleOf(m_campaign[stop - 1].level)));
    m_play->setEnabled(isOpen);
    for (const Difficulty difficulty : everyDifficulty) {
        const std::optional<Win> win = m_progress.best(m_campaign[stop].shipped.id, difficulty);
        const Best& best = m_bests[std::to_underlying(difficulty)];
        best.stars->setStars(win ? win->stars : 0);
        QStringList lines;
        if (win) {
            const int lives = static_cast<int>(std::min(win->lives.value, limits::amount));
            lines << tr("%Ln life(s) · %1", nullptr, lives).arg(clockText(win->time))
                  << (win->wasWithoutRewind ? tr("Without a rewind") : QString());
        }
        best.figures->setText(lines.join(u'\n'));
    }
}

void CampaignMap::play() {
    if (m_play->isEnabled()) {
        emit stopChosen(m_stop);
    }
}

bool CampaignMap::eventFilter(QObject* /*watched*/, QEvent* event) {
    // On a card, the arrow keys follow the road, from one chapter into the next.
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (const int step = arrowStepOf(press); step != 0) {
        choose(std::clamp(m_stop + step, 0, m_campaign.length() - 1));
        return true;
    }
    if (isEnter(press) && !press.isAutoRepeat()) {
        play();
    }
    return isEnter(press);
}

} // namespace ravelin
