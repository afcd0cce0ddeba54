#include "views/board/Bands.h"

#include <QtConcurrentRun>

#include <atomic>

namespace ravelin {
namespace {

/// At 4K, about what a core's own cache holds.
constexpr int rowsInBand = 48;

} // namespace

void forEachBand(int frameHeight, int bandHeight, const std::function<void(int, int)>& work) {
    if (frameHeight <= tallestPlainFrame) {
        work(0, frameHeight);
        return;
    }
    std::atomic nextTop = 0;
    const auto takeBands = [&] {
        for (int top = 0; (top = nextTop.fetch_add(bandHeight)) < frameHeight;) {
            work(top, std::min(top + bandHeight, frameHeight));
        }
    };
    // This thread takes its share: it is running already, while the others may be slow to wake.
    std::vector<QFuture<void>> others(QThread::idealThreadCount() - 1);
    std::ranges::generate(others, [&] { return QtConcurrent::run(takeBands); });
    takeBands();
    std::ranges::for_each(others, &QFuture<void>::waitForFinished);
}

BandedImage::BandedImage(QImage& frame)
    : QImage(frame.bits(), frame.width(), frame.height(), frame.bytesPerLine(), frame.format()),
      m_raster(Raster::of(frame)),
      m_bands(frame.height() > tallestPlainFrame ? (frame.height() - 1) / rowsInBand + 1 : 0) {}

void BandedImage::draw(const QRect& area, Drawing drawing) {
    if (m_bands.empty()) {
        drawing(m_raster, 0);
        return;
    }
    defer(area, m_drawings.size());
    m_drawings.push_back(std::move(drawing));
}

void BandedImage::defer(const QRect& area, const Step& step) {
    const int last = std::min(area.bottom(), m_raster.height - 1);
    for (int band = std::max(area.top(), 0) / rowsInBand; band * rowsInBand <= last; ++band) {
        m_bands[band].push_back(step);
    }
}

void BandedImage::drawBand(int top, int bottom) {
    const Raster rows{m_raster.row(top), m_raster.width, bottom - top, m_raster.stride};
    std::vector<Step>& steps = m_bands[top / rowsInBand];
    for (const Step& step : steps) {
        if (const auto* imprint = std::get_if<Imprint>(&step)) {
            imprint->stamp->draw(rows, imprint->at - QPoint(0, top), imprint->opacity);
        } else {
            m_drawings[std::get<std::size_t>(step)](rows, top);
        }
    }
    steps.clear();
}

const Raster& BandedImage::catchUp() {
    if (!std::ranges::all_of(m_bands, std::ranges::empty)) {
        forEachBand(m_raster.height, rowsInBand, std::bind_front(&BandedImage::drawBand, this));
    }
    m_drawings.clear();
    return m_raster;
}

void BandedImage::stopDeferring() {
    catchUp();
    m_bands.clear();
}

} // namespace ravelin
