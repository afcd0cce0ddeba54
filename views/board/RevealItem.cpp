#include "views/board/RevealItem.h"

#include "views/theme/Theme.h"

namespace ravelin {

bool RevealItem::animate(double seconds) {
    constexpr double duration = 1.1;
    m_progress = std::min(m_progress + seconds / duration, 1.0);
    return isRunning();
}

void RevealItem::draw(const Canvas& canvas) {
    if (!isRunning()) {
        return;
    }
    // The share of the whole time that one column takes to unroll.
    constexpr double unrolling = 0.3;
    const QRect view = canvas.pixels();
    const int side = canvas.cellPixels();
    canvas.inPixels([&](QPainter& painter) {
        for (int left = canvas.pixelOf({}).x() % side - side; left < view.width(); left += side) {
            const double turn = (1 - unrolling) * std::max(left, 0) / view.width();
            const double done = std::clamp((m_progress - turn) / unrolling, 0.0, 1.0);
            const int edge = qRound(view.height() * done * (2 - done));
            painter.fillRect(left, 0, side, edge, theme::faded(theme::bars, 0.7 * (1 - done)));
            painter.fillRect(left, edge, side, view.height() - edge, theme::bars);
        }
    });
}

} // namespace ravelin
