// A few curves over one axis, with a title and the top figure.
#pragma once

#include <QWidget>

namespace ravelin {

class LineChart : public QWidget {
    Q_OBJECT
public:
    struct Curve {
        QPolygonF points;
        QColor colour;
        Qt::PenStyle style = Qt::SolidLine;
    };

    explicit LineChart(const QString& title);

    /// Both axes begin at 0.
    void setCurves(QList<Curve> curves);
    const QList<Curve>& curves() const { return m_curves; }

    QSize sizeHint() const override { return {200, 104}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Curve> m_curves;
};

} // namespace ravelin
