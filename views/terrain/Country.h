// What each biome looks like: its colours and its set of scenery.
#pragma once

#include "model/level/Biome.h"
#include "views/terrain/Shading.h"

#include <string_view>

namespace ravelin::terrain {

/// One material, from shade to sunlight.
struct Tones {
    Colour dark;
    Colour middle;
    Colour light;

    /// `tone` runs from -1 for dark to 1 for light.
    Colour at(float tone) const {
        return mix(mix(middle, dark, saturated(-tone)), light, saturated(tone));
    }
};

/// Names of pictures in resources/art/scenery. One that is listed twice is twice as common.
using Choices = std::array<std::string_view, 6>;

struct Country {
    Tones ground;
    Tones field;
    Tones road;
    Tones mud;
    Tones water;
    Tones cobbles;
    Colour shore;
    /// How strongly the light picks out hills, dunes or drifts.
    float relief = 0;
    /// The share of the deepest woods that has trees.
    float fertility = 1;
    /// Those that are listed together grow together.
    Choices trees;
    Choices undergrowth;
    Choices tufts;
    Choices blooms;
    /// Each is three cells wide and two high.
    Choices landmarks;
    std::array<std::string_view, 3> boulders;
    /// Fills the gaps between boulders.
    std::string_view stone;
};

const Country& countryOf(Biome biome);

} // namespace ravelin::terrain
