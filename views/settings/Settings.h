// The preferences in force. A change takes effect at once, and is kept.
#pragma once

#include "model/live/SettingsFile.h"
#include "views/settings/Preferences.h"

#include <QTimer>

namespace ravelin {

class Settings : public QObject {
    Q_OBJECT
public:
    /// The least window that every screen works in, before scaling.
    static constexpr QSize leastWindow{960, 540};

    /// Reads the file, and gives the application its language and theme.
    explicit Settings(SettingsFile file);
    ~Settings() override;

    const Preferences& current() const { return m_current; }
    void change(const std::function<void(Preferences&)>& edit);

    /// Writes what has changed now, and not in a moment.
    void store();

    /// Whether the least window at that scale fits on the screen.
    static bool fitsScreen(int scalePercent);

signals:
    void changed(const ravelin::Preferences& before);
    /// What was wrong at the start is told once events run.
    void failed(const QString& title, const QString& reason);

private:
    void load();

    SettingsFile m_file;
    Preferences m_current;
    /// As last read or written. Only what differs from these is written.
    Preferences m_stored;
    /// The same failure is not told again at each change.
    bool m_hasFailed = false;
    /// Dragging a slider writes the file once.
    QTimer m_writing;
};

} // namespace ravelin
