// A window onto a board: zoom, pan, and the mouse handed to a tool.
#pragma once

#include "views/board/BoardScene.h"
#include "views/board/BoardTool.h"

#include <QGraphicsView>
#include <QSinglePointEvent>
#include <QTimer>

namespace ravelin {

/// It paints the scene at whole device pixels a cell, so that sprites and
/// terrain are never scaled while drawing, whatever the screen's scale.
class BoardView : public QGraphicsView {
    Q_OBJECT
public:
    explicit BoardView(BoardScene& scene, QWidget* parent = nullptr);

    void setTool(BoardTool* tool) { m_tool = tool; }

    /// Also keeps the map fitted as the view is resized, until the next zoom or pan.
    void fit();
    /// `anchor`, in the view's coordinates, stays over the same place.
    void zoom(int steps, QPointF anchor);
    void zoom(int steps) { zoom(steps, QRectF(rect()).center()); }
    void pan(QPointF distance);
    void centreOn(QPointF place);

    const Camera& camera() const { return m_camera; }
    /// Between the view's coordinates and cells.
    QPointF placeAt(QPointF position) const;
    QPointF positionOf(QPointF place) const;
    QRect boxOf(Cell cell) const;

signals:
    void cameraChanged();
    /// For each frame without stand-ins. It is valid only during the call.
    void painted(const QImage& frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The window's own pixels, when all of the view is being repainted and they are the frame's
    /// size. Painting there saves a copy that takes a fifth of a frame. Otherwise null.
    QImage windowPixelsUnder(const QPainter& painter) const;
    void paintFrame(QImage& frame);
    QSize frameSize() const;
    void setCamera(Camera camera);
    BoardInput inputOf(const QSinglePointEvent& event) const;

    BoardScene& m_scene;
    BoardTool* m_tool = nullptr;
    Camera m_camera;
    bool m_isFitted = true;
    double m_paintedRatio = 0;
    QImage m_frame;
    /// Runs while the last frame showed stand-ins.
    QTimer m_retouch;
    /// Where a button went down that may pan, and after that where the pan has got to.
    std::optional<QPointF> m_grip;
    bool m_isPanning = false;
    /// Touchpads send the wheel in small parts.
    int m_wheelRemainder = 0;
};

} // namespace ravelin
