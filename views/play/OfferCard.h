// A button for something that can be bought: its picture, key, name and price.
#pragma once

#include "model/base/Units.h"

#include <QAbstractButton>

namespace ravelin {

class OfferCard : public QAbstractButton {
    Q_OBJECT
public:
    /// The name is shown only if the card is wide enough.
    OfferCard(const QIcon& picture, const QString& name, Money price, const QString& key);

    /// The price is green when it is affordable and red when not. `waiting` is the share of a
    /// cooldown that is left.
    void setAvailability(bool isAffordable, double waiting = 0);
    bool isAffordable() const { return m_isAffordable; }
    bool showsName() const { return !places().name.isEmpty(); }
    /// Locks it until that wave.
    void setArrival(std::optional<int> wave);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void pointedAt(bool isPointedAt);

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    struct Places {
        QRect key;
        QRect picture;
        /// Empty on a narrow card.
        QRect name;
        QRect price;
    };

    Places places() const;
    void drawContents(QPainter& painter) const;

    QString m_name;
    QString m_price;
    QString m_key;
    bool m_isAffordable = true;
    /// In percent, so that the card repaints only when it shows.
    int m_waiting = 0;
    std::optional<int> m_arrival;
};

} // namespace ravelin
