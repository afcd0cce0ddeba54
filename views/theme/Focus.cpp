#include "views/theme/Focus.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace ravelin {
namespace {

bool takesTab(const QWidget& widget, const QWidget& group) {
    return group.isAncestorOf(&widget) && widget.isVisibleTo(&group) && widget.isEnabled() &&
           (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

QPoint directionOf(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

class ArrowSteering : public QObject {
public:
    explicit ArrowSteering(QWidget& group) : QObject(&group), m_group(group) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        const QPoint way = event->type() == QEvent::KeyPress
                               ? directionOf(static_cast<QKeyEvent*>(event)->key())
                               : QPoint();
        QWidget* next = way.isNull() ? nullptr : nearestFrom(*static_cast<QWidget*>(watched), way);
        if (next != nullptr) {
            next->setFocus(Qt::TabFocusReason);
        }
        return next != nullptr;
    }

private:
    QWidget* nearestFrom(const QWidget& start, QPoint way) const {
        constexpr int sidewaysCost = 2;
        const auto middleOf = [this](const QWidget& widget) {
            return widget.mapTo(&m_group, widget.rect().center());
        };
        QWidget* nearest = nullptr;
        int least = std::numeric_limits<int>::max();
        for (QWidget* other : m_group.findChildren<QWidget*>()) {
            const QPoint offset = middleOf(*other) - middleOf(start);
            const int along = QPoint::dotProduct(offset, way);
            const int cost = along + sidewaysCost * (offset.manhattanLength() - along);
            const int edge = (way.x() != 0 ? start.width() : start.height()) / 2;
            if (along > edge && cost < least && takesTab(*other, m_group)) {
                least = cost;
                nearest = other;
            }
        }
        return nearest;
    }

    QWidget& m_group;
};

} // namespace

void steerByArrows(QWidget& group) {
    auto* steering = new ArrowSteering(group);
    for (QAbstractButton* button : group.findChildren<QAbstractButton*>()) {
        // In a group of choices the arrows choose.
        if (button->group() == nullptr) {
            button->installEventFilter(steering);
        }
    }
}

void cycleFocusWithin(QWidget& group, bool isForward) {
    QWidget* const focused = group.window()->focusWidget();
    QWidget* const start = group.isAncestorOf(focused) ? focused : &group;
    QWidget* widget = start;
    do {
        widget = isForward ? widget->nextInFocusChain() : widget->previousInFocusChain();
    } while (widget != start && !takesTab(*widget, group));
    widget->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
}

int arrowStepOf(const QKeyEvent& event) {
    const QPoint way = directionOf(event.key());
    return way.x() + way.y();
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool pressFocusedOnEnter(const QWidget& group, const QKeyEvent& event) {
    auto* button = qobject_cast<QAbstractButton*>(group.focusWidget());
    if (button == nullptr || !isEnter(event)) {
        return false;
    }
    button->click();
    return true;
}

} // namespace ravelin
