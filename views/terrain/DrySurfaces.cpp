// The surfaces that are firm underfoot: ground, field, road and town.
#include "views/terrain/PatchShape.h"
#include "views/terrain/RoadShape.h"
#include "views/terrain/Surface.h"

namespace ravelin::terrain {
namespace {

/// Broad light and shade: sunny and lush patches, hills, and the gloom under the woods.
Sheet groundTones(const Survey& survey) {
    const std::uint32_t seed = survey.landscape().seed;
    const Noise patches(Pattern::Clouds, seed, Purpose::Tone);
    const Noise hills(Pattern::Clouds, seed, Purpose::Relief);
    const Country& country = survey.country();
    Lattice tones(survey.frame(), Survey::woodsDensity);
    tones.fill([&](Cell point) {
        const Cell fine{point.x * 2, point.y * 2};
        const float sunlight = hills.at(fine) - hills.at(fine - Cell{1, 1});
        const float gloom = survey.woodsAt(point) * country.fertility;
        return 0.28F + 0.17F * patches.at(fine) + country.relief * sunlight - 0.85F * gloom;
    });
    return Sheet(tones);
}

/// Mown stripes a cell wide, both ways, which show where towers will stand.
Sheet mowing(const Frame& frame) {
    const int density = frame.cellPixels < 32 ? 2 : 16;
    const auto stripe = [density](int point) {
        const int phase = point & (2 * density - 1);
        if (phase % density == 0) {
            return 0.0F;
        }
        return phase < density ? 1.0F : -1.0F;
    };
    Lattice stripes(frame, density);
    stripes.fill([&](Cell point) { return 0.09F * stripe(point.x) + 0.06F * stripe(point.y); });
    return Sheet(stripes);
}

/// The field runs on beneath what lies in it, so that no rim of rough ground shows there.
bool isMown(const Survey& survey, Cell cell) {
    const Tile tile = survey.tile(cell);
    if (tile == Tile::Field || tile == Tile::Ground || tile == Tile::Forest) {
        return tile == Tile::Field;
    }
    int fields = 0;
    CellRect{cell.x, cell.y, 1, 1}.grown(1).forEach(
        [&](Cell near) { fields += static_cast<int>(survey.tile(near) == Tile::Field); });
    return fields > 0 && survey.landscape().tiles.contains(cell);
}

} // namespace

Surface groundSurface(const Survey& survey) {
    return [tones = survey.country().ground, broad = groundTones(survey)](Span& span) {
        const Strip light = broad.under(span);
        for (int i = 0; i < stripLength; ++i) {
            // Ragged, crisp-edged blotches make the ground look painted rather than blurred.
            const float blotch = 2.5F * light[i] + 0.45F * span.mottle[i] + 0.14F * span.grain[i];
            const float steps = ramp(blotch, 0.9F, 1.0F) - ramp(blotch, -0.1F, -0.2F);
            span.set(i, tones.at(0.75F * light[i] + 0.15F * steps + 0.025F * span.grain[i]));
        }
    };
}

Surface fieldSurface(const Survey& survey) {
    const auto shape =
        patchDepths(survey.frame(), 0.5F, [&](Cell cell) { return isMown(survey, cell); });
    if (!shape) {
        return {};
    }
    return [tones = survey.country().field, depths = Sheet(*shape),
            stripes = mowing(survey.frame())](Span& span) {
        const Strip depth = depths.under(span);
        if (countAbove(depth, -0.2F) == 0) {
            return;
        }
        const Strip stripe = stripes.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float inside = depth[i] + 0.008F * span.grain[i] + 0.008F * span.mottle[i];
            const float rim = ramp(inside, 0.14F, 0);
            const float tone =
                stripe[i] + 0.07F * span.mottle[i] + 0.04F * span.grain[i] + 0.5F * rim;
            const Colour verge = lit(span.colour(i), -0.13F * ramp(inside, -0.13F, 0));
            span.set(i, mix(verge, tones.at(tone), coverage(inside, span.cellPixels)));
        }
    };
}

Surface roadSurface(const Survey& survey) {
    const std::optional<Lattice> shape = roadDepths(survey);
    if (!shape) {
        return {};
    }
    return [tones = survey.country().road, depths = Sheet(*shape),
            slopes = Sheet(shape->slope())](Span& span) {
        const Strip depth = depths.under(span);
        if (countAbove(depth, -0.3F) == 0) {
            return;
        }
        const Strip slope = slopes.under(span);
        for (int i = 0; i < stripLength; ++i) {
            const float grain = span.grain[i];
            const float mottle = span.mottle[i];
            const float inside = depth[i] + 0.011F * grain + 0.013F * mottle;
            const float wear = ramp(mottle + 0.4F * grain, 1.5F, -0.5F);
            const float rut = ramp(std::abs(depth[i] + 0.008F * mottle - 0.26F), 0.045F, 0.02F);
            // The road is sunken, so the bank on the side of the light casts a shadow on it.
            const float bank = ramp(inside - 0.035F * slope[i], 0.05F, 0.025F);
            const float tone = 0.45F * ramp(inside, 0.1F, 0.4F) -
                               0.3F * ramp(inside, 0.17F, 0.03F) - 0.36F * rut * wear -
                               0.5F * bank + 0.07F * mottle + 0.045F * grain;
            const Colour trodden =
                mix(span.colour(i), tones.middle, 0.16F * ramp(inside, -0.22F, 0));
            const Colour verge = lit(trodden, -0.2F * ramp(inside, -0.04F, -0.015F));
            span.set(i, mix(verge, tones.at(tone), coverage(inside, span.cellPixels)));
        }
    };
}

Surface townSurface(const Survey& survey) {
    constexpr int cobbleDensity = 72;
    const Frame& frame = survey.frame();
    const CellRect town = survey.landscape().town;
    const auto shape = patchDepths(frame, 0.45F, [&](Cell cell) { return town.contains(cell); });
    if (!shape) {
        return {};
    }
    return
        [tones = survey.country().cobbles, depths = Sheet(*shape), slopes = Sheet(shape->slope()),
         joints = Noise(Pattern::Joints, 0, Purpose::Texture).sheet(frame, cobbleDensity),
         stones =
             Noise(Pattern::Stones, 0, Purpose::Texture).sheet(frame, cobbleDensity)](Span& span) {
            const Strip depth = depths.under(span);
            const Strip slope = slopes.under(span);
            const Strip joint = joints.under(span);
            const Strip stone = stones.under(span);
            for (int i = 0; i < stripLength; ++i) {
                const float cobble = 0.1F + 0.25F * stone[i] + 0.08F * span.mottle[i] -
                                     0.75F * ramp(joint[i], 0.2F, 0.04F) -
                                     0.6F * ramp(depth[i], 0.15F, 0.1F);
                const float kerb = 0.7F + 0.3F * slope[i] - 1.8F * ramp(depth[i], 0.025F, 0.005F);
                const float paved = coverage(depth[i] - 0.1F, span.cellPixels);
                const float shadow = ramp(depth[i] - 0.05F * slope[i], -0.05F, 0.01F);
                span.set(i, mix(lit(span.colour(i), -0.25F * shadow),
                                tones.at(kerb + (cobble - kerb) * paved),
                                coverage(depth[i], span.cellPixels)));
            }
        };
}

} // namespace ravelin::terrain
