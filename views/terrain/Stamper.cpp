#include "views/terrain/Stamper.h"

#include "views/theme/Art.h"

#include <algorithm>

namespace ravelin::terrain {

Stamper::Stamper(QImage& image, const Frame& frame) : m_frame(frame), m_painter(&image) {}

void Stamper::stamp(std::string_view name, QPointF centre, double scale) {
    const QImage& image = picture(name, std::max(1, qRound(m_frame.cellPixels * scale)));
    const QPointF corner = centre * m_frame.cellPixels - QRectF(image.rect()).center();
    const Cell pixel = cellAt(corner + QPointF(0.5, 0.5));
    const QRect target(QPoint(pixel.x, pixel.y), image.size());
    if (target.intersects(m_frame.pixels)) {
        m_painter.drawImage(target.topLeft() - m_frame.pixels.topLeft(), image);
    }
}

const QImage& Stamper::picture(std::string_view name, int cellPixels) {
    // Names are constants, so their addresses tell them apart faster than their letters do.
    const auto known = std::ranges::find_if(m_pictures, [&](const Picture& candidate) {
        return candidate.cellPixels == cellPixels && candidate.name.data() == name.data();
    });
    if (known != m_pictures.end()) {
        return known->image;
    }
    const QString path = QStringLiteral("scenery/") + QLatin1String(name.data(), name.size());
    m_pictures.push_back({name, cellPixels, art::picture(path, cellPixels)});
    return m_pictures.back().image;
}

} // namespace ravelin::terrain
