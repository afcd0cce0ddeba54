// Each wave's total health as a bar, and its income as a line.
#pragma once

#include "model/live/LevelModel.h"
#include "model/workshop/WaveTotals.h"

#include <QWidget>

namespace ravelin {

class WaveChart : public QWidget {
    Q_OBJECT
public:
    explicit WaveChart(const LevelModel& model);

    const std::vector<WaveTotal>& totals() const { return m_totals; }
    /// From 1; 0 for none.
    void setCurrent(int number);

    QSize sizeHint() const override { return {300, 120}; }

signals:
    void waveChosen(int number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF plot() const;
    double barWidth() const;
    int waveAt(QPointF position) const;
    void drawLegend(QPainter& painter) const;

    std::vector<WaveTotal> m_totals;
    int m_current = 0;
    int m_hovered = 0;
};

} // namespace ravelin
