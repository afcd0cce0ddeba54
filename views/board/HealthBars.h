// The health bar of one kind of enemy at each fill, for one zoom.
#pragma once

#include "model/base/Units.h"
#include "model/game/Side.h"
#include "views/board/PictureOptions.h"
#include "views/board/Stamp.h"

#include <optional>

namespace ravelin {

class HealthBars {
public:
    HealthBars() = default;
    /// They float over an enemy of `radius` cells, whose centre is their pivot.
    HealthBars(double radius, int cellPixels, Side side, const PictureOptions& options);

    const Stamp& showing(Health left, Health full) {
        const float share = static_cast<float>(left.value) / static_cast<float>(full.value);
        const int step = std::clamp(static_cast<int>(share * steps), 0, steps - 1);
        std::optional<Stamp>& bar = m_bars[step];
        return bar ? *bar : bar.emplace(paint((step + 1.0) / steps));
    }

private:
    static constexpr int steps = 24;

    Stamp paint(double share) const;

    QSize m_size;
    int m_lift = 0;
    /// For a bar that is nearly empty, half full, and nearly full.
    std::array<QColor, 3> m_colours;
    std::array<std::optional<Stamp>, steps> m_bars;
};

} // namespace ravelin
