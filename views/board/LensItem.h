// Applies the post effects to all that lies under it, and then has every layer draw its labels.
#pragma once

#include "model/level/Level.h"
#include "views/board/Layer.h"
#include "views/board/Lens.h"

namespace ravelin {

class LensItem : public Layer {
public:
    LensItem(Stage& stage, const Level& level, const std::vector<Layer*>& layers);

    /// Parts the colours for a moment.
    void jolt() { m_jolt = 1; }
    bool animate(double seconds) override;
    void settle() override { m_jolt = 0; }

protected:
    void draw(const Canvas& canvas) override;

private:
    Stage& m_stage;
    const Level& m_level;
    const std::vector<Layer*>& m_layers;
    Lens m_lens;
    double m_jolt = 0;
};

} // namespace ravelin
