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
    QWidget* first = this;
    for (QWidget* child : m_panel->findChildren<QWidget*>()) {
        child->installEventFilter(this);
        if (first == this && (child->focusPolicy() & Qt::TabFocus) != 0 && child->isEnabled()) {
            first = child;
        }
    }
    m_slide.start();
    arrange();
    show();
    raise();
    first->setFocus();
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
    if (m_focusBefore && hadFocus) {
        m_focusBefore->setFocus();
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
    } while (widget != start &&
             !(isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() &&
               (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr));
    widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

Notice::Notice(QWidget* window, const QString& title, const QString& text) : Sheet(window, 560) {
    constexpr qsizetype mostLines = 12;
    QStringList lines = text.split(u'\n');
    if (const qsizetype more = lines.size() - mostLines; more > 0) {
        lines.resize(mostLines);
        lines << tr("…and %1 more.").arg(more);
    }
    addTitle(title);
    // A path has no spaces to wrap at, so its separators get invisible ones.
    QLabel* body = newParagraph(lines.join(u'\n').replace(u'/', QStringLiteral("/\u200b")));
    body->setObjectName("text");
    body->setAlignment(lines.size() > 1 ? Qt::AlignLeft : Qt::AlignCenter);
    column()->addWidget(body);
    column()->addSpacing(10);
}

void Notice::tell(QWidget* window, const QString& title, const QString& text) {
    auto* notice = new Notice(window, title, text);
    notice->column()->addWidget(notice->newChoice("ok", tr("OK"), {}, "main"));
    notice->open();
}

void Notice::ask(QWidget* window, const QString& title, const QString& text, const QString& yes,
                 std::function<void()> onYes) {
    auto* notice = new Notice(window, title, text);
    auto* row = new QHBoxLayout;
    notice->column()->addLayout(row);
    row->addWidget(notice->newChoice("no", tr("Cancel"), {}));
    row->addWidget(notice->newChoice("yes", yes, std::move(onYes), "main"));
    notice->open();
}

} // namespace ravelin
