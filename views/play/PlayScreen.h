// One match on the screen. A restart or a load makes a new one, so no dialog outlives its game.
#pragma once

#include "model/live/GameLoop.h"
#include "views/board/BoardView.h"
#include "views/play/PlayTool.h"

namespace ravelin {

class DistancesItem;
class Toast;

class PlayScreen : public QWidget {
    Q_OBJECT
public:
    enum class Opening { Revealed, AtOnce };

    PlayScreen(Timeline timeline, Opening opening, QWidget* parent = nullptr);
    ~PlayScreen() override;

    GameModel& model() { return m_model; }
    GameLoop& loop() { return m_loop; }
    BoardView& board() { return *m_view; }

    void say(const QString& message);

signals:
    void menuRequested();
    void quickSaveRequested();
    void quickLoadRequested();
    /// A moment after the win or the loss.
    void ended();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addBoardButtons();
    void bindKeys();
    void cycleDistances();
    void back();
    void takeBack();
    void drawFrame(double seconds);
    void announce(std::span<const Event> events);

    GameModel m_model;
    GameLoop m_loop;
    Hand m_hand;
    BoardScene m_scene;
    BoardView* m_view;
    DistancesItem& m_distances;
    PlayTool m_tool;
    Toast* m_toast;
    QHash<int, std::function<void()>> m_keys;
};

} // namespace ravelin
