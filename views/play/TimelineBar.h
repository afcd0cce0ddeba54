// The game so far, with its waves, pressure and leaks. Dragging it winds the board to any moment.
#pragma once

#include "model/live/GameLoop.h"
#include "views/settings/KeyMap.h"

#include <QWidget>

class QPushButton;

namespace ravelin {

class TimelineBar : public QWidget {
    Q_OBJECT
public:
    TimelineBar(GameModel& model, GameLoop& loop, KeyMap keys);

    /// What a drag by so much time would do.
    void wind(Ticks by);

    /// Where that moment lies, in this widget.
    double xOf(Ticks tick) const;

signals:
    /// The player has let go of the handle, or taken over, where the game is over.
    void endReached();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    /// The moment at the left end of the track. The wait for the first wave takes up none of it.
    Ticks origin() const;
    /// How much time the track stands for.
    Ticks span() const;
    QString hint() const;
    void drawPressure(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;
    void refresh();
    void letGo();
    void tellIfOver();

    GameModel& m_model;
    GameLoop& m_loop;
    KeyMap m_keys;
    QPushButton* m_takeOver;
    /// What it last showed, so that it repaints a few times a second and not on every frame.
    std::tuple<std::int64_t, bool, bool> m_shown;
    bool m_wasPaused = false;
};

} // namespace ravelin
