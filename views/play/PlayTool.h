// What clicks on the board do in a game, and the dialogs that they open.
#pragma once

#include "model/live/GameModel.h"
#include "views/board/BoardView.h"
#include "views/play/Hand.h"
#include "views/play/Mason.h"

#include <QPointer>

namespace ravelin {

class Callout;
class RevealItem;

class PlayTool : public QObject, public BoardTool {
    Q_OBJECT
public:
    PlayTool(GameModel& model, Hand& hand, BoardView& view, RevealItem& reveal);

    /// Takes it in hand, or puts it down.
    void toggle(const Placeable& thing);
    /// Takes the tower in hand, or builds it at once if the shop is open.
    void pick(TowerKindId kind);
    /// What a click does, for the keyboard.
    void actOn(Cell cell);
    /// These act on the selected tower, or else the one under the pointer.
    void upgrade();
    void sell();

    Mason& mason() { return m_mason; }

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& input) override;
    void leave() override;
    bool pansWith(Qt::MouseButton button) const override;

signals:
    void refused(const QString& reason);

private:
    /// Which tower, at which grade, stands on the selected cell.
    using Subject = std::optional<std::pair<TowerId, Grade>>;

    Subject subject() const;
    bool holdsFoundation() const;
    void place(const BoardInput& input);
    void click(Cell cell);
    void openMenu(const BoardInput& input);
    void openDialog();
    void followSubject();

    GameModel& m_model;
    Hand& m_hand;
    BoardView& m_view;
    RevealItem& m_reveal;
    Mason m_mason;
    QPointer<Callout> m_dialog;
    Subject m_shown;
    /// The press has been used, so its release does nothing.
    bool m_isPressSpent = false;
    /// The last cell of a wall that is being dragged out.
    std::optional<Cell> m_wallEnd;
};

} // namespace ravelin
