#include "views/board/DistancesItem.h"

#include "views/board/Marks.h"
#include "views/theme/Theme.h"

namespace ravelin {
namespace {

constexpr int smallestCellWithNumber = 24;
constexpr int smallestCellWithArrow = 14;

/// From light and warm at a goal to dark and cold far from it, so that it also reads in grey.
std::array<QRgb, 256> distanceRamp(bool isColourBlind) {
    std::array<QRgb, 256> ramp{};
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        const float far = static_cast<float>(step) / (ramp.size() - 1);
        const QColor hues =
            QColor::fromHsvF(std::fmod(1.15F - 0.48F * far, 1.F), 0.75F, 1 - 0.55F * far, 0.62F);
        const QColor yellowToNavy =
            QColor::fromRgbF(1 - far, 0.95F - 0.85F * far, 0.55F - 0.15F * far, 0.8F);
        ramp[step] = qPremultiply((isColourBlind ? yellowToNavy : hues).rgba());
    }
    return ramp;
}

} // namespace

DistancesItem::DistancesItem(Stage& stage, std::function<const FlowField*()> field)
    : Layer(Depth::Distances), m_stage(stage), m_field(std::move(field)) {}

void DistancesItem::setStyle(Style style) {
    m_style = style;
    repaint();
}

bool DistancesItem::showsNumbers(const Canvas& canvas) const {
    return m_style == Style::Numbers && canvas.cellPixels() >= smallestCellWithNumber;
}

void DistancesItem::drawLabels(const Canvas& canvas) {
    const FlowField* field = showsNumbers(canvas) ? m_field() : nullptr;
    if (field == nullptr) {
        return;
    }
    m_lettering.setSize(std::max(canvas.cellPixels() * 27 / 100, 9));
    canvas.visibleCells(field->map().bounds()).forEach([&](Cell cell) {
        if (const std::optional<int> cost = field->cost(cell)) {
            m_lettering.draw(canvas, QString::number(*cost), Qt::white,
                             canvas.pixelOf(pointOf(cell)));
        }
    });
}

void DistancesItem::drawArrows(const Canvas& canvas, const FlowField& field, CellRect cells) {
    Sprite& arrow = m_stage.sprites.effect("arrow", 120);
    cells.forEach([&](Cell cell) {
        if (const std::optional<Cell> next = field.next(cell)) {
            canvas.draw(arrow, pointOf(cell), angleOf(pointOf(*next) - pointOf(cell)));
        }
    });
}

void DistancesItem::draw(const Canvas& canvas) {
    const FlowField* field = m_style == Style::Hidden ? nullptr : m_field();
    if (field == nullptr) {
        return;
    }
    const CellRect cells = canvas.visibleCells(field->map().bounds());
    if (showsNumbers(canvas)) {
        const QRgb shade = qPremultiply(theme::faded(theme::bars, 0.35).rgba());
        tintCells(canvas, cells, [&](Cell cell) { return field->cost(cell) ? shade : 0; });
        return;
    }
    const std::array<QRgb, 256> ramp = distanceRamp(m_stage.options.isColourBlind);
    std::int64_t farthest = 1;
    cells.forEach([&](Cell cell) {
        farthest = std::max<std::int64_t>(farthest, field->cost(cell).value_or(0));
    });
    tintCells(canvas, cells, [&](Cell cell) {
        const std::optional<int> cost = field->cost(cell);
        return cost ? ramp[*cost * std::int64_t{255} / farthest] : 0;
    });
    if (canvas.cellPixels() >= smallestCellWithArrow) {
        drawArrows(canvas, *field, cells);
    }
}

} // namespace ravelin
