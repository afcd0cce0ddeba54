// A line of text at the top of its parent, or at the bottom if a dialog is in the way. It goes away
// by itself.
#pragma once

#include <QLabel>
#include <QTimer>

namespace ravelin {

class Toast : public QLabel {
    Q_OBJECT
public:
    explicit Toast(QWidget* parent);

    void say(const QString& message);

private:
    QTimer m_timer;
};

} // namespace ravelin
