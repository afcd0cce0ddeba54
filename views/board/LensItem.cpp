#include "views/board/LensItem.h"

namespace ravelin {

LensItem::LensItem(Stage& stage, const Level& level, const std::vector<Layer*>& layers)
    : Layer(Depth::Lens), m_stage(stage), m_level(level), m_layers(layers) {}

bool LensItem::animate(double seconds) {
    constexpr double joltSeconds = 0.4;
    m_jolt = std::max(m_jolt - seconds / joltSeconds, 0.0);
    return m_jolt > 0;
}

void LensItem::draw(const Canvas& canvas) {
    m_lens.apply(canvas.image().catchUp(), m_stage.options,
                 {m_level.biome, std::exchange(m_stage.lights, {}), m_jolt});
    for (Layer* layer : m_layers) {
        layer->drawLabels(canvas);
    }
}

} // namespace ravelin
