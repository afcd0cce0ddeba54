#include "views/board/Lens.h"

#include "views/board/Aberration.h"
#include "views/board/Bands.h"

#include <optional>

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
    constexpr double joltPixels = 3;
    constexpr int rowsAtATime = 128;
    // On a tall frame, effects take twice the pixels, and so look the same.
    const int doublings = static_cast<int>(frame.height > tallestPlainFrame);
    const int parting = (1 + qRound(exposure.jolt * joltPixels)) << doublings;
    const Film& film = films[std::to_underlying(exposure.biome)];
    if (options.hasBloom) {
        const int savings = byQuality(options, 1, 1, 0);
        m_bloom.prepare(frame, {3 + savings + doublings, 4 >> savings, film.threshold, film.glow},
                        exposure.lights);
    }
    if (options.hasToneMapping) {
        m_toneMapping.prepare(frame, film.pivot);
    }
    if (!options.hasAberration && !options.hasBloom && !options.hasToneMapping) {
        return;
    }
    forEachBand(frame.height, rowsAtATime, [&](int top, int bottom) {
        Aberration aberration;
        std::optional<Bloom::Brush> glow;
        if (options.hasBloom) {
            glow.emplace(m_bloom, top);
        }
        for (int y = top; y < bottom; ++y) {
            if (options.hasAberration) {
                aberration.applyTo(frame, y, parting);
            }
            if (glow) {
                glow->addTo(frame.row(y), y);
            }
            if (options.hasToneMapping) {
                m_toneMapping.applyTo(frame.row(y));
            }
        }
    });
}

} // namespace ravelin
