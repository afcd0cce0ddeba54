// Menu commands, made the same way everywhere.
#pragma once

#include <QAction>

#include <functional>

class QMenu;

namespace ravelin {

/// `name` is its object name, and also its icon if there is one of that name.
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    std::function<void()> act);

/// Makes a field that is being typed into hand its value over. Every command does this first.
void finishTyping();

} // namespace ravelin
