// The whole map in flat colours, with the part in view framed. A click or a drag goes there.
#pragma once

#include "model/live/LevelModel.h"
#include "views/board/BoardView.h"

namespace ravelin {

class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(const LevelModel& model, BoardView& view);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From cells to this widget.
    QTransform placement() const;

    const LevelModel& m_model;
    BoardView& m_view;
    /// Scaled to fit. Null after the map has changed.
    QImage m_picture;
};

} // namespace ravelin
