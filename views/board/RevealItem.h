// A curtain that draws back column by column when a level opens.
#pragma once

#include "views/board/Layer.h"

namespace ravelin {

class RevealItem : public Layer {
public:
    RevealItem() : Layer(Depth::Reveal) {}

    bool isRunning() const { return m_progress < 1; }
    void skip() { m_progress = 1; }
    bool animate(double seconds) override;
    void settle() override { skip(); }

protected:
    void draw(const Canvas& canvas) override;

private:
    double m_progress = 0;
};

} // namespace ravelin
