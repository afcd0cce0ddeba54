#include "views/settings/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace ravelin {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : languages()) {
            if (QLocale(language.code).language() == QLocale(wanted).language()) {
                return language.code;
            }
        }
    }
    return languages().front().code;
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QList<Language> languages() {
    return {{"en", "English"},
            {"de", "Deutsch"},
            {"es", "Español"},
            {"fr", "Français"},
            {"pt_BR", "Português (Brasil)"},
            {"ru", "Русский"},
            {"zh_CN", "简体中文"}};
}

void speak(const QString& code) {
    const bool isChosen = std::ranges::count(languages(), code, &Language::code) > 0;
    const QString spoken = isChosen ? code : systemLanguage();
    // The system's own formats know the country too, and so are better where they fit.
    const QLocale system = QLocale::system();
    const bool systemFits = system.language() == QLocale(spoken).language() ||
                            (!isChosen && system.language() != QLocale::C);
    QLocale::setDefault(systemFits ? system : QLocale(spoken));

    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installCatalogue("qtbase_" + spoken, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("ravelin_" + spoken, QStringLiteral(":/i18n"));
}

} // namespace ravelin
