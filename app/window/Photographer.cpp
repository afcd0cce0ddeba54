#include "app/window/Photographer.h"

#include "views/menus/SaveList.h"

#include <QBuffer>

namespace ravelin {

Photographer::Photographer(const BoardView& board, const GameLoop& loop)
    : m_board(board), m_loop(loop) {
    connect(&board, &BoardView::painted, this, &Photographer::glance);
}

void Photographer::glance(const QImage& frame) {
    // A stopped game may draw no further frame.
    if (m_nextGlance.hasExpired() || !m_loop.isTicking()) {
        m_nextGlance.setRemainingTime(std::chrono::seconds(1));
        // `scaled` shares the pixels of a frame that is that size already.
        m_recent = frame.scaled(SaveList::thumbnailSize * 2, Qt::KeepAspectRatioByExpanding).copy();
    }
}

QImage Photographer::picture() const {
    return m_recent.isNull() ? m_board.viewport()->grab().toImage() : m_recent;
}

QImage thumbnailOf(const QImage& picture) {
    constexpr QSize size = SaveList::thumbnailSize;
    QRect middle({}, size.scaled(picture.size(), Qt::KeepAspectRatio));
    middle.moveCenter(picture.rect().center());
    QImage small =
        picture.copy(middle).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    small.setDevicePixelRatio(1);
    return small;
}

QByteArray thumbnailFileOf(const QImage& picture) {
    QBuffer png;
    thumbnailOf(picture).save(&png, "png", 70);
    return png.data();
}

} // namespace ravelin
