#include "app/window/Scribe.h"

#include "app/window/Heap.h"
#include "model/base/FileError.h"

#include <QCoreApplication>

namespace ravelin {

Scribe::Scribe(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

void Scribe::write(std::function<void()> work, std::function<void(const QString&)> then) {
    m_thread.start([this, work = std::move(work), then = std::move(then)] {
        QString failure;
        try {
            work();
        } catch (const FileError& error) {
            failure = error.text();
        }
        // A save passes through a tree many times the size of the game's history.
        trimHeap();
        QMetaObject::invokeMethod(this, [then, failure] { then(failure); }, Qt::QueuedConnection);
    });
}

void Scribe::finish() {
    m_thread.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace ravelin
