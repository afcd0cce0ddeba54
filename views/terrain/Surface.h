// The materials that cover the land, each painted over those beneath it.
#pragma once

#include "views/terrain/Survey.h"

#include <functional>

namespace ravelin::terrain {

/// Paints its material over a span. It is empty if the material is nowhere in the frame.
///
/// The numbers inside a surface are its drawing: distances are in cells, tones run from -1 to 1,
/// and the rest are strengths from 0 to 1.
using Surface = std::function<void(Span&)>;

Surface groundSurface(const Survey& survey);
Surface fieldSurface(const Survey& survey);
Surface roadSurface(const Survey& survey);
Surface townSurface(const Survey& survey);

Surface mudSurface(const Survey& survey);
Surface waterSurface(const Survey& survey);
Surface lavaSurface(const Survey& survey);

} // namespace ravelin::terrain
