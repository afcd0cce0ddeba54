// Menu commands and file dialogs, made the same way everywhere.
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

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const QString& folder, const std::function<void(const QString&)>& then);
/// The extension of `suggestion` is added to a name that has none.
void chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter,
                       const QString& suggestion, const std::function<void(const QString&)>& then);

} // namespace ravelin
