#include "views/terrain/Scenery.h"

#include "views/terrain/Walls.h"

#include <algorithm>

namespace ravelin::terrain {
namespace {

/// Smaller things than these would be mere specks, at fewer pixels a cell.
constexpr int fewestPixelsForDetail = 20;
constexpr int fewestPixelsForUndergrowth = 6;

/// In cells, at full size.
constexpr double crownRadius = 0.5;
constexpr double undergrowthRadius = 0.27;

/// From the largest down: a tree that lacks room takes a smaller size.
constexpr std::array treeScales{1.35, 1.15, 1.0, 0.8};

float woodsAround(const Survey& survey, QPointF place) {
    return survey.woodsAt(cellAt(place * Survey::woodsDensity + QPointF(0.5, 0.5)));
}

/// Offers one seeded place in each square of a grid, `density` to a cell's side. `reach` is how
/// many cells a picture may extend from its place.
void scatter(const Survey& survey, Purpose purpose, double density, double reach, auto&& offer) {
    constexpr double jitter = 0.34;
    const int spare = static_cast<int>(std::ceil(reach * density));
    survey.frame().squares(density).grown(spare).forEach([&](Cell square) {
        Dice dice(survey.landscape().seed, purpose, square);
        const QPointF stagger((square.y & 1) != 0 ? 0.15 : -0.15, 0);
        offer((centreOf(square) + stagger + dice.offset(jitter)) / density, dice);
    });
}

/// Flowers keep to beds, with a few strays.
float bloomChance(const Noise& beds, QPointF place) {
    constexpr double bedDensity = 5;
    return 0.015F + 0.55F * ramp(beds.at(cellAt(place * bedDensity)), 0.8F, 1.7F);
}

void stampDetail(const Survey& survey, Stamper& stamper) {
    constexpr double density = 3.2;
    constexpr double radius = 0.07;
    constexpr double reach = 0.22;
    constexpr float tuftChance = 0.38F;
    constexpr float pebbleChance = 0.6F;
    constexpr double pebbleReach = 0.22;
    const Noise beds(Pattern::Clouds, survey.landscape().seed, Purpose::Blooms);
    scatter(survey, Purpose::Detail, density, reach, [&](QPointF place, Dice& dice) {
        const Cell cell = cellAt(place);
        if (survey.roomAt(place, Claim::Whole) > radius) {
            if (dice.chance(bloomChance(beds, place))) {
                stamper.stamp(dice.pick(survey.country().blooms), place);
            } else if (dice.chance(tuftChance)) {
                stamper.stamp(dice.pick(survey.country().tufts), place);
            }
        } else if (isRoad(survey.tile(cell)) && !survey.landscape().town.contains(cell) &&
                   lengthOf(place - centreOf(cell)) < pebbleReach && dice.chance(pebbleChance)) {
            stamper.stamp(dice.chance(0.5F) ? "pebbles" : "grit", place);
        }
    });
}

/// Bushes and stones are thickest along the edges of the woods.
void stampUndergrowth(const Survey& survey, Stamper& stamper) {
    constexpr double density = 1.25;
    constexpr std::array scales{1.0, 0.75};
    scatter(survey, Purpose::Undergrowth, density, 2 * undergrowthRadius,
            [&](QPointF place, Dice& dice) {
                const float likelihood =
                    0.1F + 0.4F * ridge(woodsAround(survey, place), 0.55F, 0.5F);
                if (dice.chance(likelihood) && survey.roomAt(place) > undergrowthRadius) {
                    const double scale = dice.pick(scales);
                    stamper.stamp(dice.pick(survey.country().undergrowth), place, scale);
                }
            });
}

/// Trees stand in groves of their own kind, mixed at the edges.
std::string_view treeAt(const Survey& survey, QPointF place, Dice& dice) {
    constexpr double groveDensity = 2.5;
    const Choices& trees = survey.country().trees;
    const float lean = 0.24F * survey.groves().at(cellAt(place * groveDensity));
    const float share = 0.2F + lean + 0.6F * dice.share();
    const int count = static_cast<int>(trees.size());
    return trees[std::clamp(static_cast<int>(share * count), 0, count - 1)];
}

void stampTree(const Survey& survey, Stamper& stamper, QPointF place, Dice& dice) {
    const double room = survey.roomAt(place);
    const int sizes = static_cast<int>(treeScales.size());
    for (int size = dice.below(sizes - 1); size < sizes; ++size) {
        if (crownRadius * treeScales[size] <= room) {
            stamper.stamp(treeAt(survey, place, dice), place, treeScales[size]);
            return;
        }
    }
}

void stampWoods(const Survey& survey, Stamper& stamper) {
    constexpr double density = 1.25;
    constexpr double reach = 1.1;
    scatter(survey, Purpose::Tree, density, reach, [&](QPointF place, Dice& dice) {
        const float thickness = ramp(woodsAround(survey, place), 0.3F, 0.75F);
        if (dice.chance(0.03F + thickness * survey.country().fertility)) {
            stampTree(survey, stamper, place, dice);
        }
    });
}

/// A tree in the cell, and more on the borders and corners that it shares with other forest.
void stampForest(const Survey& survey, Stamper& stamper, Cell cell, Dice& dice) {
    constexpr double jitter = 0.08;
    const auto plant = [&](QPointF place, double scale) {
        const QPointF offset = dice.offset(jitter);
        stamper.stamp(treeAt(survey, place, dice), place + offset, scale);
    };
    const auto isForest = [&](Cell step) {
        return survey.tile(cell + step) == Tile::Forest && survey.isFree(cell + step);
    };
    if (!isForest({0, 0})) {
        return;
    }
    const QPointF centre = centreOf(cell);
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        if (isForest(step)) {
            plant(centre + QPointF(step.x, step.y) / 2, treeScales.back());
        }
    }
    plant(centre, 1);
    if (isForest({-1, 0}) && isForest({0, -1}) && isForest({-1, -1})) {
        plant(centre - QPointF(0.5, 0.5), dice.pick(treeScales));
    }
}

/// Stones wedged between neighbouring rock cells make them one outcrop.
void stampRock(const Survey& survey, Stamper& stamper, Cell cell, Dice& dice) {
    constexpr double wedgeScale = 1.5;
    constexpr double wedgeJitter = 0.15;
    constexpr double jitter = 0.04;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        if (survey.tile(cell + step) == Tile::Rock) {
            const QPointF border = centreOf(cell) + QPointF(step.x, step.y) / 2;
            stamper.stamp(survey.country().stone, border + dice.offset(wedgeJitter), wedgeScale);
        }
    }
    const QPointF place = centreOf(cell) + dice.offset(jitter);
    stamper.stamp(dice.pick(survey.country().boulders), place);
}

