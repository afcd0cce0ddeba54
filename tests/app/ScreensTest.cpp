// What must hold on every screen, in every language. With RAVELIN_SHOTS naming a folder, it leaves
// a picture of each there.
#include "tests/runner/Player.h"
#include "views/menus/CampaignMap.h"
#include "views/settings/Language.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace ravelin {

class ScreensTest : public QObject {
    Q_OBJECT

    static bool scrolls(const QWidget* widget) {
        while (widget != nullptr && qobject_cast<const QAbstractScrollArea*>(widget) == nullptr) {
            widget = widget->parentWidget();
        }
        return widget != nullptr && qobject_cast<const BoardView*>(widget) == nullptr;
    }

    static bool isCut(const QWidget& widget) {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label != nullptr && label->wordWrap()) {
            const QRect needed = label->fontMetrics().boundingRect(label->contentsRect(),
                                                                   Qt::TextWordWrap, label->text());
            return !label->text().isEmpty() &&
                   (needed.height() > label->height() || needed.width() > label->width());
        }
        const bool hasText = !widget.property("text").toString().isEmpty();
        const bool isOneLine =
            label != nullptr || qobject_cast<const QAbstractButton*>(&widget) != nullptr;
        // A button may lose a little of its padding.
        return hasText && isOneLine &&
               widget.sizeHint().width() > widget.width() + (label != nullptr ? 0 : 8);
    }

    static bool isNameless(QWidget& widget) {
        const bool takesInput = (widget.focusPolicy() & Qt::TabFocus) != 0 &&
                                widget.focusProxy() == nullptr &&
                                qobject_cast<QAbstractSpinBox*>(widget.parent()) == nullptr;
        return takesInput && widget.accessibleName().isEmpty() &&
               QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
    }

    void inspect(Player& player, const QString& screen) {
        player.settle();
        if (const QString folder = qEnvironmentVariable("RAVELIN_SHOTS"); !folder.isEmpty()) {
            QTest::qWait(500);
            player.window.grab().save(
                QDir(folder).filePath(QTest::currentDataTag() + ('-' + screen) + ".png"));
        }
        for (QWidget* widget : player.window.findChildren<QWidget*>()) {
            if (!widget->isVisible()) {
                continue;
            }
            const QString name =
                QStringLiteral("%1: %2 %3 '%4'")
                    .arg(screen, widget->metaObject()->className(), widget->objectName(),
                         widget->property("text").toString());
            const QRect box(widget->mapTo(&player.window, QPoint()), widget->size());
            if (!box.isEmpty() && !scrolls(widget) && !player.window.rect().contains(box)) {
                m_faults << name + " is off the screen";
            }
            if (isCut(*widget)) {
                m_faults << name + " is cut";
            }
            if (isNameless(*widget)) {
                m_faults << name + " has no accessible name";
            }
        }
    }

    void inspectMenus(Player& player) {
        inspect(player, "menu");
        for (const char* name : {"levels", "random", "load", "encyclopedia"}) {
            player.click(name);
            inspect(player, name);
            player.press(Qt::Key_Escape);
        }
        player.click("settings");
        for (const char* page : {"settings", "picture", "keys"}) {
            inspect(player, page);
            player.press(Qt::Key_Right);
        }
        player.press(Qt::Key_Escape);
        player.click("help");
        for (const char* page : {"help", "help-keys", "help-designer", "about"}) {
            inspect(player, page);
            player.press(Qt::Key_Right);
        }
        player.press(Qt::Key_Escape);
        const Campaign campaign;
        for (int stop = 1; stop < campaign.length(); ++stop) {
            Profile(player.profile.path())
                .progress()
                .add({campaign[stop].shipped.id, {}, 2, Lives{1234}, Ticks{99'000}, true});
        }
        player.click("campaign");
        for (int stop = campaign.length() - 1; stop >= 0; --stop) {
            shown<CampaignMap>(player.window)->choose(stop);
            inspect(player, "campaign");
        }
    }

    void inspectGames(Player& player) {
        constexpr Cell pad{13, 4};
        player.click("play");
        player.skipOpening();
        player.click(pad);
        inspect(player, "tutorial");
        player.click("skipHints");
        LevelOptions options;
        options.money = Money{90'000};
        options.lives = Lives{1};
        player.open("mill-road", options);
        player.click(pad);
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_U, Qt::Key_U, Qt::Key_U}) {
            player.press(key);
        }
        inspect(player, "tower");
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_Escape);
        inspect(player, "pause");
        player.click("save");
        inspect(player, "save");
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_S);
        player.run(9000);
        player.waitForResult();
        inspect(player, "result");
        player.press(Qt::Key_Escape);
        player.open("cinder-keep");
        inspect(player, "siege");
    }

    void inspectVictory(Player& player) {
        player.open(m_nearlyWon);
        player.run(600);
        player.waitForResult();
        inspect(player, "victory");
        player.press(Qt::Key_Escape);
    }

    void inspectDesigner(Player& player) {
        player.window.edit("frosthollow");
        inspect(player, "designer");
        for (const char* name : {"new", "settings", "resize", "growth", "balance", "keys"}) {
            player.window.findChild<QAction*>(name)->trigger();
            inspect(player, QStringLiteral("designer-") + name);
            player.press(Qt::Key_Escape);
        }
        player.window.edit(player.profile.write("foreign.txt", "S##E\n.?X."));
        inspect(player, "import");
    }

    QStringList m_faults;
    Scratch m_folder;
    QString m_nearlyWon = m_folder.filePath("end.rvsave");

private slots:
    void initTestCase() { saveGame(m_nearlyWon, nearlyWon("mill-road")); }

    void fitNamedAndUncut_data() {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void fitNamedAndUncut() {
        QFETCH(QString, code);
        m_faults.clear();
        Player player;
        player.window.settings().change([&](Preferences& to) {
            to.language = code;
            to.hasHints = to.picture.hasReducedMotion = true;
        });
        inspectMenus(player);
        inspectGames(player);
        inspectVictory(player);
        inspectDesigner(player);
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join(u'\n')));
    }
};

RAVELIN_SUITE(ScreensTest)

} // namespace ravelin

#include "ScreensTest.moc"
