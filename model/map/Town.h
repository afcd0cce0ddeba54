// A rectangle to defend, with the zone around it where nothing surfaces.
#pragma once

#include "model/base/Cell.h"

namespace ravelin {

struct Town {
    CellRect area;
    /// How many cells the exclusion zone reaches past each side.
    int margin = 3;

    CellRect zone() const { return area.grown(margin); }

    friend bool operator==(const Town&, const Town&) = default;

    static constexpr auto fields() {
        return std::tuple{field("area", &Town::area).required(),
                          field("margin", &Town::margin).within(0, limits::mapSide)};
    }
};

} // namespace ravelin
