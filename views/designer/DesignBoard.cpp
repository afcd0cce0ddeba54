#include "views/designer/DesignBoard.h"

#include "views/board/Marks.h"
#include "views/theme/Theme.h"

#include <QVBoxLayout>

namespace ravelin {
namespace {

class SketchItem : public Layer {
public:
    SketchItem(Depth depth, std::function<void(const Canvas&)> sketch)
        : Layer(depth), m_sketch(std::move(sketch)) {}

protected:
    void draw(const Canvas& canvas) override { m_sketch(canvas); }

private:
    std::function<void(const Canvas&)> m_sketch;
};

/// With `taken`, it is left out where it would cover an earlier tag, and else is added to that.
void drawTag(const Canvas& canvas, QPointF place, const QString& text, QRegion* taken = nullptr) {
    canvas.inPixels([&](QPainter& painter) {
        const int size = std::clamp(canvas.cellPixels() / 4, 12, 26);
        painter.setFont(theme::unscaledFont(size, QFont::DemiBold));
        QRect box = painter.fontMetrics().boundingRect(text).adjusted(-size / 2, -size / 6,
                                                                      size / 2, size / 6);
        box.moveCenter(canvas.pixelOf(place));
        if (taken != nullptr) {
            if (taken->intersects(box)) {
                return;
            }
            *taken += box;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::bars, 0.88));
        painter.drawRoundedRect(box, 6, 6);
        painter.setPen(theme::text);
        painter.drawText(box, Qt::AlignCenter, text);
    });
}

/// Premultiplied tints for amounts from none to `most`, looked up because a view can hold a million
/// cells.
class TintScale {
public:
    /// `opacityOf` is given a share of `most`.
    TintScale(const QColor& colour, int most, const std::function<double(double)>& opacityOf)
        : m_most(most) {
        for (int step = 1; step <= steps; ++step) {
            const double opacity = opacityOf(static_cast<double>(step) / steps);
            m_tints[step] = qPremultiply(theme::faded(colour, opacity).rgba());
        }
    }

    QRgb operator[](std::int64_t amount) const {
        return amount == 0 ? 0
                           : m_tints[std::clamp<std::int64_t>(amount * steps / m_most, 1, steps)];
    }

private:
    static constexpr int steps = 500;

    int m_most;
    std::array<QRgb, steps + 1> m_tints{};
};

} // namespace

