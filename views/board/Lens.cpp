#include "views/board/Lens.h"

namespace ravelin {
namespace {

struct Film {
    /// Above the brightest of the biome's ground, so that sand and snow do not glow.
    int threshold;
    int glow;
    QRgb pivot;
};

/// Indexed by Biome.
constexpr std::array films{Film{232, 64, 0x748890}, Film{246, 48, 0xc4c0b0},
                           Film{252, 12, 0xf0e8d0}, Film{200, 120, 0x586c68}};

} // namespace

void Lens::apply(const Raster& frame, const PictureOptions& options, const Exposure& exposure) {
    // Beyond this height, effects take twice the pixels, and so look the same.
    constexpr int tallestPlainFrame = 1400;
    constexpr double joltPixels = 3;
    const int doublings = static_cast<int>(frame.height > tallestPlainFrame);
    const int parting = (1 + qRound(exposure.jolt * joltPixels)) << doublings;
    const Film& film = films[static_cast<std::size_t>(exposure.biome)];
    if (options.hasBloom) {
        const int savings = byQuality(options, 1, 1, 0);
        m_bloom.prepare(frame, {3 + savings + doublings, 4 >> savings, film.threshold, film.glow},
                        exposure.lights);
    }
    if (options.hasToneMapping) {
        m_toneMapping.prepare(frame, film.pivot);
    }
    for (int y = 0; y < frame.height; ++y) {
        if (options.hasAberration) {
            m_aberration.applyTo(frame, y, parting);
        }
        if (options.hasBloom) {
            m_bloom.addTo(frame.row(y), y);
        }
        if (options.hasToneMapping) {
            m_toneMapping.applyTo(frame.row(y));
        }
    }
}

} // namespace ravelin
