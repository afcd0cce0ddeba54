// Every command beside its key, which a click and a key press change. Conflicts are shown.
#pragma once

#include "views/settings/Settings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ravelin {

class KeyTable : public QWidget {
    Q_OBJECT
public:
    explicit KeyTable(Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listenFor(std::optional<Command> command);
    void take(const QKeyEvent& press);
    void refresh();

    Settings& m_settings;
    std::map<Command, QPushButton*> m_buttons;
    QLabel* m_note;
    /// The command that gets the next key.
    std::optional<Command> m_listening;
};

} // namespace ravelin
