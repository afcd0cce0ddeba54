// Panels, sheets and their buttons stay in view in a small window.
#include "tests/runner/Designer.h"
#include "views/designer/PlaytestPanel.h"
#include "views/designer/ProblemList.h"
#include "views/play/OfferCard.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QTranslator>

namespace ravelin {

class SmallScreenTest : public QObject {
    Q_OBJECT

    /// Makes every text half as long again, as German and Russian do.
    class Wordy : public QTranslator {
    public:
        Wordy() { QCoreApplication::installTranslator(this); }

        bool isEmpty() const override { return false; }

        QString translate(const char* context, const char* source, const char* /*note*/,
                          int /*count*/) const override {
            const QString text = QString::fromUtf8(source);
            return QByteArrayView(context).startsWith("ravelin")
                       ? text + QString(text.size() / 2, u'n')
                       : QString();
        }
    };

    static void verifyButtonsInView(Player& player, const QString& name) {
        const auto* sheet = shown<Sheet>(player.window);
        QVERIFY2(sheet != nullptr, qPrintable(name));
        for (const QAbstractButton* button : sheet->findChildren<QAbstractButton*>()) {
            const bool scrolls = std::ranges::any_of(
                sheet->findChildren<QScrollArea*>(),
                [&](const QScrollArea* area) { return area->isAncestorOf(button); });
            const QRect box(button->mapTo(&player.window, QPoint()), button->size());
            QVERIFY2(!button->isVisible() || scrolls ||
                         (player.window.rect().contains(box) &&
                          button->visibleRegion().boundingRect() == button->rect()),
                     qPrintable(name + ": " + button->objectName()));
        }
        player.press(Qt::Key_Escape);
    }

private slots:
    void everyPanelFitsASmallScreen() {
        Player player;
        for (const char* id : {"mill-road", "long-meadow", "cinder-keep"}) {
            player.open(id);
            QCOMPARE_LE(player.screen().minimumSizeHint().width(), 960);
            QCOMPARE(shown<QScrollArea>(player.window)->verticalScrollBar()->maximum(), 0);
        }
    }

    void lowCardsKeepTheirNames() {
        Player player;
        // What a screen of 1366 × 768 leaves at 125%.
        player.window.resize(1092, 560);
        player.open("mill-road");
        const QList<OfferCard*> cards = shown(player.window, "towers")->findChildren<OfferCard*>();
        QVERIFY(!cards.isEmpty());
        for (const OfferCard* card : cards) {
            QVERIFY(card->showsName());
        }
    }

    void everySheetFitsTheLeastWindow() {
        // Which is a full HD screen at 200%.
        Designer designer("S#E");
        designer.window.resize(Settings::leastWindow);
        for (const char* name : {"new", "dice", "settings", "resize", "growth", "balance"}) {
            designer.command(name);
            verifyButtonsInView(designer, name);
        }
        designer.window.edit(designer.profile.write("foreign.txt", "S##E\n.?X."));
        designer.settle();
        verifyButtonsInView(designer, "import");
        designer.command("home");
        for (const char* name : {"random", "load", "encyclopedia", "help", "settings"}) {
            designer.click(name);
            verifyButtonsInView(designer, name);
        }
        designer.open("mill-road");
        designer.click("menu");
        verifyButtonsInView(designer, "pause");
        designer.press(Qt::Key_S);
        designer.run(99'000);
        designer.waitForResult();
        verifyButtonsInView(designer, "result");
    }

    void longLabelsAndATownFitASmallScreen() {
        const Wordy wordy;
        Designer designer("S,,,,,,E/,,,,,,,,/,,,,,,,,/,,,,,,,,", "1,spawn,1,basic,0");
        const QSize small(1366, 768);
        designer.window.resize(small);
        designer.click("hasTown");
        QTRY_VERIFY(shown(designer.window, "townZone") != nullptr);
        QTRY_VERIFY(shown<PlaytestPanel>(designer.window)->height() >
                    2 * shown<ProblemList>(designer.window)->height());
        QCOMPARE(designer.window.size(), small);
        QVERIFY(shown(designer.window, "gameMode") != nullptr);
        for (const QPushButton* button : designer.window.findChildren<QPushButton*>()) {
            QVERIFY2(!button->isVisible() || button->text().isEmpty() ||
                         button->visibleRegion().boundingRect().width() >=
                             button->sizeHint().width(),
                     qPrintable(button->text()));
        }
    }

    void everythingFitsASmallScreenAndAHugeMapFitsTheView() {
        Designer designer;
        designer.press(Qt::Key_N, Qt::ControlModifier);
        designer.click("town");
        designer.fill("width", "2048");
        designer.fill("height", "1024");
        designer.click("accept");
        QVERIFY(designer.board()
                    .rect()
                    .adjusted(-1, -1, 1, 1)
                    .contains(designer.board().boxOf({0, 0}).topLeft()));
        // The least is a full HD screen at 200%.
        QCOMPARE(designer.window.designer()->minimumSizeHint().expandedTo({960, 540}),
                 QSize(960, 540));
        designer.window.resize(960, 540);
        QVERIFY(shown<QToolBar>(designer.window)->sizeHint().width() <= 1366);
        for (const char* form : {"settings", "growth"}) {
            designer.command(form);
            const QWidget* accept = shown(designer.window, "accept");
            QVERIFY(designer.window.rect().contains(
                accept->mapTo(&designer.window, accept->rect().bottomRight())));
            designer.press(Qt::Key_Escape);
        }
    }
};

RAVELIN_SUITE(SmallScreenTest)

} // namespace ravelin

#include "SmallScreenTest.moc"
