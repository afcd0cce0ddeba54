// Makes the menus and what opens over them, and leads from one to another. It starts no game.
#pragma once

#include "model/live/Campaign.h"
#include "model/live/Profile.h"
#include "views/menus/HelpSheet.h"
#include "views/menus/MainMenu.h"
#include "views/menus/SaveSheets.h"
#include "views/settings/Settings.h"

namespace ravelin {

class Lobby : public QObject {
    Q_OBJECT
public:
    /// All must outlive it.
    Lobby(QWidget& window, const Profile& profile, Settings& settings);

    /// Read when it is first needed.
    const Campaign& campaign();

    void showMenu();
    void showCampaign();
    Sheet* openSettings();
    void openHelp(HelpSheet::Page page);
    void openList(LoadSheet::Purpose purpose);

signals:
    /// The receiver owns it.
    void menuMade(ravelin::MenuScreen* menu);
    void continueChosen();
    void stopChosen(int stop);
    void fileChosen(const QString& path);
    void levelGenerated(const ravelin::Level& level);
    /// Empty for a new level.
    void editChosen(const QString& path);
    void secretFound();

private:
    void showMoreLevels();
    void openGenerator();
    void chooseFile();
    void chooseDifficulty(Difficulty difficulty);
    MainMenu::Standing standingBy(const Progress& progress);
    /// If it cannot be read, the player is told, and it is empty.
    Progress readProgress();

    QWidget& m_window;
    const Profile& m_profile;
    Settings& m_settings;
    std::optional<Campaign> m_campaign;
};

} // namespace ravelin
