#include "views/menus/Sheet.h"

#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace ravelin {

Sheet::Sheet(QWidget* window, int panelWidth)
    : QWidget(window), m_panel(newFrame("sheet")), m_column(new QVBoxLayout(m_panel)) {
    m_panel->setParent(this);
    m_panel->setFixedWidth(panelWidth);
    m_column->setContentsMargins(28, 24, 28, 26);
    m_column->setSpacing(9);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    m_slide.setStartValue(0.0);
    m_slide.setEndValue(1.0);
    m_slide.setDuration(170);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, &Sheet::arrange);
    connect(&m_slide, &QVariantAnimation::finished, this, &Sheet::finishSlide);
    window->installEventFilter(this);
}

void Sheet::open() {
    m_focusBefore = window()->focusWidget();
    for (QWidget* child : m_panel->findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
    m_slide.start();
    arrange();
    show();
    raise();
    takeFocus();
}

void Sheet::takeFocus() {
    if (isAncestorOf(window()->focusWidget())) {
        return;
    }
    const QList<QWidget*> children = m_panel->findChildren<QWidget*>();
    const auto first =
        std::ranges::find_if(children, [this](const QWidget* child) { return takesTab(child); });
    (first != children.end() ? *first : this)->setFocus();
}

bool Sheet::takesTab(const QWidget* widget) const {
    return isAncestorOf(widget) && widget->isVisibleTo(this) && widget->isEnabled() &&
           (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
}

bool Sheet::event(QEvent* event) {
    // The shortcuts of what it covers rest while it is up.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Sheet::dismiss(std::function<void()> then) {
    m_then = std::move(then);
    m_slide.setDirection(QAbstractAnimation::Backward);
    m_slide.start();
}

void Sheet::finishSlide() {
    if (m_slide.direction() == QAbstractAnimation::Forward) {
        return;
    }
    const bool hadFocus = hasFocus() || isAncestorOf(window()->focusWidget());
    hide();
    deleteLater();
    if (hadFocus) {
        (m_focusBefore && m_focusBefore->isVisible() ? m_focusBefore.data() : parentWidget())
            ->setFocus();
    }
    if (m_then) {
        m_then();
    }
}

void Sheet::arrange() {
    setGeometry(parentWidget()->rect());
    const int wanted = m_panel->hasHeightForWidth() ? m_panel->heightForWidth(m_panel->width())
                                                    : m_panel->sizeHint().height();
    const int tall = std::min(wanted, height() - 24);
    const double shown = m_slide.currentValue().toDouble();
    m_panel->setGeometry((width() - m_panel->width()) / 2,
                         qRound(std::lerp(-1.0 * tall, (height() - tall) / 2.0, shown)),
                         m_panel->width(), tall);
    update();
}

void Sheet::addTitle(const QString& title) {
    QLabel* label = newParagraph(title, "title");
    label->setAlignment(Qt::AlignCenter);
    m_column->addWidget(label);
    m_column->addSpacing(4);
    setAccessibleName(title);
}

QPushButton* Sheet::newChoice(const char* name, const QString& text, std::function<void()> then,
                              const char* role) {
    QPushButton* button = newButton(name, text, role);
    button->setMinimumHeight(42);
    connect(button, &QPushButton::clicked, this, [this, then = std::move(then)] { dismiss(then); });
    return button;
}

bool Sheet::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parentWidget()) {
        if (event->type() == QEvent::Resize) {
            arrange();
        }
        return false;
    }
    const bool isPress = event->type() == QEvent::MouseButtonPress ||
                         event->type() == QEvent::MouseButtonDblClick ||
                         event->type() == QEvent::KeyPress;
    return isPress && isSliding();
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(
        rect(), theme::faded(theme::bars.darker(150), 0.62 * m_slide.currentValue().toDouble()));
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    if (isSliding() || event->isAutoRepeat()) {
        return;
    }
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               focused != nullptr) {
        focused->click();
    }
}

bool Sheet::focusNextPrevChild(bool next) {
    // Focus goes round within the sheet, and never to what it covers.
    QWidget* const start = focusWidget() != nullptr ? focusWidget() : this;
    QWidget* widget = start;
    do {
        widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    } while (widget != start && !takesTab(widget));
    widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace ravelin
