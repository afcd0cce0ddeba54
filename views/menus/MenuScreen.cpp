#include "views/menus/MenuScreen.h"

#include "views/theme/Focus.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>

namespace ravelin {
namespace {

QFrame* newMenuPanel(QWidget* screen, const char* role) {
    QFrame* panel = newFrame(role);
    panel->setParent(screen);
    auto* row = new QHBoxLayout(panel);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(theme::px(24), theme::px(14), theme::px(24), theme::px(14));
    row->setSpacing(theme::px(8));
    return panel;
}

} // namespace

MenuScreen::MenuScreen()
    : m_top(newMenuPanel(this, "top")), m_bottom(newMenuPanel(this, "bottom")) {
    m_slide.setStartValue(1.0);
    m_slide.setEndValue(0.0);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, &MenuScreen::arrange);
    connect(&m_slide, &QVariantAnimation::finished, this, &MenuScreen::arrange);
}

QHBoxLayout* MenuScreen::topRow() const {
    return static_cast<QHBoxLayout*>(m_top->layout());
}

QHBoxLayout* MenuScreen::bottomRow() const {
    return static_cast<QHBoxLayout*>(m_bottom->layout());
}

void MenuScreen::setMiddle(QWidget* middle) {
    m_middle = middle;
    middle->setParent(this);
    middle->lower();
}

void MenuScreen::addBackAndTitle(const QString& title) {
    QPushButton* back = newIconButton("back", "back", tr("Back to the main menu (Esc)"));
    back->setIconSize(theme::px({26, 26}));
    connect(back, &QPushButton::clicked, this, &MenuScreen::backChosen);
    topRow()->addWidget(back);
    topRow()->addSpacing(theme::px(6));
    topRow()->addWidget(newLabel(title, "title"));
    topRow()->addStretch();
    setAccessibleName(title);
}

void MenuScreen::slideIn() {
    m_slide.setDuration(theme::motionMillis(280));
    m_slide.start();
    arrange();
}

QMargins MenuScreen::panelMargins() const {
    return {0, m_top->sizeHint().height(), 0, m_bottom->sizeHint().height()};
}

void MenuScreen::arrange() {
    const QMargins panels = panelMargins();
    const double away = isSliding() ? m_slide.currentValue().toDouble() : 0;
    m_top->setGeometry(0, qRound(-away * panels.top()), width(), panels.top());
    m_bottom->setGeometry(0, height() - qRound((1 - away) * panels.bottom()), width(),
                          panels.bottom());
    if (m_middle != nullptr) {
        m_middle->setGeometry(rect() - panels);
    }
}

bool MenuScreen::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        arrange();
    }
    return QWidget::event(event);
}

void MenuScreen::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        emit backChosen();
    } else if (!pressFocusedOnEnter(*this, *event)) {
        event->ignore();
    }
}

} // namespace ravelin
