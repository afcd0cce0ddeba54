#include "views/menus/LevelCard.h"

#include "model/live/Titles.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "views/board/BoardScene.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QPainterPath>

namespace ravelin {

LevelCard::LevelCard(const QString& path)
    : m_path(path), m_title(QFileInfo(path).completeBaseName()) {
    setObjectName(path);
    setFixedSize(cardSize);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(m_title);
    QPushButton* edit = newIconButton("edit", "brush", tr("Open in the designer"));
    edit->setParent(this);
    edit->setGeometry(cardSize.width() - 42, 8, 34, 34);
    connect(edit, &QPushButton::clicked, this, &LevelCard::editChosen);
}

QString LevelCard::kindOf(const Level& level) {
    if (level.mode == Mode::Siege) {
        return tr("Siege");
    }
    const bool isMaze =
        level.routes.empty() && std::ranges::count(level.tiles.values(), Tile::Field) > 0;
    const QString kind = level.town ? tr("Town") : isMaze ? tr("Maze") : tr("Road");
    const auto waves = level.waves.waves.empty() ? rulesFrom(level.rules).waves.waves.size()
                                                 : level.waves.waves.size();
    return tr("%1 · %n wave(s)", nullptr, static_cast<int>(waves)).arg(kind);
}

void LevelCard::read(QSize picturePixels) {
    try {
        const Level level = loadLevel(m_path);
        m_title = level.name.isEmpty() ? m_title : titleOf(level);
        m_kind = kindOf(level);
        m_description = translated(level.description);
        m_picture = pictureOf(level, picturePixels);
    } catch (const FileError& error) {
        m_kind = tr("Cannot be read");
        m_description = error.faults().front().cause;
        m_picture = QImage(picturePixels, QImage::Format_RGB32);
        m_picture.fill(theme::cards);
    }
    setAccessibleName(m_title);
    setAccessibleDescription(m_description);
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    const QRect box(0, 0, width(), 164);
    if (const QSize pixels = box.size() * devicePixelRatioF(); m_picture.size() != pixels) {
        read(pixels);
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
    const int kindWidth = QFontMetrics(theme::font(12, QFont::DemiBold)).horizontalAdvance(m_kind);
    drawLine(painter, line, Qt::AlignRight, m_kind, theme::font(12, QFont::DemiBold),
             theme::action);
    drawLine(painter, line.adjusted(0, 0, -kindWidth - 8, 0), Qt::AlignLeft, m_title,
             theme::font(17, QFont::Bold), theme::text);
    painter.setFont(theme::font(13));
    painter.setPen(theme::quiet);
    painter.drawText(QRect(line.left(), line.bottom() + 5, line.width(),
                           2 * painter.fontMetrics().lineSpacing()),
                     Qt::TextWordWrap, m_description);
}

void LevelCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace ravelin
