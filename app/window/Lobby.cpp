#include "app/window/Lobby.h"

#include "model/live/Titles.h"
#include "model/storage/RulesFile.h"
#include "views/menus/CampaignMap.h"
#include "views/menus/DifficultyButtons.h"
#include "views/menus/Encyclopedia.h"
#include "views/menus/GenerateSheet.h"
#include "views/menus/LevelShelf.h"
#include "views/menus/Notice.h"
#include "views/menus/SaveList.h"
#include "views/menus/SettingsSheet.h"
#include "views/theme/FileDialogs.h"

#include <QHBoxLayout>

namespace ravelin {

Lobby::Lobby(QWidget& window, const Profile& profile, Settings& settings)
    : m_window(window), m_profile(profile), m_settings(settings) {}

const Campaign& Lobby::campaign() {
    return m_campaign ? *m_campaign : m_campaign.emplace();
}

Progress Lobby::readProgress() {
    Progress found;
    Notice::attempt(&m_window, tr("Your progress cannot be read"),
                    [&] { found = m_profile.progress().read(); });
    return found;
}

MainMenu::Standing Lobby::standingBy(const Progress& progress) {
    MainMenu::Standing standing;
    standing.nextLevel = titleOf(campaign()[campaign().frontier(progress)].level);
    standing.stars = campaign().starsIn({.count = campaign().length()}, progress);
    const std::vector<SaveFolder::Entry> saves = m_profile.saves().entries();
    if (saves.empty()) {
        return standing;
    }
    const QFileInfo wins(m_profile.progress().path());
    standing.isLastGameCurrent = !wins.exists() || saves.front().modified > wins.lastModified();
    try {
        standing.lastGame = SaveList::describe(loadSummary(saves.front().path));
    } catch (const FileError&) {
        standing.lastGame = tr("The last save that is whole");
    }
    return standing;
}

void Lobby::showMenu() {
    const Progress progress = readProgress();
    // The backdrop is the last level won, which gives no solution away.
    const int shown = std::max(campaign().frontier(progress) - 1, 0);
    auto* menu = new MainMenu(standingBy(progress),
                              new Showcase(campaign()[shown].level, m_settings.current().picture));
    connect(menu, &MainMenu::continueChosen, this, &Lobby::continueChosen);
    connect(menu, &MainMenu::campaignChosen, this, &Lobby::showCampaign);
    connect(menu, &MainMenu::moreLevelsChosen, this, &Lobby::showMoreLevels);
    connect(menu, &MainMenu::randomChosen, this, &Lobby::openGenerator);
    connect(menu, &MainMenu::designerChosen, this, [this] { emit editChosen({}); });
    connect(menu, &MainMenu::loadChosen, this, [this] { openList(LoadSheet::Purpose::Load); });
    connect(menu, &MainMenu::replaysChosen, this, [this] { openList(LoadSheet::Purpose::Watch); });
    connect(menu, &MainMenu::encyclopediaChosen, this,
            [this] { (new Encyclopedia(&m_window, loadRules("campaign")))->open(); });
    connect(menu, &MainMenu::settingsChosen, this, &Lobby::openSettings);
    connect(menu, &MainMenu::helpChosen, this, [this] { openHelp(HelpSheet::Page::Basics); });
    connect(menu, &MainMenu::quitChosen, &m_window, &QWidget::close);
    connect(&m_settings, &Settings::changed, menu, [this, menu](const Preferences& before) {
        const Preferences& now = m_settings.current();
        if (now.looksUnlike(before) && !menu->isHidden()) {
            showMenu();
        } else if (now.picture != before.picture) {
            menu->showcase().setOptions(now.picture);
        }
    });
    emit menuMade(menu);
}

void Lobby::showCampaign() {
    auto* map = new CampaignMap(campaign(), readProgress(), m_settings.current().difficulty);
    connect(map, &CampaignMap::backChosen, this, &Lobby::showMenu);
    connect(map, &CampaignMap::difficultyChosen, this, &Lobby::chooseDifficulty);
    connect(map, &CampaignMap::editChosen, this, &Lobby::editChosen);
    connect(map, &CampaignMap::stopChosen, this, &Lobby::stopChosen);
    emit menuMade(map);
}

void Lobby::showMoreLevels() {
    auto* shelf = new LevelShelf(campaign(), readProgress(), m_profile.ownLevels(),
                                 m_settings.current().difficulty);
    connect(shelf, &LevelShelf::backChosen, this, &Lobby::showMenu);
    connect(shelf, &LevelShelf::difficultyChosen, this, &Lobby::chooseDifficulty);
    connect(shelf, &LevelShelf::levelChosen, this, &Lobby::fileChosen);
    connect(shelf, &LevelShelf::editChosen, this, &Lobby::editChosen);
    connect(shelf, &LevelShelf::openChosen, this, &Lobby::chooseFile);
    emit menuMade(shelf);
}

void Lobby::chooseFile() {
    const QString patterns = "*.ravelin *.rvsave *.rvreplay *.tmx *.tmj *.csv *.tsv *.txt *.json";
    chooseFileToOpen(&m_window, tr("Play a file"),
                     {tr("Levels, maps and saves (%1)").arg(patterns), tr("All files (*)")}, {},
                     [this](const QString& path) { emit fileChosen(path); });
}

void Lobby::chooseDifficulty(Difficulty difficulty) {
    m_settings.change([&](Preferences& preferences) { preferences.difficulty = difficulty; });
}

Sheet* Lobby::openSettings() {
    auto* sheet = new SettingsSheet(&m_window, m_settings);
    connect(sheet, &SettingsSheet::secretFound, this, &Lobby::secretFound);
    sheet->open();
    return sheet;
}

void Lobby::openHelp(HelpSheet::Page page) {
    (new HelpSheet(&m_window, m_settings.current().keys, page))->open();
}

void Lobby::openGenerator() {
    auto* sheet = new GenerateSheet(&m_window, tr("Play"),
                                    [this](const Level& level) { emit levelGenerated(level); });
    auto* row = sheet->add(tr("Difficulty"), new QHBoxLayout);
    for (QPushButton* button :
         newDifficultyButtons(sheet, m_settings.current().difficulty,
                              [this](Difficulty chosen) { chooseDifficulty(chosen); })) {
        row->addWidget(button);
    }
}

void Lobby::openList(LoadSheet::Purpose purpose) {
    auto* sheet = new LoadSheet(
        &m_window, purpose == LoadSheet::Purpose::Load ? m_profile.saves() : m_profile.replays(),
        purpose);
    connect(sheet, &LoadSheet::pathChosen, this, &Lobby::fileChosen);
    sheet->open();
}

} // namespace ravelin
