#include "model/generator/PlaceNames.h"

namespace ravelin {
namespace {

using Words = std::array<const char*, 8>;

constexpr std::array<Words, 4> stemsByBiome{{
    {"Alder", "Bramble", "Clover", "Hazel", "Lark", "Willow", "Heather", "Otter"},
    {"Amber", "Saffron", "Sun", "Ochre", "Jackal", "Copper", "Salt", "Viper"},
    {"Frost", "Winter", "Rime", "Silver", "Pine", "Elk", "North", "Ermine"},
    {"Ash", "Cinder", "Ember", "Flint", "Raven", "Iron", "Smoke", "Char"},
}};

constexpr std::array nameEndings{"mere", "ford", "wick", "dale",  "combe", "stead",
                                 "bury", "gate", "moor", "brook", "fell",  "well"};

constexpr std::array<Words, 4> placesByStyle{{
    {"Road", "Lane", "Trail", "Pass", "Way", "Bends", "Track", "Crossing"},
    {"Common", "Heath", "Fields", "Flats", "Clearing", "Reach", "Acres", "Downs"},
    {"Market", "Haven", "Village", "Cross", "Outpost", "Rest", "Hamlet", "Square"},
    {"Keep", "Bastion", "Citadel", "Ramparts", "Hold", "Towers", "March", "Redoubt"},
}};

} // namespace

QString placeName(LevelStyle style, Biome biome, Random& random) {
    const QLatin1String stem(random.pick(stemsByBiome[std::to_underlying(biome)]));
    const QLatin1String ending(random.pick(nameEndings));
    const QLatin1String place(random.pick(placesByStyle[std::to_underlying(style)]));
    return QStringLiteral("%1%2 %3").arg(stem, ending, place);
}

} // namespace ravelin
