// Changing the language in mid-game, and the translations themselves.
#include "views/settings/Language.h"

#include "tests/runner/Player.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ravelin {

class LanguageTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text) {
        QStringList found;
        for (const auto& match : QRegularExpression("%L?([0-9])").globalMatch(text)) {
            found << match.captured(1);
        }
        found.sort();
        found.removeDuplicates();
        return found;
    }

private slots:
    void languageChangesLiveWithItsPluralsAndNumbers() {
        Player player;
        LevelOptions options;
        options.money = Money{12'345};
        player.open("mill-road", options);
        player.press(Qt::Key_Escape);
        player.click("settings");
        shown(player.window, "language")->setFocus();
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Down);
        QTRY_COMPARE(shown<QPushButton>(player.window, "close")->text(), "Schließen");
        QCOMPARE(player.text("money"), "12.345");
        QVERIFY(!player.window.windowTitle().contains("Mill Road"));
        QVERIFY(!shown(player.window, "rapid")->accessibleName().contains("Rapid"));

        speak("ru");
        QSet<QString> forms;
        for (const int count : {1, 2, 5, 21}) {
            forms << QCoreApplication::translate("ravelin::StarRow", "%n star(s)", nullptr, count)
                         .section(u' ', 1);
        }
        QCOMPARE(forms.size(), 3);
    }

    void translationsKeepEveryPlaceholder() {
        for (const Language& language : languages()) {
            QFile file(RAVELIN_SOURCE "/translations/ravelin_" + language.code + ".ts");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            bool isPlural = false;
            while (xml.readNext() != QXmlStreamReader::Invalid) {
                if (!xml.isStartElement()) {
                    continue;
                }
                if (xml.name() == u"message") {
                    isPlural = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
                    QVERIFY2(placeholdersIn(xml.readElementText()) == placeholdersIn(source),
                             qPrintable(language.code + ": " + source));
                }
            }
        }
    }
};

RAVELIN_SUITE(LanguageTest)

} // namespace ravelin

#include "LanguageTest.moc"
