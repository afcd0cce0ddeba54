#include "views/designer/Minimap.h"

#include "views/board/FlatMap.h"
#include "views/theme/Theme.h"

#include <QMouseEvent>

namespace ravelin {

Minimap::Minimap(const LevelModel& model, BoardView& view) : m_model(model), m_view(view) {
    setAccessibleName(tr("Minimap"));
    setMinimumHeight(theme::px(24));
    setMaximumHeight(theme::px(170));
    setCursor(Qt::PointingHandCursor);
    connect(&view, &BoardView::cameraChanged, this, qOverload<>(&QWidget::update));
    const auto redraw = [this] {
        m_picture = {};
        update();
    };
    // At the survey's pace, so that a stroke on a huge map does not wait for the picture.
    connect(&model, &LevelModel::surveyed, this, redraw);
    connect(&model, &LevelModel::resized, this, redraw);
}

QSize Minimap::sizeHint() const {
    return theme::px(QSize(240, 140));
}

QTransform Minimap::placement() const {
    const QSizeF map = rectOf(m_model.level().tiles.bounds()).size();
    const double scale = std::min((width() - 16) / map.width(), (height() - 8) / map.height());
    return QTransform::fromTranslate((width() - map.width() * scale) / 2,
                                     (height() - map.height() * scale) / 2)
        .scale(scale, scale);
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Level& level = m_model.level();
    const QTransform toWidget = placement();
    const QRectF map = toWidget.mapRect(rectOf(level.tiles.bounds()));
    const QSize pixels = (map.size() * devicePixelRatioF()).toSize().expandedTo({1, 1});
    if (m_picture.size() != pixels) {
        m_picture = flatPicture(level.tiles, pixels).scaled(pixels);
    }
    QPainter painter(this);
    painter.drawImage(map, m_picture);
    if (level.town) {
        painter.fillRect(toWidget.mapRect(rectOf(level.town->area)), colourOf(Tile::End));
    }
    painter.setPen(QPen(theme::action, 2));
    painter.drawRect(
        toWidget.mapRect(QRectF(m_view.placeAt({}), m_view.placeAt(m_view.rect().bottomRight()))) &
        map);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    m_view.centreOn(placement().inverted().map(event->position()));
}

} // namespace ravelin
