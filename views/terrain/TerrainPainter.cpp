#include "views/terrain/TerrainPainter.h"

#include "views/terrain/Dusk.h"
#include "views/terrain/Scenery.h"
#include "views/terrain/Surface.h"

#include <algorithm>

namespace ravelin {
namespace terrain {
namespace {

/// Points a cell, for the noise that all surfaces share.
constexpr int grainDensity = 48;
constexpr int mottleDensity = 16;

/// From the lowest to the highest.
std::vector<Surface> surfacesIn(const Survey& survey) {
    std::vector<Surface> surfaces;
    for (const auto make : {groundSurface, fieldSurface, roadSurface, mudSurface, waterSurface,
                            lavaSurface, townSurface}) {
        if (Surface surface = make(survey)) {
            surfaces.push_back(std::move(surface));
        }
    }
    return surfaces;
}

void copyToImage(const Span& span, QImage& image) {
    constexpr float brightest = 255;
    constexpr float rounding = 0.5F;
    const auto channel = [](float value) {
        return static_cast<int>(saturated(value * (1 / brightest)) * brightest + rounding);
    };
    std::array<QRgb, stripLength> packed;
    for (int i = 0; i < stripLength; ++i) {
        packed[i] = qRgb(channel(span.red[i]), channel(span.green[i]), channel(span.blue[i]));
    }
    auto* row = reinterpret_cast<QRgb*>(image.scanLine(span.y));
    std::copy_n(packed.begin(), std::min(stripLength, image.width() - span.x), row + span.x);
}

void paintSurfaces(const Survey& survey, QImage& image) {
    const Frame& frame = survey.frame();
    const std::uint32_t seed = survey.landscape().seed;
    const Sheet grain = Noise(Pattern::Grain, seed, Purpose::Grain).sheet(frame, grainDensity);
    const Sheet mottle = Noise(Pattern::Clouds, seed, Purpose::Mottle).sheet(frame, mottleDensity);
    const std::vector<Surface> surfaces = surfacesIn(survey);
    Span span{.cellPixels = static_cast<float>(frame.cellPixels)};
    for (span.y = 0; span.y < image.height(); ++span.y) {
        for (span.x = 0; span.x < image.width(); span.x += stripLength) {
            span.grain = grain.under(span);
            span.mottle = mottle.under(span);
            for (const Surface& paint : surfaces) {
                paint(span);
            }
            copyToImage(span, image);
        }
    }
}

} // namespace
} // namespace terrain

QImage paintTerrain(const Landscape& landscape, const QRect& pixels, int cellPixels) {
    QImage image(pixels.size(), QImage::Format_RGB32);
    if (image.isNull()) {
        return image;
    }
    const terrain::Survey survey(landscape, {pixels, std::max(cellPixels, 1)});
    terrain::paintSurfaces(survey, image);
    terrain::paintScenery(survey, image);
    terrain::paintDusk(survey, image);
    return image;
}

} // namespace ravelin
