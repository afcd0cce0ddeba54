// The surfaces that lie in pools: mud, water and lava.
#include "views/terrain/PatchShape.h"
#include "views/terrain/Surface.h"

namespace ravelin::terrain {
namespace {

/// Nothing of a pool, not even its shore or glow, shows below this depth.
constexpr float dryDepth = -0.39F;

std::optional<Lattice> poolDepths(const Survey& survey, Tile tile) {
    constexpr float softness = 0.8F;
    return patchDepths(survey.frame(), softness,
                       [&](Cell cell) { return survey.tile(cell) == tile; });
}

Sheet poolPattern(const Survey& survey, Pattern pattern, int density) {
    return Noise(pattern, survey.landscape().seed, Purpose::Texture).sheet(survey.frame(), density);
}

} // namespace

Surface mudSurface(const Survey& survey) {
    const std::optional<Lattice> shape = poolDepths(survey, Tile::Mud);
    if (!shape) {
        return {};
    }
    return [tones = survey.country().mud, sky = survey.country().water.light,
            depths = Sheet(*shape),
            hollows = poolPattern(survey, Pattern::Clouds, 28)](Span& span) {
        const Strip depth = depths.under(span);
        if (countAbove(depth, dryDepth) == 0) {
            return;
        }
        const Strip hollow = hollows.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float inside = depth[i] + 0.05F + 0.012F * span.grain[i] + 0.015F * hollow[i];
            const float wetness = hollow[i] - 2.5F * ramp(inside, 0.24F, 0);
            const float tone = 0.7F * ramp(inside, 0.09F, 0.04F) -
                               0.2F * wetness * ramp(inside, 0, 0.2F) + 0.09F * span.grain[i] -
                               0.5F * ramp(wetness, 0.55F, 0.7F);
            const Colour mud = mix(tones.at(tone), sky, 0.2F * ramp(wetness, 0.85F, 0.95F));
            const Colour damp = mix(span.colour(i), tones.middle, 0.35F * ramp(inside, -0.12F, 0));
            span.set(i, mix(damp, mud, coverage(inside, span.cellPixels)));
        }
    };
}

Surface waterSurface(const Survey& survey) {
    static constexpr Colour foam = rgb(0xf0fbf8);
    const std::optional<Lattice> shape = poolDepths(survey, Tile::Water);
    if (!shape) {
        return {};
    }
    return [tones = survey.country().water, shore = survey.country().shore, depths = Sheet(*shape),
            ripples = poolPattern(survey, Pattern::Joints, 36)](Span& span) {
        const Strip depth = depths.under(span);
        if (countAbove(depth, dryDepth) == 0) {
            return;
        }
        const Strip ripple = ripples.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float mottle = span.mottle[i];
            const float inside = depth[i] + 0.018F * mottle;
            const float beach = inside + 0.12F + 0.01F * span.grain[i];
            const Colour verge = lit(span.colour(i), -0.15F * ramp(beach, -0.04F, -0.01F));
            const Colour sand =
                lit(shore, 0.012F * span.grain[i] - 0.15F * ramp(inside, -0.06F, -0.03F));
            const Colour land = mix(verge, sand, coverage(beach, span.cellPixels));

            const float glitter =
                ramp(ripple[i] + 0.02F * span.grain[i], 0.12F, 0.02F) * ramp(mottle, -0.8F, 1.5F);
            const float tone = 1 - 1.5F * ramp(inside, 0.02F, 0.4F) -
                               0.2F * ramp(inside, 0.2F, 0.22F) + 0.35F * glitter;
            const float surf = ramp(inside + 0.006F * span.grain[i], 0.04F, 0.022F) * 0.85F +
                               ridge(inside, 0.105F, 0.018F) * ramp(mottle, 0.6F, -0.6F) * 0.5F;
            span.set(i,
                     mix(land, mix(tones.at(tone), foam, surf), coverage(inside, span.cellPixels)));
        }
    };
}

Surface lavaSurface(const Survey& survey) {
    static constexpr Tones melt{rgb(0x8f2016), rgb(0xee5a1c), rgb(0xffcf55)};
    static constexpr Colour crust = rgb(0x2c2024);
    const std::optional<Lattice> shape = poolDepths(survey, Tile::Lava);
    if (!shape) {
        return {};
    }
    return [depths = Sheet(*shape), cracks = poolPattern(survey, Pattern::Joints, 44)](Span& span) {
        const Strip depth = depths.under(span);
        if (countAbove(depth, dryDepth) == 0) {
            return;
        }
        const Strip crack = cracks.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float inside = depth[i] + 0.015F * span.mottle[i];
            const float seam = ramp(crack[i] + 0.025F * span.grain[i], 0.3F, 0);
            const float rim = inside + 0.1F + 0.01F * span.grain[i] - 0.04F * seam;
            const Colour scorched =
                mix(span.colour(i), melt.dark, 0.4F * ramp(depth[i], -0.36F, -0.05F));
            const float glow = ramp(inside, -0.1F, 0.05F) * (0.1F + 0.6F * seam * seam);
            const Colour bank = mix(lit(crust, 0.5F * crack[i]), melt.middle, glow);
            const Colour land = mix(scorched, bank, coverage(rim, span.cellPixels));

            const float heat = -0.95F + 0.6F * ramp(inside, 0, 0.25F) + 0.2F * span.mottle[i] +
                               0.95F * seam * seam;
            const float molten = coverage(inside - 0.04F + 0.05F * seam, span.cellPixels);
            span.set(i, mix(land, melt.at(heat), molten));
        }
    };
}

} // namespace ravelin::terrain
