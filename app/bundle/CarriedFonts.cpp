// Loads the fonts that a package with its own Qt carries, before any widget is made.
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLibraryInfo>

namespace {

/// The package's qt.conf says where the data is. A system's Qt has no fonts there.
void loadCarriedFonts() {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        return;
    }
    const QDir folder(QLibraryInfo::path(QLibraryInfo::DataPath) + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(loadCarriedFonts)
