#include "views/board/BoardView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPaintEngine>

namespace ravelin {
namespace {

class BoardViewport : public QWidget {
public:
    bool isBeingGrabbed() const {
        QPoint offset;
        return dynamic_cast<QPixmap*>(redirected(&offset)) != nullptr;
    }
};

double zoomed(double cellPixels, int steps) {
    constexpr double stepFactor = 1.2;
    const double wanted = cellPixels * std::pow(stepFactor, steps);
    if (cellPixels < 1 || wanted < 1) {
        return std::min(wanted, 1.0);
    }
    return steps > 0 ? std::ceil(wanted) : std::floor(wanted);
}

} // namespace

BoardView::BoardView(BoardScene& scene, QWidget* parent)
    : QGraphicsView(&scene, parent), m_scene(scene) {
    setViewport(new BoardViewport);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Board"));
    m_retouch.setSingleShot(true);
    connect(&m_retouch, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
}

QSize BoardView::frameSize() const {
    const QSizeF size = QSizeF(viewport()->size()) * devicePixelRatioF();
    return {std::max(qCeil(size.width()), 1), std::max(qCeil(size.height()), 1)};
}

void BoardView::setCamera(Camera camera) {
    // The middle of the view stays over the map, so that the map cannot be lost.
    const QSize frame = frameSize();
    const CellRect map = m_scene.level().tiles.bounds();
    const QPoint middle(frame.width() / 2, frame.height() / 2);
    const QSize extent = QSize(map.width, map.height) * camera.cellPixels;
    camera.origin = {std::clamp(camera.origin.x(), middle.x() - extent.width(), middle.x()),
                     std::clamp(camera.origin.y(), middle.y() - extent.height(), middle.y())};
    m_camera = camera;
    viewport()->update();
    emit cameraChanged();
}

void BoardView::fit() {
    m_isFitted = true;
    setCamera(Camera::fitting(m_scene.level().tiles.bounds(), frameSize()));
}

void BoardView::zoom(int steps, QPointF anchor) {
    const QPointF place = placeAt(anchor);
    const double fitted = Camera::fitting(m_scene.level().tiles.bounds(), frameSize()).cellPixels;
    const double smallest = std::max(std::floor(fitted / 2), std::min(fitted, 1.0));
    const double side =
        std::clamp<double>(zoomed(m_camera.cellPixels, steps), smallest, BoardScene::largestCell);
    m_isFitted = false;
    setCamera({side, (anchor * devicePixelRatioF() - place * side).toPoint()});
}

void BoardView::centreOn(QPointF place) {
    pan(QRectF(rect()).center() - positionOf(place));
}

void BoardView::pan(QPointF distance) {
    m_isFitted = false;
    setCamera({m_camera.cellPixels, m_camera.origin + (distance * devicePixelRatioF()).toPoint()});
}

QPointF BoardView::placeAt(QPointF position) const {
    return (position * devicePixelRatioF() - m_camera.origin) / m_camera.cellPixels;
}

QPointF BoardView::positionOf(QPointF place) const {
    return (place * m_camera.cellPixels + m_camera.origin) / devicePixelRatioF();
}

QRect BoardView::boxOf(Cell cell) const {
    return QRectF(positionOf(QPoint(cell.x, cell.y)), positionOf(QPoint(cell.x + 1, cell.y + 1)))
        .toRect();
}

BoardInput BoardView::inputOf(const QSinglePointEvent& event) const {
    return {placeAt(event.position()), event.button(), event.buttons(), event.modifiers()};
}

QImage BoardView::windowPixelsUnder(const QPainter& painter) const {
    auto* window = dynamic_cast<QImage*>(painter.paintEngine()->paintDevice());
    const QRect area(painter.deviceTransform().map(QPointF()).toPoint(), frameSize());
    if (window == nullptr || window->depth() != 32 || !window->rect().contains(area) ||
        painter.paintEngine()->systemClip() != area) {
        return {};
    }
    return {window->scanLine(area.y()) + area.x() * sizeof(QRgb), area.width(), area.height(),
            window->bytesPerLine(), QImage::Format_RGB32};
}

void BoardView::paintFrame(QImage& frame) {
    constexpr std::chrono::milliseconds retouchDelay(20);
    // A grab gets no second frame.
    const bool isGrab = static_cast<BoardViewport*>(viewport())->isBeingGrabbed();
    if (m_scene.paintInto(frame, m_camera, isGrab ? Pace::Patient : Pace::Hurried)) {
        m_retouch.stop();
        emit painted(frame);
    } else {
        m_retouch.start(retouchDelay);
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    // The screen's scale can change without a resize.
    if (std::exchange(m_paintedRatio, devicePixelRatioF()) != devicePixelRatioF() && m_isFitted) {
        fit();
    }
    QPainter painter(viewport());
    if (QImage direct = windowPixelsUnder(painter); !direct.isNull()) {
        paintFrame(direct);
        return;
    }
    if (m_frame.size() != frameSize()) {
        m_frame = QImage(frameSize(), QImage::Format_RGB32);
    }
    m_frame.setDevicePixelRatio(1);
    paintFrame(m_frame);
    m_frame.setDevicePixelRatio(devicePixelRatioF());
    painter.drawImage(0, 0, m_frame);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_isFitted) {
        fit();
    } else {
        setCamera(m_camera);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool isMiddle = event->button() == Qt::MiddleButton;
    if (isMiddle || (m_tool != nullptr && m_tool->pansWith(event->button()))) {
        m_grip = event->position();
    }
    if (!isMiddle && m_tool != nullptr) {
        m_tool->press(inputOf(*event));
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip && event->buttons() != Qt::NoButton) {
        const QPointF distance = event->position() - *m_grip;
        m_isPanning = m_isPanning || distance.manhattanLength() > QApplication::startDragDistance();
        if (m_isPanning) {
            pan(distance);
            m_grip = event->position();
        }
    } else if (m_tool != nullptr) {
        m_tool->move(inputOf(*event));
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    m_grip.reset();
    if (!std::exchange(m_isPanning, false) && event->button() != Qt::MiddleButton &&
        m_tool != nullptr) {
        m_tool->release(inputOf(*event));
    }
}

void BoardView::wheelEvent(QWheelEvent* event) {
    m_wheelRemainder += event->angleDelta().y();
    const int notches = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0 && (m_tool == nullptr || !m_tool->wheel(inputOf(*event), notches))) {
        zoom(notches, event->position());
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (m_tool != nullptr) {
        m_tool->leave();
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 60;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        pan({event->key() == Qt::Key_Left ? stride : -stride, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        pan({0, event->key() == Qt::Key_Up ? stride : -stride});
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoom(event->key() == Qt::Key_Minus ? -1 : 1);
        break;
    case Qt::Key_Home:
        fit();
        break;
    default:
        event->ignore();
    }
}

} // namespace ravelin
