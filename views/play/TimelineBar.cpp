#include "views/play/TimelineBar.h"

#include "model/live/Titles.h"
#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace ravelin {

TimelineBar::TimelineBar(GameModel& model, GameLoop& loop, KeyMap keys)
    : m_model(model),
      m_loop(loop),
      m_keys(std::move(keys)),
      m_takeOver(newButton("takeOver", tr("Take over from here"), "main")) {
    setFixedHeight(theme::px(74));
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addWidget(m_takeOver);
    m_takeOver->setFocusPolicy(Qt::TabFocus);
    m_takeOver->setVisible(model.isWatching());
    connect(m_takeOver, &QPushButton::clicked, this, [this] {
        m_loop.setPaused(true);
        m_model.takeOver();
        tellIfOver();
    });
    connect(&model, &GameModel::changed, this, &TimelineBar::refresh);
    connect(&model, &GameModel::jumped, this, qOverload<>(&QWidget::update));
}

void TimelineBar::refresh() {
    constexpr int repaintsEachSecond = 6;
    const std::tuple now{m_model.state().tick.value * repaintsEachSecond /
                             (ticksPerSecond * m_loop.speed()),
                         m_model.isWatching(), m_model.timeline().isWoundBack()};
    m_takeOver->setVisible(m_model.isWatching());
    if (std::exchange(m_shown, now) != now) {
        update();
    }
}

QRectF TimelineBar::track() const {
    return QRectF(rect()).adjusted(
        20, theme::px(25), m_model.isWatching() ? -m_takeOver->width() - 30 : -20, -theme::px(19));
}

Ticks TimelineBar::origin() const {
    const Timeline& timeline = m_model.timeline();
    const std::vector<GivenOrder>& orders = timeline.history().orders;
    if (timeline.history().snapshots.front().state.wavesStarted > 0) {
        return timeline.start();
    }
    const auto call = std::ranges::find_if(orders, [](const GivenOrder& given) {
        return std::holds_alternative<order::CallWave>(given.order);
    });
    return call != orders.end() ? call->tick : timeline.end();
}

Ticks TimelineBar::span() const {
    return std::max(m_model.timeline().end() - origin(), ticksIn(oneSecond * 60));
}

double TimelineBar::xOf(Ticks tick) const {
    return track().left() +
           track().width() * secondsIn(std::max(tick - origin(), Ticks{})) / secondsIn(span());
}

QString TimelineBar::hint() const {
    const Timeline& timeline = m_model.timeline();
    if (timeline.divergence()) {
        return tr("This release plays differently from the record, first seen at %1. It is put "
                  "back on course at each wave.")
            .arg(clockText(*timeline.divergence()));
    }
    if (m_model.isWatching()) {
        return tr("Drag to any moment");
    }
    return timeline.isWoundBack()
               ? tr("%1 plays on from here, and forgets what came later")
                     .arg(m_keys.text(Command::Pause))
               : tr("Drag back to any moment and play on from there · %1 takes back an order")
                     .arg(m_keys.text(Command::TakeBack));
}

void TimelineBar::drawPressure(QPainter& painter) const {
    const std::vector<Sample>& samples = m_model.timeline().history().samples;
    const QRectF area = track();
    Health most{1};
    for (const Sample& sample : samples) {
        most = std::max(most, sample.pressure);
    }
    // Columns of pixels, which is far cheaper than filling a jagged outline.
    const QColor past = theme::faded(theme::ally, 0.45);
    const QColor future = theme::faded(theme::quiet, 0.2);
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const auto heightOf = [&](const Sample& sample) {
            return area.height() * std::sqrt(static_cast<double>(sample.pressure.value) /
                                             static_cast<double>(most.value));
        };
        const int left = qRound(xOf(samples[index - 1].tick));
        const int right = std::min(qRound(xOf(samples[index].tick)), width());
        for (int x = std::max(left, 0); x < right; ++x) {
            const int tall =
                qRound(std::lerp(heightOf(samples[index - 1]), heightOf(samples[index]),
                                 1.0 * (x - left) / (right - left)));
            painter.fillRect(x, qRound(area.bottom()) - tall, 1, tall,
                             samples[index].tick <= m_model.state().tick ? past : future);
        }
    }
}

