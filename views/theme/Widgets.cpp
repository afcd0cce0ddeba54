#include "views/theme/Widgets.h"

#include "views/theme/Theme.h"
#include "views/theme/Wording.h"

#include <QLocale>
#include <QPainter>
#include <QStyle>

namespace ravelin {
namespace {

template <class Widget>
Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", QLatin1String(role));
    return widget;
}

class IconLabel : public QLabel {
public:
    explicit IconLabel(QIcon shown) : m_icon(std::move(shown)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace

QLabel* newLabel(const QString& text, const char* role) {
    auto* label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* newParagraph(const QString& text, const char* role) {
    QLabel* label = newLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QLabel* newHeading(const QString& text) {
    return newLabel(QLocale().toUpper(text), "heading");
}

QLabel* newIconLabel(const QString& iconName, int size) {
    return newIconLabel(icon(iconName), size);
}

QLabel* newIconLabel(const QIcon& picture, int size) {
    auto* label = new IconLabel(picture);
    label->setFixedSize(theme::px({size, size}));
    return label;
}

QFrame* newFrame(const char* role) {
    return withRole(new QFrame, role);
}

QPushButton* newButton(const char* name, const QString& text, const char* role) {
    auto* button = withRole(new QPushButton(withoutMnemonics(text)), role);
    button->setObjectName(QLatin1String(name));
    button->setCursor(Qt::PointingHandCursor);
    button->setIconSize(theme::px({18, 18}));
    return button;
}

QPushButton* newIconButton(const char* name, const QString& iconName, const QString& tip) {
    QPushButton* button = newButton(name, {}, "chip");
    button->setIcon(icon(iconName));
    button->setToolTip(plainTip(tip));
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* newIconTextButton(const char* name, const QString& iconName, const QString& text) {
    QPushButton* button = newButton(name, u' ' + text);
    button->setIcon(icon(iconName));
    button->setMinimumHeight(theme::px(42));
    return button;
}

QScrollArea* newScrollArea() {
    auto* contents = new QWidget;
    contents->setObjectName("contents");
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(contents);
    return scroll;
}

void setMood(QLabel& label, const char* mood) {
    if (label.property("mood") == mood) {
        return;
    }
    label.setProperty("mood", QLatin1String(mood));
    label.style()->unpolish(&label);
    label.style()->polish(&label);
}

QSpinBox* newSpinBox(const char* name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

void discard(QWidget* widget, QWidget& heir) {
    if (widget->isAncestorOf(widget->window()->focusWidget())) {
        heir.setFocus();
    }
    widget->hide();
    widget->deleteLater();
}

void showPicture(QLabel& label, QImage picture) {
    picture.setDevicePixelRatio(label.devicePixelRatioF());
    label.setPixmap(QPixmap::fromImage(picture));
}

} // namespace ravelin
