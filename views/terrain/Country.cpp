#include "views/terrain/Country.h"

#include <utility>

namespace ravelin::terrain {
namespace {

constexpr Tones tones(std::uint32_t dark, std::uint32_t middle, std::uint32_t light) {
    return {rgb(dark), rgb(middle), rgb(light)};
}

constexpr Country meadow{
    .ground = tones(0x3b7246, 0x639c4d, 0x8fb75a),
    .field = tones(0x7fae58, 0x98c46a, 0xb3d47e),
    .road = tones(0x9c7648, 0xd3b47c, 0xe8d09c),
    .mud = tones(0x4a3423, 0x6d4e32, 0x94734c),
    .water = tones(0x2a72a8, 0x3f9fc4, 0x86d5d2),
    .cobbles = tones(0x756f66, 0xaaa394, 0xcdc7b7),
    .shore = rgb(0xdfcf9a),
    .relief = 0.25F,
    .fertility = 1,
    .trees = {"birch", "elm", "oak", "oak", "beech", "fir"},
    .undergrowth = {"bush", "bush", "bush-berries", "fern", "fern", "stone"},
    .tufts = {"tuft", "tuft", "tuft-pale", "tuft-pale", "tuft-tall", "clover"},
    .blooms = {"daisies", "daisies", "daisies", "buttercups", "buttercups", "bluebells"},
    .landmarks = {"mill", "hay", "hay", "woodpile", "sheep", "sheep"},
    .boulders = {"boulders", "crag", "slabs"},
    .stone = "stone",
};

constexpr Country desert{
    .ground = tones(0xb58453, 0xd2a86c, 0xe0bd82),
    .field = tones(0xd6bd8b, 0xe8d5a6, 0xf3e6c0),
    .road = tones(0x7d5236, 0xa9774f, 0xc09067),
    .mud = tones(0x442d21, 0x654431, 0x8b6647),
    .water = tones(0x1f7f9f, 0x35aab5, 0x8adfcd),
    .cobbles = tones(0x8a6d55, 0xc2a88a, 0xe0cdb0),
    .shore = rgb(0x9fae62),
    .relief = 0.5F,
    .fertility = 0.5F,
    .trees = {"palm", "palm", "palm-young", "acacia", "thorn", "thorn"},
    .undergrowth = {"cactus", "cactus", "agave", "agave", "stone-red", "stone-red"},
    .tufts = {"ripples", "ripples", "ripples", "tuft-dry", "tuft-dry", "pebbles"},
    .blooms = {"tuft-dry", "tuft-dry", "tuft-dry", "pebbles", "pebbles", "desert-rose"},
    .landmarks = {"bones", "camp", "camp", "bones", "camp", "camp"},
    .boulders = {"boulders-red", "crag-red", "slabs-red"},
    .stone = "stone-red",
};

constexpr Country snow{
    .ground = tones(0x88a2c0, 0xb2c6db, 0xc8d8e7),
    .field = tones(0xc8d7e5, 0xe0eaf2, 0xf3f7fa),
    .road = tones(0x6c6565, 0x9c928a, 0xbab3ad),
    .mud = tones(0x3c322e, 0x5b4b41, 0x827166),
    .water = tones(0x28598c, 0x4489b8, 0x9ad2e4),
    .cobbles = tones(0x5d6572, 0x939ba8, 0xbcc4cf),
    .shore = rgb(0xe9f3f8),
    .relief = 0.5F,
    .fertility = 0.95F,
    .trees = {"fir-snow", "fir-snow", "spruce-snow", "spruce-snow", "spruce-snow", "oak-snow"},
    .undergrowth = {"bush-snow", "bush-snow", "bush-snow", "stone-snow", "stone-snow", "bush-snow"},
    .tufts = {"ripples", "ripples", "ripples", "glints", "glints", "tuft-frozen"},
    .blooms = {"tuft-frozen", "tuft-frozen", "tuft-frozen", "glints", "glints", "pebbles"},
    .landmarks = {"woodpile", "camp", "woodpile", "camp", "woodpile", "bones"},
    .boulders = {"boulders-snow", "crag-snow", "slabs-snow"},
    .stone = "stone-snow",
};

constexpr Country volcanic{
    .ground = tones(0x2b262f, 0x463f47, 0x5d5356),
    .field = tones(0x635b5e, 0x776e6e, 0x8a817d),
    .road = tones(0x695040, 0x9d8268, 0xb59c80),
    .mud = tones(0x2e2018, 0x4d3523, 0x75563a),
    .water = tones(0x1d4f68, 0x2e7a88, 0x6bb3a8),
    .cobbles = tones(0x4a4650, 0x85808a, 0xa8a3aa),
    .shore = rgb(0x8c8468),
    .relief = 0.5F,
    .fertility = 0.75F,
    .trees = {"snag", "snag", "oak-burnt", "oak-burnt", "fir-burnt", "fir-burnt"},
    .undergrowth = {"stone-dark", "stone-dark", "stone-dark", "bush-burnt", "bush-burnt", "embers"},
    .tufts = {"crack", "crack", "cinders", "cinders", "cinders", "ripples"},
    .blooms = {"embers", "embers", "cinders", "cinders", "crack", "embers"},
    .landmarks = {"bones", "crater", "crater", "bones", "crater", "camp"},
    .boulders = {"boulders-dark", "crag-dark", "slabs-dark"},
    .stone = "stone-dark",
};

} // namespace

const Country& countryOf(Biome biome) {
    static constexpr std::array countries{meadow, desert, snow, volcanic};
    return countries.at(std::to_underlying(biome));
}

} // namespace ravelin::terrain
