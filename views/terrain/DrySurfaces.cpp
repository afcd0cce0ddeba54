// The surfaces that are firm underfoot: ground, field, road and town.
#include "views/terrain/PatchShape.h"
#include "views/terrain/RoadShape.h"
#include "views/terrain/Surface.h"

namespace ravelin::terrain {
namespace {

struct Ground {
    Tones tones;
    Sheet lights;

    void operator()(Span& span) const {
        const Strip light = lights.under(span);
        for (int i = 0; i < stripLength; ++i) {
            // Ragged, crisp-edged blotches make the ground look painted rather than blurred.
            const float blotch = 2.2F * light[i] + 0.42F * span.mottle[i] + 0.13F * span.grain[i];
            const float sunny = ramp(blotch, 0.95F, 1.03F);
            const float lush = ramp(blotch, 0.1F, 0.02F);
            const float tone = 0.1F + 0.7F * light[i] + 0.22F * sunny - 0.17F * lush;
            span.set(i, tones.at(tone + 0.025F * span.grain[i]));
        }
    }
};

struct Turf {
    Tones tones;
    Sheet depths;
    Sheet lights;
    Sheet stripes;

    void operator()(Span& span) const {
        const Strip depth = depths.under(span);
        if (countAbove(depth, -0.28F) == 0) {
            return;
        }
        const Strip light = lights.under(span);
        const Strip stripe = stripes.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float inside = depth[i] + 0.009F * span.grain[i] + 0.012F * span.mottle[i];
            const float blotch = span.mottle[i] + 0.35F * span.grain[i] + 2 * light[i];
            const float texture = 0.2F * ramp(blotch, 1.2F, 1.35F) -
                                  0.12F * ramp(blotch, -0.3F, -0.45F) + 0.05F * span.grain[i];
            const float rim = 0.5F * ramp(inside, 0.14F, 0);
            const Colour turf = tones.at(0.7F * light[i] - 0.3F + stripe[i] + texture + rim);
            const Colour verge = lit(span.colour(i), -0.13F * ramp(inside, -0.13F, 0));
            span.set(i, mix(verge, turf, coverage(inside, span.cellPixels)));
        }
    }
};

struct Dirt {
    Tones tones;
    Sheet depths;
    Sheet slopes;

    void operator()(Span& span) const {
        const Strip depth = depths.under(span);
        if (countAbove(depth, -0.32F) == 0) {
            return;
        }
        const Strip slope = slopes.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float grain = span.grain[i];
            const float mottle = span.mottle[i];
            const float inside = depth[i] + 0.014F * grain + 0.018F * mottle;

            const float camber =
                0.3F * ramp(inside, 0.1F, 0.4F) - 0.5F * ramp(inside, 0.17F, 0.03F);
            const float dust = 0.2F * ramp(mottle + 0.3F * grain, 0.6F, 0.72F) + 0.04F * grain;
            const float wear = ramp(mottle + 0.4F * grain, 1.5F, -0.5F);
            const float rut = ramp(std::abs(depth[i] + 0.008F * mottle - 0.25F), 0.04F, 0.02F);
            // The road is sunken, so the bank on the side of the light casts a shadow on it.
            const float bank = ramp(inside - 0.035F * slope[i], 0.045F, 0.025F);
            const Colour dirt = tones.at(camber + dust - 0.36F * rut * wear - 0.5F * bank);

            const float trampling = ramp(depth[i], -0.22F, 0) * ramp(mottle, -2, 1);
            const Colour trodden = mix(span.colour(i), tones.middle, 0.28F * trampling);
            // A dark verge shows the road even where it is as light as the grass.
            const Colour verge = lit(trodden, -0.3F * ramp(inside, -0.04F, -0.02F));
            span.set(i, mix(verge, dirt, coverage(inside, span.cellPixels)));
        }
    }
};

struct Cobbles {
    Tones tones;
    Sheet depths;
    Sheet slopes;
    Sheet joints;
    Sheet stones;

