// Asks the user for a file, without holding the event loop up.
#pragma once

#include <QWidget>

#include <functional>

namespace ravelin {

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const QString& folder, const std::function<void(const QString&)>& then);
/// The extension of `suggestion` is added to a name that has none.
void chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter,
                       const QString& suggestion, const std::function<void(const QString&)>& then);

} // namespace ravelin
