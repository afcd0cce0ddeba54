#include "tests/monkey/Desktop.h"

#include "model/live/Titles.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace ravelin {

Desktop::Desktop(Playpen& playpen) : m_playpen(playpen) {
    install();
    connect(this, &QAnimationDriver::started, this, [this] { m_animated = {}; });
    QApplication::setQuitOnLastWindowClosed(false);
    playpen.restock();
    restart();
}

void Desktop::restart() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_playpen.profile());
    m_window->installEventFilter(this);
    m_window->resize(Settings::leastWindow);
    m_window->showMenu();
    m_window->offerRecovery();
    m_window->show();
    settle();
}

QWidget& Desktop::activeWindow() const {
    for (QWidget* other : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (other != nullptr) {
            return *other;
        }
    }
    return *m_window;
}

QWidget& Desktop::front() const {
    QWidget* top = &activeWindow();
    for (Sheet* sheet : activeWindow().findChildren<Sheet*>(Qt::FindDirectChildrenOnly)) {
        top = sheet->isVisible() ? sheet : top;
    }
    return *top;
}

QWidgetList Desktop::widgets() const {
    QWidgetList all = front().findChildren<QWidget*>();
    all.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return all << &front();
}

QSet<QString> Desktop::signs() const {
    QSet<QString> found;
    for (QWidget* widget : widgets()) {
        found << QString::fromLatin1(widget->metaObject()->className()).section(u':', -1)
              << widget->objectName() << widget->accessibleName();
        if (auto* screen = qobject_cast<PlayScreen*>(widget)) {
            found << nameOf(styleOf(screen->model().game().scenario->level())) + " game";
        }
    }
    return found;
}

void Desktop::pass(std::chrono::milliseconds time) {
    QApplication::processEvents();
    if (isRunning()) {
        m_animated += time;
        advance();
    }
    if (QApplication::activePopupWidget() == nullptr && !activeWindow().isActiveWindow()) {
        activeWindow().activateWindow();
    }
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

void Desktop::settle() {
    do {
        pass(std::chrono::seconds(1));
    } while (std::ranges::any_of(m_window->findChildren<Sheet*>(), &Sheet::isSliding));
}

void Desktop::paint() {
    const QScopedValueRollback painting(m_isPainting, true);
    QEvent request(QEvent::UpdateRequest);
    QApplication::sendEvent(m_window.get(), &request);
}

bool Desktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::UpdateRequest && !m_isPainting;
}

} // namespace ravelin
