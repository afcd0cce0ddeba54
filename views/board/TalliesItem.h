// The gains and losses that rise from the board. Those that would overlap are added up.
#pragma once

#include "views/board/Layer.h"
#include "views/board/Lettering.h"

namespace ravelin {

struct Tally {
    /// Negative for a loss.
    std::int64_t amount = 0;
    QColor colour;
    QPointF place;
    double age = 0;
    double life = 0.9;
};

class TalliesItem : public Layer {
public:
    explicit TalliesItem(const Stage& stage) : Layer(Depth::Effects), m_stage(stage) {}

    void add(const Tally& tally);
    const std::vector<Tally>& tallies() const { return m_tallies; }

    bool animate(double seconds) override;
    void drawLabels(const Canvas& canvas) override;

protected:
    void draw(const Canvas& /*canvas*/) override {}

private:
    const Stage& m_stage;
    std::vector<Tally> m_tallies;
    Lettering m_lettering;
    /// The height of the text in cells, when it was last drawn.
    double m_height = 0.27;
};

} // namespace ravelin
