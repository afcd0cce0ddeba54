#include "views/theme/Focus.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace ravelin {

void cycleFocusWithin(QWidget& group, bool isForward) {
    const auto takesTab = [&](const QWidget* widget) {
        return group.isAncestorOf(widget) && widget->isVisibleTo(&group) && widget->isEnabled() &&
               (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
    };
    QWidget* const focused = group.window()->focusWidget();
    QWidget* const start = group.isAncestorOf(focused) ? focused : &group;
    QWidget* widget = start;
    do {
        widget = isForward ? widget->nextInFocusChain() : widget->previousInFocusChain();
    } while (widget != start && !takesTab(widget));
    widget->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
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
