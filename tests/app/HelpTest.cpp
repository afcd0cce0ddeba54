// The help sheet, from each place where it opens.
#include "tests/runner/Player.h"
#include "views/menus/HelpSheet.h"

#include <QLabel>
#include <QTabBar>

namespace ravelin {

class HelpTest : public QObject {
    Q_OBJECT

    static QString wordsShown(const Player& player) {
        QStringList words;
        if (const auto* sheet = shown<HelpSheet>(player.window)) {
            for (const QLabel* label : sheet->findChildren<QLabel*>()) {
                words << (label->isVisible() ? label->text() : QString());
            }
        }
        return words.join(u'\n');
    }

private slots:
    void f1HoldsTheGameAndShowsThePlayersOwnKeys() {
        Player player;
        player.window.settings().change(
            [](Preferences& to) { to.keys.bind(Command::CallWave, Qt::Key_J); });
        player.open("mill-road");
        player.press(Qt::Key_J);
        player.press(Qt::Key_Space);
        player.press(Qt::Key_F1);
        VERIFY_CONTAINS(wordsShown(player), "J starts a wave");
        QVERIFY(!player.screen().loop().isTicking());
        player.press(Qt::Key_Right);
        VERIFY_CONTAINS(wordsShown(player), "J\nStart or call a wave");
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(player.screen().loop().isTicking());
    }

    void f1WorksInTheMenusAndTheDesigner() {
        Player player;
        player.click("campaign");
        player.press(Qt::Key_F1);
        VERIFY_CONTAINS(wordsShown(player), "starts a wave");
        player.press(Qt::Key_Escape);
        player.window.edit();
        player.settle();
        player.press(Qt::Key_F1);
        VERIFY_CONTAINS(wordsShown(player), "B\nBrush");
    }

    void aboutGivesTheVersionAndTheLicences() {
        Player player;
        player.click("help");
        shown<QTabBar>(player.window)->setCurrentIndex(std::to_underlying(HelpSheet::Page::About));
        for (const char* part : {RAVELIN_VERSION, "Lesser General Public License",
                                 "Permission is hereby granted, free of charge"}) {
            VERIFY_CONTAINS(wordsShown(player), part);
        }
    }
};

RAVELIN_SUITE(HelpTest)

} // namespace ravelin

#include "HelpTest.moc"