void TimelineBar::drawMarks(QPainter& painter) const {
    const double labelWidth = theme::px(26);
    const std::vector<Sample>& samples = m_model.timeline().history().samples;
    const bool hasWaves = !m_model.game().scenario->isSiege();
    const double base = track().bottom();
    double lastLabel = -labelWidth;
    double lastLeak = -labelWidth;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const double x = xOf(samples[index].tick);
        if (hasWaves && samples[index].wave > samples[index - 1].wave &&
            x - lastLabel >= labelWidth) {
            lastLabel = x;
            painter.fillRect(QRectF(x, base, 1, 5), theme::quiet);
            drawLine(painter,
                     QRectF(x - labelWidth, base + 5, 2 * labelWidth, theme::px(12)).toRect(),
                     Qt::AlignHCenter, QString::number(samples[index].wave), theme::font(10),
                     theme::quiet);
        }
        if (samples[index].leaks > samples[index - 1].leaks && x - lastLeak >= 5) {
            lastLeak = x;
            painter.setPen(QPen(theme::bars, 1));
            painter.setBrush(theme::lives);
            painter.drawEllipse(QPointF(x, base), 4.5, 4.5);
        }
    }
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    const Timeline& timeline = m_model.timeline();
    const QRectF area = track();
    QPainter painter(this);
    painter.fillRect(rect(), theme::bars);
    QRect heading(qRound(area.left()), 5, qRound(area.width()), theme::px(16));
    const QString title = QLocale().toUpper(m_model.isWatching() ? tr("Replay") : tr("Timeline"));
    drawLine(painter, heading, Qt::AlignRight, clockText(clockOf(timeline)),
             theme::font(13, QFont::Bold), theme::text);
    drawLine(painter, heading, Qt::AlignLeft, title, theme::font(12, QFont::Bold), theme::quiet);
    heading.adjust(painter.fontMetrics().horizontalAdvance(title) + 18, 0, -theme::px(56), 0);
    drawLine(painter, heading, Qt::AlignLeft, hint(), theme::font(12),
             timeline.divergence()                             ? theme::verdict(false)
             : timeline.isWoundBack() && !m_model.isWatching() ? theme::action
                                                               : theme::quiet);

    drawPressure(painter);
    const double now = xOf(m_model.state().tick);
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 3), theme::raised);
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, now - area.left(), 3), theme::ally);
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarks(painter);
    painter.setPen(QPen(theme::action, 3, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(theme::action);
    painter.drawLine(QPointF(now, area.top()), QPointF(now, area.bottom()));
    painter.drawEllipse(QPointF(now, area.bottom()), 6, 6);
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    m_wasPaused = m_loop.isPaused();
    m_loop.setPaused(true);
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - track().left()) / track().width();
    // Past the left end lies the empty board.
    m_model.seek(share < 0 ? m_model.timeline().start()
                           : origin() + Ticks{qRound64(share * static_cast<double>(span().value))});
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    letGo();
}

void TimelineBar::wind(Ticks by) {
    m_wasPaused = m_loop.isPaused();
    m_model.seek(std::max(m_model.state().tick + by, m_model.timeline().start()));
    letGo();
}

void TimelineBar::letGo() {
    // Playing on forgets the future, so that waits for the player's word.
    m_loop.setPaused(m_wasPaused || (m_model.timeline().isWoundBack() && !m_model.isWatching()));
    tellIfOver();
}

void TimelineBar::tellIfOver() {
    if (!m_model.timeline().isWoundBack() && m_model.state().outcome != Outcome::Running) {
        emit endReached();
    }
}

} // namespace ravelin
