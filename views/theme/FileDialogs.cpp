#include "views/theme/FileDialogs.h"

#include <QChildEvent>
#include <QFileDialog>
#include <QMessageBox>

namespace ravelin {
namespace {

/// Qt's own dialog puts a file's name into its questions, where markup in it would take effect.
class PlainFileDialog : public QFileDialog {
public:
    using QFileDialog::QFileDialog;

protected:
    void childEvent(QChildEvent* event) override {
        if (auto* box = event->polished() ? qobject_cast<QMessageBox*>(event->child()) : nullptr) {
            box->setTextFormat(Qt::PlainText);
        }
    }
};

QFileDialog* newFileDialog(QWidget* parent, const QString& title,
                           const std::function<void(const QString&)>& then) {
    auto* dialog = new PlainFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(820, 520);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then, Qt::QueuedConnection);
    // With no window manager, nobody else hands the keyboard back.
    QObject::connect(dialog, &QFileDialog::finished, parent, &QWidget::activateWindow,
                     Qt::QueuedConnection);
    return dialog;
}

} // namespace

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