void stampTiles(const Survey& survey, Stamper& stamper) {
    constexpr std::array pads{"pad", "pad-cracked", "pad-worn"};
    survey.frame().cells().grown(2).forEach([&](Cell cell) {
        Dice dice(survey.landscape().seed, Purpose::Tile, cell);
        switch (survey.tile(cell)) {
        case Tile::Buildable:
            stamper.stamp(dice.pick(pads), centreOf(cell));
            break;
        case Tile::Rock:
            stampRock(survey, stamper, cell, dice);
            break;
        case Tile::Forest:
            stampForest(survey, stamper, cell, dice);
            break;
        default:
            break;
        }
    });
}

} // namespace

void paintScenery(const Survey& survey, QImage& image) {
    Stamper stamper(image, survey.frame());
    if (survey.frame().cellPixels >= fewestPixelsForDetail) {
        stampDetail(survey, stamper);
    }
    if (survey.frame().cellPixels >= fewestPixelsForUndergrowth) {
        stampUndergrowth(survey, stamper);
    }
    for (const Landmark& landmark : survey.landmarks()) {
        stamper.stamp(landmark.picture, landmark.centre);
    }
    stampWoods(survey, stamper);
    stampTiles(survey, stamper);
    stampWalls(survey, stamper);
}

} // namespace ravelin::terrain
