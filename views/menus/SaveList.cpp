#include "views/menus/SaveList.h"

#include "model/live/Titles.h"
#include "model/storage/Safekeeping.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace ravelin {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int timeRole = Qt::UserRole + 1;

struct SaveRow {
    QString title;
    QString details;
    QImage thumbnail;
    bool isDamaged = false;
};

QImage thumbnailFrom(QByteArray png) {
    // The command line saves none, and libpng would complain.
    if (png.isEmpty()) {
        return {};
    }
    QBuffer buffer(&png);
    QImageReader reader(&buffer, "png");
    const bool isSmall = reader.size().width() <= 4 * SaveList::thumbnailSize.width() &&
                         reader.size().height() <= 4 * SaveList::thumbnailSize.height();
    return isSmall ? reader.read() : QImage();
}

QString endingOf(const SaveSummary& summary) {
    if (summary.outcome == Outcome::Won) {
        return summary.rewinds == 0 ? SaveList::tr("★ Won without a rewind") : SaveList::tr("Won");
    }
    return summary.waveCount == 0 ? SaveList::tr("Lost")
                                  : SaveList::tr("Lost in wave %1").arg(summary.wave);
}

QString stageOf(const SaveSummary& summary) {
    if (summary.outcome != Outcome::Running) {
        return endingOf(summary);
    }
    return summary.waveCount == 0
               ? titleOf(LevelStyle::Siege)
               : SaveList::tr("Wave %1 of %2").arg(summary.wave).arg(summary.waveCount);
}

SaveRow readRow(const QString& path) {
    try {
        const SaveSummary summary = loadSummary(path);
        const QString level = translated(summary.level);
        const QString progress = SaveList::tr("%1 · Lives %2 · Money %3")
                                     .arg(stageOf(summary), amountText(summary.lives.value),
                                          amountText(summary.money.value));
        return {summary.name.isEmpty() ? QFileInfo(path).completeBaseName() : summary.name,
                summary.name == level ? progress : level + QStringLiteral(" · ") + progress,
                thumbnailFrom(summary.thumbnail)};
    } catch (const FileError& error) {
        const QString cause = QFileInfo::exists(backupPathOf(path))
                                  ? SaveList::tr("It is damaged, but has a backup to load.")
                                  : error.faults().front().cause;
        return {QFileInfo(path).fileName(), cause, {}, true};
    }
}

class SaveItem : public QListWidgetItem {
public:
    using QListWidgetItem::QListWidgetItem;

    QVariant data(int role) const override {
        if (role != Qt::AccessibleTextRole) {
            return QListWidgetItem::data(role);
        }
        const SaveRow row = readRow(data(pathRole).toString());
        return row.title + u'\n' + row.details;
    }
};

class SaveDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return theme::px({400, 104});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QString path = index.data(pathRole).toString();
        if (!m_rows.contains(path)) {
            m_rows.insert(path, readRow(path));
        }
        const SaveRow& row = m_rows[path];
        const QRect card = option.rect.adjusted(1, 1, -3, -5);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(isCurrent ? QPen(theme::action, 2) : QPen(Qt::NoPen));
        painter->setBrush(isCurrent ? theme::raised : theme::cards);
        painter->drawRoundedRect(card, theme::cornerRadius, theme::cornerRadius);

        const QRect picture(card.left() + 8, card.top() + theme::px(8), theme::px(146),
                            theme::px(82));
        const QRect line(picture.right() + 16, card.top() + theme::px(13),
                         card.right() - picture.right() - 26, theme::px(24));
        drawLine(*painter, line, Qt::AlignLeft, row.title, theme::font(16, QFont::Bold),
                 theme::text);
        drawLine(*painter, line.translated(0, theme::px(25)), Qt::AlignLeft, row.details,
                 theme::font(13), row.isDamaged ? theme::verdict(false) : theme::text);
        drawLine(*painter, line.translated(0, theme::px(47)), Qt::AlignLeft,
                 QLocale().toString(index.data(timeRole).toDateTime().toLocalTime(),
                                    QLocale::ShortFormat),
                 theme::font(12), theme::quiet);
        if (row.thumbnail.isNull()) {
            icon(row.isDamaged ? "warning" : "save")
                .paint(painter, picture.adjusted(20, 20, -20, -20));
        } else {
            QPainterPath frame;
            frame.addRoundedRect(picture, 6, 6);
            painter->setClipPath(frame);
            painter->drawImage(picture, row.thumbnail);
        }
        painter->restore();
    }

private:
    mutable QHash<QString, SaveRow> m_rows;
};

} // namespace

SaveList::SaveList(const std::vector<SaveFolder::Entry>& entries) {
    setProperty("role", "cards");
    setAccessibleName(tr("Saved games"));
    setItemDelegate(new SaveDelegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const SaveFolder::Entry& entry : entries) {
        auto* item = new SaveItem;
        item->setData(pathRole, entry.path);

        item->setData(timeRole, entry.modified);
        addItem(item);
    }
    setCurrentRow(0);
}

QString SaveList::describe(const SaveSummary& summary) {
    return translated(summary.level) + QStringLiteral(" · ") + stageOf(summary);
}

QString SaveList::currentPath() const {
    return currentIndex().data(pathRole).toString();
}

} // namespace ravelin
