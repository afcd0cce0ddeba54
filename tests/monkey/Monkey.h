// Does one random thing after another to whatever is on the screen.
#pragma once

#include "tests/monkey/Hands.h"

#include <QLoggingCategory>

namespace ravelin {

/// All that it does, with QT_LOGGING_RULES=monkey.debug=true.
Q_DECLARE_LOGGING_CATEGORY(trail)

class Monkey : public QObject {
public:
    Monkey(Desktop& desktop, Hands& hands, std::int64_t seed);

    /// One click, drag, key or the like, and a moment of time after it.
    void act();

private:
    bool chance(int percent) { return m_random.between(0, 99) < percent; }
    QPoint anyPlace();
    Qt::MouseButton anyButton();
    Qt::KeyboardModifiers anyModifiers();
    QString anyFile();

    void click();
    void doubleClick();
    void drag();
    void wheel();
    void hover();
    void strikeKey();
    void holdKey();
    void useShortcut();
    void type();
    void resize();
    void close();
    void dropFile();
    void switchWindows();

    void answerFileDialog();
    void letTimePass();
    void actIfBlocked();

    Desktop& m_desktop;
    Hands& m_hands;
    Random m_random;
    /// The depth of event loops at which the innermost action is under way.
    int m_loopLevel = 0;
};

} // namespace ravelin
