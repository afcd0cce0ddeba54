// The preferences in force. A change takes effect at once, and is kept.
#pragma once

#include "views/settings/Preferences.h"

#include <QTimer>

namespace ravelin {

class Settings : public QObject {
    Q_OBJECT
public:
    /// The least window that every screen works in, before scaling.
    static constexpr QSize leastWindow{960, 540};

    /// Reads the file, and gives the application its language and theme.
    explicit Settings(QString path);
    ~Settings() override;

    const Preferences& current() const { return m_current; }
    void change(const std::function<void(Preferences&)>& edit);

    /// Whether the least window at that scale fits on the screen.
    static bool fitsScreen(int scalePercent);

signals:
    void changed(const ravelin::Preferences& before);

private:
    QString m_path;
    Preferences m_current;
    /// Dragging a slider writes the file once.
    QTimer m_writing;
};

} // namespace ravelin
