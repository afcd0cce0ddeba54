#include "views/settings/Settings.h"

#include "model/base/FileError.h"
#include "views/settings/Language.h"

#include <QGuiApplication>
#include <QScreen>

namespace ravelin {

Settings::Settings(SettingsFile file) : m_file(std::move(file)) {
    load();
    // The screen may be a smaller one than last time.
    if (!fitsScreen(m_current.scalePercent)) {
        m_current.scalePercent = Preferences{}.scalePercent;
    }
    m_stored = m_current;
    speak(m_current.language);
    theme::apply(m_current.appearance());
    m_writing.setSingleShot(true);
    m_writing.setInterval(std::chrono::milliseconds(300));
    connect(&m_writing, &QTimer::timeout, this, &Settings::store);
}

Settings::~Settings() {
    disconnect();
    store();
}

void Settings::load() {
    try {
        const SettingsFile::Contents stored = m_file.read();
        if (!stored.setAsideAs.isEmpty()) {
            QTimer::singleShot(0, this, [this, aside = stored.setAsideAs] {
                emit failed(
                    tr("Your settings were damaged"),
                    tr("Those that could be read are in use. The damaged file is kept as %1.")
                        .arg(aside));
            });
        }
        m_current = Preferences::from(stored.values);
    } catch (const FileError& error) {
        m_hasFailed = true;
        QTimer::singleShot(0, this, [this, reason = error.text()] {
            emit failed(tr("Your settings cannot be read"), reason);
        });
    }
}

void Settings::store() {
    m_writing.stop();
    QVariantMap changes = m_current.values();
    changes.removeIf([stored = m_stored.values()](QVariantMap::iterator entry) {
        return stored.value(entry.key()) == *entry;
    });
    if (changes.isEmpty()) {
        return;
    }
    try {
        m_file.change(changes);
        m_stored = m_current;
        m_hasFailed = false;
    } catch (const FileError& error) {
        if (!std::exchange(m_hasFailed, true)) {
            emit failed(tr("Your settings were not saved"), error.text());
        }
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
