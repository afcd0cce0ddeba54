#include "views/theme/Toast.h"

#include "views/theme/Theme.h"

namespace ravelin {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setProperty("role", "toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Toast::hide);
}

void Toast::say(const QString& message) {
    constexpr int millisEachCharacter = 45;
    setText(message);
    setWordWrap(false);
    adjustSize();
    if (const int room = parentWidget()->width() - theme::px(40); width() > room) {
        setWordWrap(true);
        resize(room, heightForWidth(room));
    }
    move(std::max((parentWidget()->width() - width()) / 2, 0), theme::px(40));
    const auto isCovered = [this](const QWidget* other) {
        return other != this && other->isVisible() && other->size() != parentWidget()->size() &&
               other->geometry().intersects(geometry());
    };
    if (std::ranges::any_of(parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly),
                            isCovered)) {
        move(x(), parentWidget()->height() - height() - theme::px(12));
    }
    show();
    raise();
    m_timer.start(1400 +
                  millisEachCharacter * static_cast<int>(std::min<qsizetype>(message.size(), 150)));
}

} // namespace ravelin
