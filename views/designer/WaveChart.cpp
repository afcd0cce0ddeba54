#include "views/designer/WaveChart.h"

#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace ravelin {

WaveChart::WaveChart(const LevelModel& model) {
    setMouseTracking(true);
    setMinimumSize(theme::px(QSize(150, 44)));
    setAccessibleName(tr("Health and income of each wave"));
    setToolTip(plainTip(tr("Health is drawn on a square-root scale, so that early waves show.")));
    const auto refresh = [this, &model] {
        m_totals = totalsOf(model.level().wavesUnder(model.rules()), model.rules());
        update();
    };
    connect(&model, &LevelModel::wavesChanged, this, refresh);
    refresh();
}

void WaveChart::setCurrent(int number) {
    m_current = number;
    update();
}

QRectF WaveChart::plot() const {
    return QRectF(rect()).adjusted(4, theme::px(26), -4, -4);
}

double WaveChart::barWidth() const {
    return std::min(plot().width() / static_cast<double>(std::max<std::size_t>(m_totals.size(), 1)),
                    40.0);
}

int WaveChart::waveAt(QPointF position) const {
    const int number = qFloor((position.x() - plot().left()) / barWidth()) + 1;
    return number >= 1 && number <= std::ssize(m_totals) ? number : 0;
}

void WaveChart::drawLegend(QPainter& painter) const {
    const int number = m_hovered > 0 ? m_hovered : m_current;
    const bool hasFigures = number >= 1 && number <= std::ssize(m_totals);
    const WaveTotal total = hasFigures ? m_totals[number - 1] : WaveTotal{};
    const std::array<std::pair<QString, QColor>, 3> parts{
        {{hasFigures ? tr("Wave %1").arg(number) : tr("Each wave"), theme::text},
         {hasFigures ? tr("▮ Health %1").arg(amountText(total.health.value)) : tr("▮ Health"),
          theme::ally},
         {hasFigures ? tr("— Income %1").arg(amountText(total.income.value)) : tr("— Income"),
          theme::money}}};
    QRect line(4, 2, width() - 8, theme::px(18));
    for (const auto& [text, colour] : parts) {
        drawLine(painter, line, Qt::AlignLeft, text, theme::font(12, QFont::DemiBold), colour);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(text) + 12);
    }
}

void WaveChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawLegend(painter);
    if (m_totals.empty()) {
        return;
    }
    const auto shareOf = [](auto amount, auto most) {
        return static_cast<double>(amount.value) / static_cast<double>(most.value + 1);
    };
    const Health mostHealth = std::ranges::max(m_totals, {}, &WaveTotal::health).health;
    const Money mostIncome = std::ranges::max(m_totals, {}, &WaveTotal::income).income;
    const QRectF area = plot();
    // With more waves than pixels, a bar stands for several and shows the largest.
    const int stride = qCeil(2 / barWidth());
    const double each = barWidth() * stride;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QPolygonF incomes;
    for (int first = 0; first < std::ssize(m_totals); first += stride) {
        const auto group = std::span(m_totals).subspan(
            first, std::min<std::size_t>(stride, m_totals.size() - first));
        const double height = std::max(
            std::sqrt(shareOf(std::ranges::max(group, {}, &WaveTotal::health).health, mostHealth)) *
                area.height(),
            2.0);
        const double left = area.left() + first * barWidth();
        const auto holds = [&](int number) { return number > first && number <= first + stride; };
        painter.setBrush(holds(m_current)
                             ? theme::action
                             : theme::faded(theme::ally, holds(m_hovered) ? 0.9 : 0.5));
        painter.drawRoundedRect(QRectF(left, area.bottom() - height, each * 0.82, height), 2, 2);
        incomes << QPointF(
            left + each * 0.41,
            area.bottom() -
                shareOf(std::ranges::max(group, {}, &WaveTotal::income).income, mostIncome) *
                    area.height());
    }
    painter.setPen(QPen(theme::money, 1.5));
    painter.drawPolyline(incomes);
}

void WaveChart::mousePressEvent(QMouseEvent* event) {
    if (const int number = waveAt(event->position()); number > 0) {
        setCurrent(number);
        emit waveChosen(number);
    }
}

void WaveChart::mouseMoveEvent(QMouseEvent* event) {
    m_hovered = waveAt(event->position());
    update();
}

void WaveChart::leaveEvent(QEvent* /*event*/) {
    m_hovered = 0;
    update();
}

} // namespace ravelin