DesignBoard::DesignBoard(Workbench& bench, Selection& selection)
    : m_bench(bench),
      m_scene(bench.model.tiles()),
      m_view(new BoardView(m_scene)),
      m_tools(bench, selection, *m_view),
      m_distances(m_scene.add<DistancesItem>(m_scene.stage(), [&bench] {
          return bench.model.survey() != nullptr ? &bench.model.survey()->layout.field : nullptr;
      })) {
    m_scene.add<SketchItem>(Depth::Routes, [this](const Canvas& canvas) {
        drawHeat(canvas);
        drawGrid(canvas);
    });
    m_scene.add<SketchItem>(Depth::Effects, [this](const Canvas& canvas) { drawSurvey(canvas); });
    m_scene.add<SketchItem>(
        Depth::Guides, [this](const Canvas& canvas) { m_tools.draw(canvas, m_scene.stage()); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view);
    setFocusProxy(m_view);
    connect(&bench.model, &LevelModel::resized, m_view, &BoardView::fit);
    connect(&bench.model, &LevelModel::surveyed, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(&bench.playtester, &Playtester::changed, m_view->viewport(),
            qOverload<>(&QWidget::update));
    connect(&bench.model, &LevelModel::changed, this, [this] { m_marked.reset(); });
}

DesignBoard::~DesignBoard() {
    // The view refers to the members, and so has to go first.
    m_view->setTool(nullptr);
    m_view->removeEventFilter(&m_tools);
    delete m_view;
}

void DesignBoard::setOverlay(bool Overlays::* overlay, bool isShown) {
    m_overlays.*overlay = isShown;
    m_view->viewport()->update();
}

void DesignBoard::goTo(Cell cell) {
    constexpr int smallestCell = 24;
    while (m_view->boxOf(cell).width() < smallestCell) {
        m_view->zoom(1);
    }
    m_marked = cell;
    m_view->centreOn(pointOf(cell));
}

void DesignBoard::drawGrid(const Canvas& canvas) const {
    constexpr int smallestCellWithGrid = 10;
    const CellRect map = m_bench.model.level().tiles.bounds();
    canvas.inPixels([&](QPainter& painter) {
        for (const QRect& outside : QRegion(canvas.pixels()) - canvas.pixelsOf(map)) {
            painter.fillRect(outside, theme::faded(theme::bars, 0.62));
        }
    });
    if (m_overlays.grid && canvas.cellPixels() >= smallestCellWithGrid) {
        const CellRect cells = canvas.visibleCells(map);
        QList<QLine> lines;
        for (int x = cells.x; x <= cells.x + cells.width; ++x) {
            lines << QLine(x, cells.y, x, cells.y + cells.height);
        }
        for (int y = cells.y; y <= cells.y + cells.height; ++y) {
            lines << QLine(cells.x, y, cells.x + cells.width, y);
        }
        canvas.hairlines(lines, theme::faded(theme::outline, 0.2), 1);
    }
    const Symmetry symmetry = m_bench.symmetry();
    const QPoint middle = canvas.pixelOf(rectOf(map).center());
    canvas.inPixels([&](QPainter& painter) {
        const QColor axis = theme::faded(theme::ally, 0.8);
        if (symmetry != Symmetry::None && symmetry != Symmetry::TopBottom) {
            painter.fillRect(middle.x() - 1, 0, 2, canvas.pixels().height(), axis);
        }
        if (symmetry != Symmetry::None && symmetry != Symmetry::LeftRight) {
            painter.fillRect(0, middle.y() - 1, canvas.pixels().width(), 2, axis);
        }
    });
}

void DesignBoard::drawCoverage(const Canvas& canvas, const Survey& survey) const {
    constexpr int smallestCellWithNumber = 26;
    constexpr int bestCoverage = 10;
    const TileGrid& tiles = survey.layout.tiles;
    const CellRect cells = canvas.visibleCells(tiles.bounds());
    const TintScale tints(theme::action, bestCoverage,
                          [](double share) { return 0.1 + 0.65 * share; });
    tintCells(canvas, cells, [&](Cell cell) { return tints[survey.coverage[cell]]; });
    if (canvas.cellPixels() >= smallestCellWithNumber) {
        cells.forEach([&](Cell cell) {
            if (tiles[cell] == Tile::Buildable ||
                (tiles[cell] == Tile::Field && survey.coverage[cell] > 0)) {
                drawTag(canvas, pointOf(cell), QString::number(survey.coverage[cell]));
            }
        });
    }
}

void DesignBoard::drawHeat(const Canvas& canvas) const {
    const PlaytestReport* report = m_bench.playtester.report();
    if (report == nullptr) {
        return;
    }
    const auto draw = [&](const Grid<int>& heat, const QColor& colour) {
        const CellRect cells = canvas.visibleCells(heat.bounds(), 1);
        int most = 1;
        cells.forEach([&](Cell cell) { most = std::max(most, heat[cell]); });
        const double strongest = m_bench.playtester.isStale() ? 0.3 : 0.85;
        const TintScale tints(colour, most,
                              [&](double share) { return strongest * std::sqrt(share); });
        tintCells(
            canvas, cells, [&](Cell cell) { return tints[heat[cell]]; }, Qt::SmoothTransformation);
    };
    if (m_overlays.kills) {
        draw(report->kills, QColor(0xff, 0x3b, 0x20));
    }
    if (m_overlays.leaks) {
        draw(report->leaks, QColor(0x5a, 0x20, 0xd8));
    }
}

void DesignBoard::drawSurvey(const Canvas& canvas) {
    if (const std::optional<Town>& town = m_bench.model.level().town) {
        drawZone(canvas, *town);
    }
    if (m_marked) {
        drawFrame(canvas,
                  rectOf({m_marked->x, m_marked->y, 1, 1}).adjusted(-0.15, -0.15, 0.15, 0.15),
                  theme::action);
    }
    const Survey* survey = m_bench.model.survey();
    if (survey == nullptr) {
        return;
    }
    Sprites& sprites = m_scene.stage().sprites;
    if (m_overlays.coverage) {
        drawCoverage(canvas, *survey);
    }
    const std::span routes =
        m_overlays.routes ? std::span(survey->routes) : std::span<const Route>();
    for (const Route& route : routes) {
        drawRoute(canvas, route, sprites.effect("arrow", 85), 0.7, 0.9);
    }
    QRegion tagged;
    for (const Route& route : routes) {
        const double lift = std::max(0.85, 20 / canvas.scale());
        const QPointF start =
            pointOf(route.points[std::min<std::size_t>(1, route.points.size() - 1)]);
        const bool isAtTop = canvas.pixelOf(start - QPointF(0, 1.5 * lift)).y() < 0;
        drawTag(canvas, start + QPointF(0, isAtTop ? lift : -lift),
                tr("%L1 tiles").arg(std::round(route.length() * 10) / 10), &tagged);
    }
    constexpr int leastCellWithProblem = 43;
    for (const Problem& problem : m_bench.problems()) {
        if (problem.cell) {
            canvas.withArtOf(leastCellWithProblem)
                .draw(sprites.get(problem.severity == Severity::Error ? "icons/error"
                                                                      : "icons/warning",
                                  {.shadow = SpriteStyle::Shadow::Near, .percent = 42}),
                      pointOf(*problem.cell) + QPointF(0.36, -0.36));
        }
    }
}

} // namespace ravelin
