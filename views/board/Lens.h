// The post effects, tuned to each biome and applied together in one pass over a frame's rows.
#pragma once

#include "model/level/Biome.h"
#include "views/board/Bloom.h"
#include "views/board/PictureOptions.h"
#include "views/board/ToneMapping.h"

namespace ravelin {

/// What a lens is looking at.
struct Exposure {
    Biome biome = Biome::Meadow;
    std::vector<Light> lights{};
    /// From 0 to 1. It swells the aberration.
    double jolt = 0;
};

class Lens {
public:
    void apply(const Raster& frame, const PictureOptions& options, const Exposure& exposure);

private:
    Bloom m_bloom;
    ToneMapping m_toneMapping;
};

} // namespace ravelin
