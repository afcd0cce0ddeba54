// The surfaces that lie in pools: mud, water and lava.
#include "views/terrain/PatchShape.h"
#include "views/terrain/Surface.h"

namespace ravelin::terrain {
namespace {

constexpr float poolSoftness = 0.8F;
/// Nothing of a pool, not even its shore or glow, shows below this depth.
constexpr float dryDepth = -0.39F;

struct Mud {
    Tones tones;
    Sheet depths;
    Sheet hollows;

    void operator()(Span& span) const {
        const Strip depth = depths.under(span);
        if (countAbove(depth, dryDepth) == 0) {
            return;
        }
        const Strip hollow = hollows.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float inside = depth[i] + 0.06F + 0.012F * span.grain[i] + 0.015F * hollow[i];
            const float wetness = hollow[i] + 0.1F * span.grain[i] - 2 * ramp(inside, 0.22F, 0);
            const float driedRim = 0.6F * ramp(inside, 0.08F, 0.05F);
            const float clods = 0.35F * ramp(wetness, -0.8F, -0.95F) + 0.07F * span.grain[i];
            const float puddle = 0.6F * ramp(wetness, 0.35F, 0.45F);
            const float lip = 0.45F * ridge(wetness, 0.22F, 0.16F);
            const float sheen = 0.9F * ramp(wetness - 0.5F * span.grain[i], 1.75F, 1.95F);
            const Colour mud = tones.at(driedRim + clods + lip - puddle + sheen);
            const Colour damp = mix(span.colour(i), tones.middle, 0.35F * ramp(inside, -0.12F, 0));
            span.set(i, mix(damp, mud, coverage(inside, span.cellPixels)));
        }
    }
};

struct Water {
    static constexpr Colour foam = rgb(0xf0fbf8);

    Tones tones;
    Colour shore;
    Sheet depths;
    Sheet ripples;

    void operator()(Span& span) const {
        const Strip depth = depths.under(span);
        if (countAbove(depth, dryDepth) == 0) {
            return;
        }
        const Strip ripple = ripples.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float grain = span.grain[i];
            const float mottle = span.mottle[i];
            const float inside = depth[i] + 0.012F * mottle;

            const float beach = depth[i] + 0.12F + 0.01F * grain - 0.012F * mottle;
            const Colour verge = lit(span.colour(i), -0.15F * ramp(beach, -0.04F, -0.01F));
            const Colour sand = lit(shore, 0.012F * grain - 0.13F * ramp(inside, -0.055F, -0.03F));
            const Colour land = mix(verge, sand, coverage(beach, span.cellPixels));

            const float shelf = 1.4F * ramp(inside, 0.02F, 0.4F) + 0.2F * ramp(inside, 0.2F, 0.22F);
            const float glitter = ramp(ripple[i], 0.13F, 0.04F) * ramp(mottle, -1, 1.3F);
            const float surf = ramp(inside + 0.006F * grain, 0.04F, 0.022F);
            const float wavelet = ridge(inside, 0.105F, 0.018F) * ramp(mottle, 0.6F, -0.6F);
            const Colour clear = tones.at(1 - shelf + 0.5F * glitter);
            const Colour water = mix(clear, foam, 0.85F * surf + 0.5F * wavelet);
            span.set(i, mix(land, water, coverage(inside, span.cellPixels)));
        }
    }
};

struct Lava {
    static constexpr Tones melt{rgb(0x9c2618), rgb(0xe85a1e), rgb(0xffcb55)};
    static constexpr Colour crust = rgb(0x2f2226);

    Sheet depths;
    Sheet cracks;
    Sheet currents;

    void operator()(Span& span) const {
        const Strip depth = depths.under(span);
        if (countAbove(depth, dryDepth) == 0) {
            return;
        }
        const Strip crack = cracks.under(span);
        const Strip current = currents.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float inside = depth[i] + 0.015F * span.mottle[i];
            const float glow = 0.35F * ramp(depth[i], -0.36F, -0.05F);
            const Colour scorched = mix(span.colour(i), melt.dark, glow);

            // Plates of crust close up at the bank and melt away where the current is hot.
            const float heat = 0.25F + 0.1F * current[i] + 0.25F * ridge(inside, 0.2F, 0.2F);
            const float gap = heat * ramp(inside, -0.04F, 0.16F) - 0.01F;
            const float solid = crack[i] + 0.02F * span.grain[i] - gap;
            const float vein = ridge(current[i] + 0.35F * span.mottle[i], 0.5F, 0.45F);
            const Colour flow = melt.at(0.95F * ramp(solid, 0, -0.5F) - 0.4F + 0.2F * vein * vein);
            const float warmth = ramp(solid, 1, -0.2F) * ramp(inside, -0.1F, 0.15F);
            const Colour plate = mix(lit(crust, 0.5F * crack[i]), melt.dark, warmth);
            const Colour lava = mix(flow, plate, ramp(solid, -0.06F, 0.03F));

            const float rim = inside + 0.09F + 0.01F * span.grain[i] + 0.06F * crack[i];
            span.set(i, mix(scorched, lava, coverage(rim, span.cellPixels)));
        }
    }
};

/// The pool's depths, with bays and headlands along what would be a straight shore.
std::optional<Sheet> poolDepths(const Survey& survey, Tile tile) {
    constexpr double bayDensity = 9;
    constexpr float bayDepth = 0.055F;
    const auto contains = [&](Cell cell) { return survey.tile(cell) == tile; };
    std::optional<Lattice> depths = patchDepths(survey.frame(), poolSoftness, contains);
    if (!depths) {
        return std::nullopt;
    }
    const Noise bays(Pattern::Clouds, survey.landscape().seed, Purpose::Relief);
    depths->fill([&](Cell point) {
        const float depth = (*depths)[point];
        const float nearness = ridge(depth, 0, -dryDepth);
        if (nearness == 0) {
            return depth;
        }
        return depth + bayDepth * nearness * bays.between(depths->placeOf(point) * bayDensity);
    });
    return Sheet(*depths);
}

Sheet poolPattern(const Survey& survey, Pattern pattern, int density) {
    return Noise(pattern, survey.landscape().seed, Purpose::Texture).sheet(survey.frame(), density);
}

} // namespace

Surface mudSurface(const Survey& survey) {
    std::optional<Sheet> depths = poolDepths(survey, Tile::Mud);
    if (!depths) {
        return {};
    }
    return Mud{survey.country().mud, std::move(*depths), poolPattern(survey, Pattern::Clouds, 20)};
}

Surface waterSurface(const Survey& survey) {
    std::optional<Sheet> depths = poolDepths(survey, Tile::Water);
    if (!depths) {
        return {};
    }
    return Water{survey.country().water, survey.country().shore, std::move(*depths),
                 poolPattern(survey, Pattern::Cracks, 36)};
}

Surface lavaSurface(const Survey& survey) {
    std::optional<Sheet> depths = poolDepths(survey, Tile::Lava);
    if (!depths) {
        return {};
    }
    return Lava{std::move(*depths), poolPattern(survey, Pattern::Cracks, 28),
                poolPattern(survey, Pattern::Clouds, 12)};
}

} // namespace ravelin::terrain
