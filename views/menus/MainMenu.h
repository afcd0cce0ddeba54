// The first screen: the levels to choose from, and the ways back into a saved game.
#pragma once

#include "model/level/Level.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace ravelin {

class LevelCard;

class MainMenu : public QWidget {
    Q_OBJECT
public:
    MainMenu(bool hasSaves, Difficulty difficulty);

    /// A path comes back in `levelChosen` or `editChosen`.
    void addLevel(const QString& path) { addCard(m_shipped, path); }
    void addOwnLevels(const QStringList& paths);

signals:
    void difficultyChosen(ravelin::Difficulty difficulty);
    void levelChosen(const QString& source);
    /// Empty for a new level.
    void editChosen(const QString& source);
    void continueChosen();
    void loadChosen();
    void replaysChosen();
    void randomChosen();
    void openChosen();
    void quitChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Shelf {
        QGridLayout* grid;
        std::vector<LevelCard*> cards;
    };

    void addCard(Shelf& shelf, const QString& path);
    QWidget* newSidebar(bool hasSaves);
    QLayout* newHeader(Difficulty difficulty);
    void arrangeCards();

    Shelf m_shipped;
    Shelf m_own;
    QLabel* m_ownTitle;
    QImage m_backdrop;
};

} // namespace ravelin
