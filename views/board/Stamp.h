// A picture made ready for the blend loop: one size, one rotation, no transparent margins.
#pragma once

#include <QImage>

#include <vector>

namespace ravelin {

class Stamp {
public:
    /// `image` is premultiplied, and `pivot` is the pixel of it that lands on the drawn place.
    Stamp(const QImage& image, QPoint pivot);

    /// `target` is an opaque 32-bit image.
    struct Target {
        QRgb* pixels;
        int width;
        int height;
        /// From one row to the next, in pixels.
        std::ptrdiff_t stride;
    };

    void draw(const Target& target, QPoint at) const;

private:
    struct Run {
        QPoint offset;
        int length;
        int first;
    };

    QRect m_bounds;
    std::vector<Run> m_runs;
    std::vector<QRgb> m_colours;
    /// For each colour, how much shows through it (of 256), in both 16-bit halves.
    std::vector<QRgb> m_clearness;
};

} // namespace ravelin
