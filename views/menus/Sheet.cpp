#include "views/menus/Sheet.h"

#include "views/theme/Focus.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace ravelin {
namespace {

constexpr int slideMillis = 170;
constexpr int instantMillis = 5;

/// A drop-down list is a window of its own, so its keys never come by the sheet. Without this they
/// would set off the shortcuts of the screen under the sheet.
class PopupShortcutGuard : public QObject {
public:
    explicit PopupShortcutGuard(Sheet* sheet) : QObject(sheet) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            QApplication::activePopupWidget() == nullptr) {
            return false;
        }
        while (watched != nullptr && watched != parent()) {
            watched = watched->parent();
        }
        if (watched != nullptr) {
            event->accept();
        }
        return watched != nullptr;
    }
};

} // namespace

Sheet::Sheet(QWidget* window, int panelWidth)
    : QWidget(window),
      m_panelSize(panelWidth, 0),
      m_panel(newFrame("sheet")),
      m_column(new QVBoxLayout(m_panel)) {
    m_panel->setParent(this);
    m_column->setContentsMargins(QMargins(28, 22, 28, 24) * (theme::px(100) / 100.0));
    m_column->setSpacing(9);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    m_slide.setStartValue(0.0);
    m_slide.setEndValue(1.0);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, &Sheet::arrange);
    connect(&m_slide, &QVariantAnimation::finished, this, &Sheet::finishSlide);
    window->installEventFilter(this);
    new PopupShortcutGuard(this);
}

void Sheet::open() {
    m_focusBefore = window()->focusWidget();
    for (QWidget* child : m_panel->findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
    m_slide.setDuration(theme::motionMillis(slideMillis));
    m_slide.start();
    arrange();
    show();
    raise();
    takeFocus();
}

void Sheet::takeFocus() {
    if (!isAncestorOf(window()->focusWidget()) || hasFocus()) {
        cycleFocusWithin(*this, true);
    }
}

bool Sheet::event(QEvent* event) {
    // The shortcuts of what it covers rest while it is up.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return QWidget::event(event);
}

void Sheet::dismiss(std::function<void()> then) {
    m_then = std::move(then);
    // Never no time at all, so that `then` runs after the press that led to it is over.
    m_slide.setDuration(theme::hasMotion() ? slideMillis : instantMillis);
    m_slide.setDirection(QAbstractAnimation::Backward);
    m_slide.start();
}

void Sheet::endWith(const QObject& subject) {
    connect(&subject, &QObject::destroyed, this, [this] { dismiss(); });
}

void Sheet::finishSlide() {
    if (m_slide.direction() == QAbstractAnimation::Forward) {
        arrange();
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
    emit closed();
}

void Sheet::arrange() {
    setGeometry(parentWidget()->rect());
    m_panel->setFixedWidth(std::min(
        std::max(theme::px(m_panelSize.width()), m_panel->minimumSizeHint().width()), width()));
    const int needed = m_panel->hasHeightForWidth() ? m_panel->heightForWidth(m_panel->width())
                                                    : m_panel->sizeHint().height();
    const int wanted = m_panelSize.height() > 0 ? theme::px(m_panelSize.height()) : needed;
    const int tall = std::min(wanted, height() - 24);
    const double shown = isSliding() && theme::hasMotion() ? m_slide.currentValue().toDouble() : 1;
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
    button->setMinimumHeight(theme::px(42));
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
        rect(), theme::faded(theme::bars.darker(150),
                             m_dimming * (isSliding() ? m_slide.currentValue().toDouble() : 1)));
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    if (isSliding() || event->isAutoRepeat()) {
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else {
        pressFocusedOnEnter(*this, *event);
    }
}

bool Sheet::focusNextPrevChild(bool next) {
    cycleFocusWithin(*this, next);
    for (QScrollArea* scroll : findChildren<QScrollArea*>()) {
        scroll->ensureWidgetVisible(focusWidget());
    }
    return true;
}

} // namespace ravelin
