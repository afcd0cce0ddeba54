#include "views/settings/Settings.h"

#include "views/settings/Language.h"

#include <QGuiApplication>
#include <QScreen>

namespace ravelin {

Settings::Settings(QString path) : m_path(std::move(path)), m_current(Preferences::read(m_path)) {
    // The screen may be a smaller one than last time.
    if (!fitsScreen(m_current.scalePercent)) {
        m_current.scalePercent = Preferences{}.scalePercent;
    }
    speak(m_current.language);
    theme::apply(m_current.appearance());
    m_writing.setSingleShot(true);
    m_writing.setInterval(std::chrono::milliseconds(300));
    connect(&m_writing, &QTimer::timeout, this, [this] { m_current.write(m_path); });
}

Settings::~Settings() {
    if (m_writing.isActive()) {
        m_current.write(m_path);
    }
}

bool Settings::fitsScreen(int scalePercent) {
    const QSize needed = leastWindow * (scalePercent / 100.0);
    return scalePercent <= 100 ||
           needed.boundedTo(QGuiApplication::primaryScreen()->availableSize()) == needed;
}

void Settings::change(const std::function<void(Preferences&)>& edit) {
    const Preferences before = m_current;
    edit(m_current);
    if (m_current == before) {
        return;
    }
    if (m_current.language != before.language) {
        speak(m_current.language);
    }
    theme::apply(m_current.appearance());
    m_writing.start();
    emit changed(before);
}

} // namespace ravelin
