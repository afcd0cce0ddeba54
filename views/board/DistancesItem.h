// The flow field laid over the map: a number in each cell, or a gradient with arrows.
#pragma once

#include "model/map/FlowField.h"
#include "views/board/Layer.h"
#include "views/board/Lettering.h"

#include <functional>

namespace ravelin {

class DistancesItem : public Layer {
public:
    enum class Style { Hidden, Gradient, Numbers };

    /// `field` is asked on every frame, and may give null.
    DistancesItem(Stage& stage, std::function<const FlowField*()> field);

    Style style() const { return m_style; }
    void setStyle(Style style);

    void drawLabels(const Canvas& canvas) override;

protected:
    void draw(const Canvas& canvas) override;

private:
    bool showsNumbers(const Canvas& canvas) const;
    void drawArrows(const Canvas& canvas, const FlowField& field, CellRect cells);

    Stage& m_stage;
    std::function<const FlowField*()> m_field;
    Style m_style = Style::Hidden;
    Lettering m_lettering;
};

} // namespace ravelin
