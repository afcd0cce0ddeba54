// ravelin-tests SUITE [Qt Test's arguments]
#include "tests/runner/Suite.h"
#include "views/theme/Theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    // Properties draw the same cases on every run, unless RC_PARAMS asks for others.
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1").toUtf8());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QApplication application(argc, argv);
    ravelin::theme::apply();

    QStringList arguments = QApplication::arguments();
    const auto suite =
        ravelin::suites().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (suite == ravelin::suites().end()) {
        for (const auto& [name, make] : ravelin::suites()) {
            qInfo().noquote() << "ravelin-tests" << name;
        }
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
