#include "views/theme/Commands.h"

#include "views/theme/Art.h"
#include "views/theme/Widgets.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>

namespace ravelin {
namespace {

QFileDialog* newFileDialog(QWidget* parent, const QString& title,
                           const std::function<void(const QString&)>& then) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(820, 520);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then, Qt::QueuedConnection);
    // With no window manager, nobody else hands the keyboard back.
    QObject::connect(dialog, &QFileDialog::finished, parent, &QWidget::activateWindow,
                     Qt::QueuedConnection);
    return dialog;
}

} // namespace

QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    std::function<void()> act) {
    QAction* action = menu->addAction(text, keys, menu, [act = std::move(act)] {
        finishTyping();
        act();
    });
    action->setObjectName(QLatin1String(name));
    if (art::exists(QStringLiteral("icons/") + name)) {
        action->setIcon(icon(name));
    }
    const QString shown = keys.toString(QKeySequence::NativeText);
    action->setToolTip(plainTip(shown.isEmpty()
                                    ? action->iconText()
                                    : QStringLiteral("%1 (%2)").arg(action->iconText(), shown)));
    return action;
}

void finishTyping() {
    QWidget* field = QApplication::focusWidget();
    if (field != nullptr && (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox"))) {
        field->window()->setFocus();
    }
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const QString& folder, const std::function<void(const QString&)>& then) {
    QFileDialog* dialog = newFileDialog(parent, title, then);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    dialog->setDirectory(folder);
    dialog->open();
    dialog->activateWindow();
}

void chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter,
                       const QString& suggestion, const std::function<void(const QString&)>& then) {
    QFileDialog* dialog = newFileDialog(parent, title, then);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->setDirectory(QFileInfo(suggestion).path());
    dialog->selectFile(QFileInfo(suggestion).fileName());
    dialog->open();
    dialog->activateWindow();
}

} // namespace ravelin
