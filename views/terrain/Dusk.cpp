#include "views/terrain/Dusk.h"

#include <algorithm>

namespace ravelin::terrain {
namespace {

/// Out of 256: how much of the dusk's colour the far land takes on.
constexpr int deepestDusk = 88;
constexpr QRgb duskColour = 0x0e1f2b;

/// For each pixel along one axis, from 1 on the map to 0 far beyond it.
std::vector<float> daylightAlong(int firstPixel, int count, int cellPixels, int mapCells) {
    constexpr float fadeCells = 3.5F;
    std::vector<float> daylight(count);
    for (int i = 0; i < count; ++i) {
        const double place = (firstPixel + i + 0.5) / cellPixels;
        const float left = ramp(std::max({-place, place - mapCells, 0.0}), fadeCells, 0);
        daylight[i] = left * left;
    }
    return daylight;
}

QRgb dimmed(QRgb pixel, std::uint32_t dusk) {
    const auto blend = [&](std::uint32_t channels) {
        return (((pixel & channels) * (256 - dusk) + (duskColour & channels) * dusk) >> 8) &
               channels;
    };
    return 0xff000000 | blend(0xff00ff) | blend(0x00ff00);
}

} // namespace

void paintDusk(const Survey& survey, QImage& image) {
    const auto& [pixels, cellPixels] = survey.frame();
    const TileGrid& tiles = survey.landscape().tiles;
    if (QRect(0, 0, tiles.width() * cellPixels, tiles.height() * cellPixels).contains(pixels)) {
        return;
    }
    const int width = pixels.width();
    const auto columns = daylightAlong(pixels.x(), width, cellPixels, tiles.width());
    const auto rows = daylightAlong(pixels.y(), pixels.height(), cellPixels, tiles.height());
    for (int y = 0; y < pixels.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            row[x] = dimmed(row[x], static_cast<int>(deepestDusk * (1 - columns[x] * rows[y])));
        }
    }
}

} // namespace ravelin::terrain
