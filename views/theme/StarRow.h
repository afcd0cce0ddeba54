// So many stars out of three: full ones and hollow ones.
#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace ravelin {

/// They fill `box`, which is three times as wide as it is high. A star that is only partly earned
/// is still springing into place.
void drawStars(QPainter& painter, const QRect& box, double earned);

class StarRow : public QWidget {
    Q_OBJECT
public:
    explicit StarRow(int starPixels);

    int stars() const { return m_stars; }
    void setStars(int stars);
    /// They appear one after another.
    void award(int stars);

signals:
    void starLanded();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_stars = 0;
    double m_shown = 0;
    QVariantAnimation m_arrival;
};

} // namespace ravelin
