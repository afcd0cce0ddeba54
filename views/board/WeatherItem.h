// What drifts over each biome: petals, sand, snow or sparks. It follows from the time alone.
#pragma once

#include "model/level/Biome.h"
#include "views/board/Layer.h"

namespace ravelin {

class WeatherItem : public Layer {
public:
    WeatherItem(Stage& stage, Biome biome);

protected:
    void draw(const Canvas& canvas) override;

private:
    Stage& m_stage;
    Biome m_biome;
};

} // namespace ravelin
