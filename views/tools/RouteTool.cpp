#include "views/tools/RouteTool.h"

#include "views/board/Marks.h"
#include "views/theme/Theme.h"

namespace ravelin {
namespace {

double distanceToLeg(QPointF place, QPointF from, QPointF to) {
    const QPointF leg = to - from;
    const double along =
        QPointF::dotProduct(place - from, leg) / std::max(QPointF::dotProduct(leg, leg), 1e-9);
    return QLineF(place, from + leg * std::clamp(along, 0.0, 1.0)).length();
}

void drawHandles(const Canvas& canvas, const Route& route) {
    QPainter& painter = canvas.painter();
    const double radius = std::max(0.13, 4 / canvas.scale());
    painter.setPen(canvas.pen(theme::outline, 0.03));
    painter.setBrush(theme::action);
    for (const Vec point : route.points) {
        painter.drawEllipse(pointOf(point), radius, radius);
    }
}

} // namespace

std::optional<RouteTool::Handle> RouteTool::handleAt(QPointF place) const {
    const std::vector<Route>& routes = model.committed().routes;
    std::optional<Handle> onLine;
    double nearest = 0.55;
    std::optional<Handle> onPoint;
    for (int route = 0; route < std::ssize(routes); ++route) {
        const std::vector<Vec>& points = routes[route].points;
        for (int point = 0; point < std::ssize(points); ++point) {
            if (const double distance = QLineF(place, pointOf(points[point])).length();
                distance < nearest) {
                nearest = distance;
                onPoint = {route, point, false};
            }
            if (point > 0 &&
                distanceToLeg(place, pointOf(points[point - 1]), pointOf(points[point])) < 0.3) {
                onLine = {route, point, true};
            }
        }
    }
    return onPoint ? onPoint : onLine;
}

void RouteTool::press(const BoardInput& input) {
    const bool isDrawing = !m_drawing.points.empty();
    m_held = isDrawing || input.modifiers.testFlag(Qt::ShiftModifier) ? std::nullopt
                                                                      : handleAt(input.place);
    m_heldAt = input.cell();
    if (m_held) {
        model.draft([](Level& /*level*/) {});
    } else if (isDrawing && m_drawing.points.back() == centreOf(input.cell())) {
        finish();
    } else {
        m_drawing.points.push_back(centreOf(input.cell()));
        model.draft([this](Level& level) {
            if (m_drawing.points.size() > 1) {
                level.routes.push_back(m_drawing);
            }
        });
    }
}

void RouteTool::move(const BoardInput& input) {
    if (m_held && std::exchange(m_heldAt, input.cell()) != input.cell()) {
        dragTo(input.cell());
    }
}

void RouteTool::dragTo(Cell cell) {
    model.draft([&](Level& level) {
        std::vector<Vec>& points = level.routes[m_held->route].points;
        if (m_held->isBetween) {
            points.emplace(points.begin() + m_held->point);
        }
        points[m_held->point] = centreOf(cell);
    });
}

void RouteTool::release(const BoardInput& /*input*/) {
    if (m_held) {
        finish();
    }
}

void RouteTool::forget() {
    m_drawing = {};
    m_held.reset();
}

void RouteTool::finish() {
    if (isBusy()) {
        const QString text = m_held ? tr("Edit a route") : tr("Draw a route");
        forget();
        model.commit(text);
    }
}

bool RouteTool::rightClick(const BoardInput& input) {
    if (isBusy()) {
        finish();
    } else if (const std::optional<Handle> handle = handleAt(input.place)) {
        const bool removesAll =
            handle->isBetween || model.level().routes[handle->route].points.size() == 2;
        model.edit(removesAll ? tr("Remove a route") : tr("Edit a route"), [&](Level& level) {
            std::vector<Vec>& points = level.routes[handle->route].points;
            if (removesAll) {
                level.routes.erase(level.routes.begin() + handle->route);
            } else {
                points.erase(points.begin() + handle->point);
            }
        });
    }
    return true;
}

void RouteTool::draw(const Canvas& canvas, Stage& stage) {
    if (const std::optional<Cell> cell = bench.hovered()) {
        drawFrame(canvas, rectOf({cell->x, cell->y, 1, 1}), theme::text);
        if (!m_drawing.points.empty()) {
            drawRoute(canvas, {{m_drawing.points.back(), centreOf(*cell)}},
                      stage.sprites.effect("arrow"), 0, 1);
        }
    }
    for (const Route& route : model.level().routes) {
        drawHandles(canvas, route);
    }
    drawHandles(canvas, m_drawing);
}

} // namespace ravelin
