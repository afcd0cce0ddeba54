// The campaign: a map of each chapter, and under it the chosen level with its best results.
#pragma once

#include "model/live/Campaign.h"
#include "views/menus/MenuScreen.h"

class QButtonGroup;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace ravelin {

class ChapterMap;
class StarRow;

class CampaignMap : public MenuScreen {
    Q_OBJECT
public:
    /// The campaign must outlive it.
    CampaignMap(const Campaign& campaign, Progress progress, Difficulty difficulty);

    void choose(int stop);

signals:
    void difficultyChosen(ravelin::Difficulty difficulty);
    void stopChosen(int stop);
    void editChosen(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Best {
        StarRow* stars;
        QLabel* figures;
    };

    static QString titleOf(Biome biome);
    void addChapter(const Campaign::Chapter& chapter);
    void addDetails(Difficulty difficulty);
    void describe(int stop);
    void play();

    const Campaign& m_campaign;
    Progress m_progress;
    int m_stop = 0;
    QStackedWidget* m_pages;
    std::vector<ChapterMap*> m_maps;
    QButtonGroup* m_tabs;
    QButtonGroup* m_cards;
    QLabel* m_kind;
    QLabel* m_name;
    QLabel* m_description;
    /// One for each difficulty.
    std::vector<Best> m_bests;
    QPushButton* m_play;
};

} // namespace ravelin
