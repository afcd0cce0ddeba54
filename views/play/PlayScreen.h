// One match on the screen. A restart or a load makes a new one, so no dialog outlives its game.
#pragma once

#include "model/live/GameLoop.h"
#include "views/board/BoardView.h"
#include "views/play/CellCursor.h"
#include "views/play/PlayTool.h"
#include "views/settings/Preferences.h"

namespace ravelin {

class BuyPanel;
class DistancesItem;
class TimelineBar;
class Toast;

class PlayScreen : public QWidget {
    Q_OBJECT
public:
    enum class Opening { Revealed, AtOnce };

    PlayScreen(Timeline timeline, Opening opening, const Preferences& preferences = {});
    ~PlayScreen() override;

    GameModel& model() { return m_model; }
    GameLoop& loop() { return m_loop; }
    BoardScene& scene() { return m_scene; }
    BoardView& board() { return *m_view; }
    Hand& hand() { return m_hand; }

    /// Takes effect at once, and leaves the game and the view of it as they are.
    void setPreferences(const Preferences& preferences);
    void say(const QString& message);

signals:
    void menuRequested();
    void quickSaveRequested();
    void quickLoadRequested();
    /// A moment after the win or the loss.
    void ended();
    /// The player asked for something that cannot be done.
    void refused();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Makes all that stands around the board, and the shortcuts, in place of any earlier ones.
    void furnish();
    QWidget* newBoardButtons();
    void bind(std::optional<Command> command, std::function<void()> act);
    void bindKeys();
    void bindCursor();
    void cycleDistances();
    void back();
    void takeBack();
    void refuse(const QString& reason);
    void pauseIfAway(Qt::ApplicationState state);
    void announce(std::span<const Event> events);

    Preferences m_preferences;
    GameModel m_model;
    GameLoop m_loop;
    Hand m_hand;
    BoardScene m_scene;
    BoardView* m_view;
    DistancesItem& m_distances;
    PlayTool m_tool;
    CellCursor m_cursor;
    Toast* m_toast;
    BuyPanel* m_buyPanel = nullptr;
    TimelineBar* m_timelineBar = nullptr;
    QObjectList m_furniture;
};

} // namespace ravelin
