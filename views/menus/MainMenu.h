// The first screen: the levels to choose from, and the ways back into a saved game.
#pragma once

#include "model/level/Level.h"

#include <QWidget>

class QGridLayout;

namespace ravelin {

class LevelCard;

class MainMenu : public QWidget {
    Q_OBJECT
public:
    MainMenu(bool hasSaves, Difficulty difficulty);

    /// `source` comes back in `levelChosen`.
    void addLevel(const QString& source, Level level);

signals:
    void difficultyChosen(ravelin::Difficulty difficulty);
    void levelChosen(const QString& source);
    void continueChosen();
    void loadChosen();
    void openChosen();
    void quitChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* newSidebar(bool hasSaves);
    QLayout* newHeader(Difficulty difficulty);
    void arrangeCards();

    QGridLayout* m_grid;
    std::vector<LevelCard*> m_cards;
    QImage m_backdrop;
};

} // namespace ravelin
