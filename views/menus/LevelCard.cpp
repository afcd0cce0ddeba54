#include "views/menus/LevelCard.h"

#include "model/live/Titles.h"
#include "views/board/BoardScene.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace ravelin {

LevelCard::LevelCard(Level level) : m_level(std::move(level)) {
    setFixedSize(cardSize);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(titleOf(m_level));
    setAccessibleDescription(translated(m_level.description));
}

QString LevelCard::kindText() const {
    if (m_level.mode == Mode::Siege) {
        return tr("Siege");
    }
    const bool hasField = std::ranges::count(m_level.tiles.values(), Tile::Field) > 0;
    const QString kind = m_level.town                         ? tr("Town")
                         : hasField && m_level.routes.empty() ? tr("Maze")
                                                              : tr("Road");
    const int waves = static_cast<int>(m_level.waves.waves.size());
    return waves == 0 ? kind : tr("%1 · %n wave(s)", nullptr, waves).arg(kind);
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    const QRect box(0, 0, width(), 164);
    if (const QSize pixels = box.size() * devicePixelRatioF(); m_picture.size() != pixels) {
        m_picture = pictureOf(m_level, pixels);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    const bool isLit = underMouse() || hasFocus();
    painter.fillPath(shape, isLit ? theme::raised : theme::panels);

    QBrush picture(m_picture);
    picture.setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    painter.setClipRect(box);
    painter.fillPath(shape, picture);
    painter.setClipping(false);
    painter.strokePath(shape, QPen(isLit ? theme::action : theme::edges, isLit ? 2 : 1));

    const QRect line(15, box.bottom() + 10, width() - 30, 24);
    const int kindWidth =
        QFontMetrics(theme::font(12, QFont::DemiBold)).horizontalAdvance(kindText());
    drawLine(painter, line, Qt::AlignRight, kindText(), theme::font(12, QFont::DemiBold),
             theme::action);
    drawLine(painter, line.adjusted(0, 0, -kindWidth - 8, 0), Qt::AlignLeft, titleOf(m_level),
             theme::font(17, QFont::Bold), theme::text);
    painter.setFont(theme::font(13));
    painter.setPen(theme::quiet);
    painter.drawText(QRect(line.left(), line.bottom() + 5, line.width(),
                           3 * painter.fontMetrics().lineSpacing()),
                     Qt::TextWordWrap, translated(m_level.description));
}

void LevelCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace ravelin