    void operator()(Span& span) const {
        const Strip depth = depths.under(span);
        if (countAbove(depth, -0.15F) == 0) {
            return;
        }
        const Strip slope = slopes.under(span);
        const Strip joint = joints.under(span);
        const Strip stone = stones.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float face = 0.15F + 0.25F * stone[i] + 0.08F * span.mottle[i];
            const float gutter = 0.6F * ramp(depth[i], 0.15F, 0.1F);
            const Colour cobble = tones.at(face - 0.7F * ramp(joint[i], 0.2F, 0.04F) - gutter);
            const float outline = 1.8F * ramp(depth[i], 0.025F, 0.005F);
            const Colour kerb = tones.at(0.7F + 0.3F * slope[i] - outline);
            const Colour paving = mix(kerb, cobble, coverage(depth[i] - 0.1F, span.cellPixels));
            const float shadow = ramp(depth[i] - 0.05F * slope[i], -0.05F, 0.01F);
            const Colour verge = lit(span.colour(i), -0.25F * shadow);
            span.set(i, mix(verge, paving, coverage(depth[i], span.cellPixels)));
        }
    }
};

/// Broad light and shade: sunny and lush patches, hills, and the gloom under the woods.
Sheet broadLight(const Survey& survey, float gloom) {
    const std::uint32_t seed = survey.landscape().seed;
    const Noise patches(Pattern::Clouds, seed, Purpose::Tone);
    const Noise hills(Pattern::Clouds, seed, Purpose::Relief);
    const float relief = survey.country().relief;
    Lattice lights(survey.frame(), Survey::woodsDensity);
    lights.fill([&](Cell point) {
        const Cell fine{point.x * 2, point.y * 2};
        const float sunlight = relief * (hills.at(fine) - hills.at(fine - Cell{1, 1}));
        return 0.32F + 0.17F * patches.at(fine) + sunlight - gloom * survey.woodsAt(point);
    });
    return Sheet(lights);
}

/// Mown stripes a cell wide, both ways, which show where towers will stand.
Sheet mowing(const Frame& frame) {
    const int density = frame.cellPixels < 32 ? 2 : 16;
    const auto stripe = [density](int point) {
        const int phase = point & (2 * density - 1);
        if (phase == 0 || phase == density) {
            return 0.0F;
        }
        return phase < density ? 1.0F : -1.0F;
    };
    Lattice stripes(frame, density);
    stripes.fill([&](Cell point) { return 0.12F * stripe(point.x) + 0.08F * stripe(point.y); });
    return Sheet(stripes);
}

/// The field runs on beneath what lies in it, so that no rim of rough ground shows there.
bool isMown(const Survey& survey, Cell cell) {
    const Tile tile = survey.tile(cell);
    if (tile == Tile::Field || tile == Tile::Ground || tile == Tile::Forest) {
        return tile == Tile::Field;
    }
    bool touchesField = false;
    blockAround(cell).forEach(
        [&](Cell other) { touchesField |= survey.tile(other) == Tile::Field; });
    return touchesField && survey.landscape().tiles.contains(cell);
}

} // namespace

Surface groundSurface(const Survey& survey) {
    const Country& country = survey.country();
    return Ground{country.ground, broadLight(survey, 0.85F * country.fertility)};
}

Surface fieldSurface(const Survey& survey) {
    constexpr float softness = 0.6F;
    const Frame& frame = survey.frame();
    const auto shape =
        patchDepths(frame, softness, [&](Cell cell) { return isMown(survey, cell); });
    if (!shape) {
        return {};
    }
    return Turf{survey.country().field, Sheet(*shape), broadLight(survey, 0), mowing(frame)};
}

Surface roadSurface(const Survey& survey) {
    const std::optional<Lattice> shape = roadDepths(survey);
    if (!shape) {
        return {};
    }
    return Dirt{survey.country().road, Sheet(*shape), Sheet(shape->slope())};
}

Surface townSurface(const Survey& survey) {
    constexpr float softness = 0.45F;
    constexpr int cobbleDensity = 72;
    const Frame& frame = survey.frame();
    const CellRect town = survey.landscape().town;
    const auto shape = patchDepths(frame, softness, [&](Cell cell) { return town.contains(cell); });
    if (!shape) {
        return {};
    }
    return Cobbles{survey.country().cobbles, Sheet(*shape), Sheet(shape->slope()),
                   Noise(Pattern::Joints, 0, Purpose::Texture).sheet(frame, cobbleDensity),
                   Noise(Pattern::Stones, 0, Purpose::Texture).sheet(frame, cobbleDensity)};
}

} // namespace ravelin::terrain
