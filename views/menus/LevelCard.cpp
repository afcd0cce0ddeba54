#include "views/menus/LevelCard.h"

#include "model/live/Titles.h"
#include "model/storage/LevelFile.h"
#include "views/board/BoardScene.h"
#include "views/theme/Drawing.h"
#include "views/theme/StarRow.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFocusEvent>
#include <QPainterPath>
#include <QPixmapCache>
#include <QTimer>

namespace ravelin {
namespace {

QPixmap cachedPictureOf(const Level& level, const QString& path, QSize pixels) {
    const QString key = QStringLiteral("%1x%2 %3 ")
                            .arg(pixels.width())
                            .arg(pixels.height())
                            .arg(QFileInfo(path).lastModified().toMSecsSinceEpoch()) +
                        path;
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(pictureOf(level, pixels));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace

LevelCard::LevelCard(const QString& path, int turn) : m_path(path), m_turn(turn) {
    setObjectName(path);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(QFileInfo(path).completeBaseName());
}

void LevelCard::addDetails() {
    m_edit = newIconButton("edit", "brush", tr("Open in the designer"));
    m_edit->setParent(this);
    connect(m_edit, &QPushButton::clicked, this, &LevelCard::editChosen);
}

void LevelCard::setStars(int stars) {
    m_stars = stars;
    update();
}

void LevelCard::setPlaceInCampaign(int number, bool isOpen) {
    m_number = number;
    m_isOpen = isOpen;
    update();
}

QRect LevelCard::pictureBox() const {
    return {0, 0, width(), std::max(height() - theme::px(m_edit != nullptr ? 98 : 34), 1)};
}

void LevelCard::read() {
    m_isReadDue = false;
    try {
        const Level level = loadLevel(m_path);
        setAccessibleName(level.name.isEmpty() ? accessibleName() : titleOf(level));
        setAccessibleDescription(translated(level.description));
        m_kind = summaryOf(level);
        m_style = styleOf(level);
        m_picture = cachedPictureOf(level, m_path, picturePixels());
    } catch (const FileError& error) {
        m_kind = tr("Cannot be read");
        setAccessibleDescription(error.faults().front().cause);
        m_picture = QPixmap(picturePixels());
        m_picture.fill(theme::cards);
    }
    update();
}

void LevelCard::drawBadges(QPainter& painter) const {
    using theme::px;
    const QRect box = pictureBox();
    const auto drawPlate = [&](const QRect& plate) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::bars, 0.88));
        painter.drawRoundedRect(plate, plate.height() / 2.0, plate.height() / 2.0);
    };
    if (!m_isOpen) {
        ravelin::icon("lock").paint(&painter,
                                    {box.center() - QPoint(px(19), px(19)), px({38, 38})});
    } else if (m_stars) {
        const QRect stars(box.right() - px(74), box.bottom() - px(28), px(63), px(21));
        drawPlate(stars + QMargins(5, 2, 5, 2));
        drawStars(painter, stars, *m_stars);
    }
    if (m_number > 0) {
        const QRect number(px(7), px(7), px(28), px(28));
        drawPlate(number);
        drawLine(painter, number, Qt::AlignHCenter, QLocale().toString(m_number),
                 theme::font(14, QFont::Bold), theme::text);
    }
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    using theme::px;
    constexpr int millisEachTurn = 17;
    if (m_picture.size() != picturePixels() && !std::exchange(m_isReadDue, true)) {
        QTimer::singleShot(m_turn * millisEachTurn, this, &LevelCard::read);
    }
    const QRect box = pictureBox();
    const bool isChosen = isChecked() || hasFocus();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), px(11), px(11));
    painter.fillPath(shape, isChosen || underMouse() ? theme::raised : theme::panels);
    if (!m_picture.isNull()) {
        QBrush picture(m_picture);
        picture.setTransform(QTransform::fromScale(1.0 * box.width() / m_picture.width(),
                                                   1.0 * box.height() / m_picture.height()));
        painter.setClipRect(box);
        painter.setOpacity(m_isOpen ? 1 : 0.42);
        painter.fillPath(shape, picture);
        painter.setOpacity(1);
        painter.setClipping(false);
    }
    painter.strokePath(shape, isChosen       ? QPen(theme::action, 4)
                              : underMouse() ? QPen(theme::text, 2)
                                             : QPen(theme::outline, 2));
    drawBadges(painter);
    if (m_picture.isNull()) {
        return;
    }

    QRect line(px(12), box.bottom() + px(5), width() - px(24), px(24));
    if (m_edit == nullptr) {
        ravelin::icon("mode-" + nameOf(m_style))
            .paint(&painter, {line.left() - 2, line.top() + 2, px(20), px(20)});
        drawLine(painter, line.adjusted(px(23), 0, 0, 0), Qt::AlignLeft, accessibleName(),
                 theme::font(14, QFont::Bold), m_isOpen ? theme::text : theme::quiet);
        return;
    }
    const QFont small = theme::font(12, QFont::DemiBold);
    line.translate(0, px(4));
    drawLine(painter, line, Qt::AlignRight, m_kind, small, theme::action);
    drawLine(painter, line.adjusted(0, 0, -QFontMetrics(small).horizontalAdvance(m_kind) - 8, 0),
             Qt::AlignLeft, accessibleName(), theme::font(17, QFont::Bold), theme::text);
    painter.setFont(theme::font(13));
    painter.setPen(theme::quiet);
    painter.drawText(QRect(line.left(), line.bottom() + px(5), line.width(),
                           3 * painter.fontMetrics().lineSpacing()),
                     Qt::TextWordWrap, accessibleDescription());
}

void LevelCard::resizeEvent(QResizeEvent* /*event*/) {
    if (m_edit != nullptr) {
        m_edit->setGeometry(width() - theme::px(44), theme::px(10), theme::px(34), theme::px(34));
    }
}

void LevelCard::focusInEvent(QFocusEvent* event) {
    QAbstractButton::focusInEvent(event);
    emit focused();
}

} // namespace ravelin
