// The levels outside the campaign: the bonus ones, and the player's own.
#pragma once

#include "model/live/Campaign.h"
#include "views/menus/MenuScreen.h"

class QGridLayout;
class QVBoxLayout;

namespace ravelin {

class LevelCard;

class LevelShelf : public MenuScreen {
    Q_OBJECT
public:
    LevelShelf(const Campaign& campaign, const Progress& progress, const QStringList& ownLevels,
               Difficulty difficulty);

signals:
    void difficultyChosen(ravelin::Difficulty difficulty);
    void levelChosen(const QString& path);
    /// Empty for a new level.
    void editChosen(const QString& path);
    void openChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        QGridLayout* grid;
        std::vector<LevelCard*> cards;
    };

    void addRow(QVBoxLayout* page, const QString& title);
    LevelCard* addCard(const QString& path);
    void addChoices(Difficulty difficulty);

    std::vector<Row> m_rows;
};

} // namespace ravelin
