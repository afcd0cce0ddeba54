#include "views/board/WeatherItem.h"

#include "model/base/Random.h"

namespace ravelin {
namespace {

struct Weather {
    const char* mote;
    /// In each square of `squareCells`.
    int count;
    /// In cells a second.
    QPointF wind;
    /// How far it wanders from a straight line, in cells.
    double flutter;
    /// In radians a second.
    double spin;
    double opacity;
};

constexpr int squareCells = 6;
constexpr double moteSeconds = 5;

/// Indexed by Biome.
constexpr std::array weathers{Weather{"petal", 2, {0.55, 0.16}, 0.16, 2.2, 0.9},
                              Weather{"sand", 3, {1.1, 0.1}, 0.05, 0, 0.75},
                              Weather{"snow", 12, {0.2, 0.5}, 0.12, 0, 1},
                              Weather{"cinder", 5, {0.16, -0.42}, 0.14, 0, 1}};

void drawMote(const Canvas& canvas, const Weather& weather, std::array<Sprite*, 2> sizes,
              Cell square, int index, double time) {
    // Each lives for a while, and then comes up again somewhere else in its square.
    const std::uint64_t luck = scramble((square.x * 4099U + square.y) * 64U + index + 1);
    const double clock = time / moteSeconds + static_cast<double>(luck % 997) / 997;
    const double age = clock - std::floor(clock);
    Random random(static_cast<std::int64_t>(luck + static_cast<std::uint64_t>(clock)));
    const QPointF home(square.x + random.between(0, 999) / 1000.0,
                       square.y + random.between(0, 999) / 1000.0);
    const int size = random.between(0, 1);
    const double seconds = (age - 0.5) * moteSeconds;
    const double phase = seconds * 1.7 + random.between(0, 6);
    const QPointF flutter(std::sin(phase), std::cos(phase * 0.8));
    canvas.draw(*sizes[size],
                home * squareCells + weather.wind * seconds * (0.75 + 0.35 * size) +
                    flutter * weather.flutter,
                weather.spin * phase, weather.opacity * std::min({age * 5, (1 - age) * 5, 1.0}));
}

} // namespace

WeatherItem::WeatherItem(Stage& stage, Biome biome)
    : Layer(Depth::Weather), m_stage(stage), m_biome(biome) {}

void WeatherItem::draw(const Canvas& canvas) {
    constexpr int smallestCell = 24;
    if (canvas.cellPixels() < smallestCell || m_stage.options.quality == Quality::Low) {
        return;
    }
    const Weather& weather = weathers[std::to_underlying(m_biome)];
    const int count = qRound(weather.count * livelinessOf(m_stage.options));
    const std::array sizes{&m_stage.sprites.effect(weather.mote, 70),
                           &m_stage.sprites.effect(weather.mote)};
    const double side = squareCells * canvas.cellPixels();
    const QRect squares =
        QRectF(QPointF(-canvas.origin()) / side, QSizeF(canvas.pixels().size()) / side)
            .toAlignedRect();
    CellRect{squares.x(), squares.y(), squares.width(), squares.height()}.grown(1).forEach(
        [&](Cell square) {
            for (int index = 0; index < count; ++index) {
                drawMote(canvas, weather, sizes, square, index, m_stage.time);
            }
        });
}

} // namespace ravelin
