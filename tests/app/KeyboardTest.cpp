// The game can be played without a mouse.
#include "tests/runner/Player.h"
#include "views/play/Callout.h"

#include <QApplication>

namespace ravelin {

class KeyboardTest : public QObject {
    Q_OBJECT

    static void pressAll(Player& player, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            player.press(key);
        }
    }

    static void tabTo(Player& player, const QString& name) {
        for (int turn = 0; turn < 60 && QApplication::focusWidget()->objectName() != name; ++turn) {
            player.press(Qt::Key_Tab);
        }
        QCOMPARE(QApplication::focusWidget()->objectName(), name);
    }

private slots:
    void fromTheMenuToASoldTowerWithoutTheMouse() {
        Player player;
        pressAll(player, {Qt::Key_Return, Qt::Key_Return});
        player.skipOpening();
        pressAll(player, {Qt::Key_N, Qt::Key_N});
        const Cell pad = player.screen().hand().hovered().value();
        pressAll(player, {Qt::Key_Return, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(player.state().towers.at(0).cell, pad);
        QCOMPARE(player.game().rules()[player.state().towers[0].kind].id, "cannon");
        VERIFY_CONTAINS(QApplication::focusWidget()->accessibleName(), "Board");

        pressAll(player, {Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(player.state().towers[0].grade, 1);
        // The next upgrade is too dear, and Enter must not fall on Sell.
        player.press(Qt::Key_Return);
        QCOMPARE(player.state().towers.size(), 1U);
        tabTo(player, "first");
        player.press(Qt::Key_Right);
        QCOMPARE(player.state().towers[0].targeting, Targeting::Last);
        tabTo(player, "sell");
        player.press(Qt::Key_Return);
        QVERIFY(player.state().towers.empty());
        player.press(Qt::Key_Down);
        QCOMPARE(player.screen().hand().hovered(), pad + (Cell{0, 1}));
    }

    void arrowsGoWhereTheyPointInThePauseMenu() {
        Player player;
        player.open("mill-road");
        player.press(Qt::Key_Escape);
        player.click(Cell{0, 0});
        pressAll(player, {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right});
        QCOMPARE(QApplication::focusWidget()->objectName(), "encyclopedia");
    }

    void theViewFollowsTheCursor() {
        Player player;
        player.open("mill-road");
        for (int step = 0; step < 12; ++step) {
            pressAll(player, {Qt::Key_Plus, Qt::Key_Left});
        }
        const Cell cursor = player.screen().hand().hovered().value();
        QCOMPARE(cursor.x, 0);
        QVERIFY(player.board().rect().contains(player.board().boxOf(cursor)));
        VERIFY_CONTAINS(player.board().accessibleDescription(), "Column 0");
    }

    void troopsAndTheTimeline() {
        Player player;
        player.open("cinder-keep");
        pressAll(player, {Qt::Key_T, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return, Qt::Key_S});
        QCOMPARE(player.game().player().barracks.size(), 2U);
        player.run(600);
        const Ticks now = player.state().tick;
        player.press(Qt::Key_Comma);
        QCOMPARE(player.state().tick, now - Ticks{300});
        player.press(Qt::Key_Period);
        QCOMPARE(player.state().tick, now);
        pressAll(player, {Qt::Key_G, Qt::Key_Left});
        QVERIFY(player.screen().hand().hasCursor() && player.screen().hand().held());
    }

    void theGamePausesWhenTheApplicationGoesToTheBackground() {
        Player player;
        player.open("mill-road");
        pressAll(player, {Qt::Key_Space, Qt::Key_S});
        QVERIFY(player.screen().loop().isTicking());
        emit qApp->applicationStateChanged(Qt::ApplicationInactive);
        QVERIFY(player.screen().loop().isPaused());
    }
};

RAVELIN_SUITE(KeyboardTest)

} // namespace ravelin

#include "KeyboardTest.moc"
