// Parts a tall frame into bands of rows, which stay in the cache and are shared among the cores.
#pragma once

#include "views/board/Stamp.h"

#include <functional>
#include <variant>

namespace ravelin {

/// Up to this height a frame is one band: sharing it out would cost more than it saves.
constexpr int tallestPlainFrame = 1400;

/// Calls `work(top, bottom)` for each band of a frame, on any thread, and waits for all of them.
void forEachBand(int frameHeight, int bandHeight, const std::function<void(int, int)>& work);

/// A view of an RGB32 frame. If it is tall, what is drawn on it waits for `catchUp`, which then
/// finishes one band after another.
class BandedImage : public QImage {
public:
    /// Draws into some rows of the frame, of which the first is row `top`.
    using Drawing = std::function<void(const Raster& rows, int top)>;

    explicit BandedImage(QImage& frame);

    /// The stamp must last until it has been drawn.
    void draw(const Stamp& stamp, QPoint at, int opacity) {
        if (m_bands.empty()) {
            stamp.draw(m_raster, at, opacity);
        } else {
            defer(stamp.bounds().translated(at), Imprint{&stamp, at, opacity});
        }
    }
    /// It draws nothing outside `area`.
    void draw(const QRect& area, Drawing drawing);

    /// Returns the pixels, with all drawn that has been asked for.
    const Raster& catchUp();
    /// From now on, everything is drawn at once.
    void stopDeferring();

private:
    struct Imprint {
        const Stamp* stamp;
        QPoint at;
        int opacity;
    };
    /// A drawing is given by its place in `m_drawings`.
    using Step = std::variant<Imprint, std::size_t>;

    void defer(const QRect& area, const Step& step);
    void drawBand(int top, int bottom);

    Raster m_raster;
    std::vector<Drawing> m_drawings;
    std::vector<std::vector<Step>> m_bands;
};

} // namespace ravelin
