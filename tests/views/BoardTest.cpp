// The board in its view: its fit, its clicks and its looks. This suite is also run at screen scales
// of 150% and 200%.
#include "tests/runner/Player.h"
#include "tests/views/Pixels.h"
#include "views/board/Looks.h"
#include "views/board/Stamp.h"
#include "views/play/Callout.h"
#include "views/theme/Art.h"
#include "views/theme/Theme.h"

#include <QSet>

namespace ravelin {

class BoardTest : public QObject {
    Q_OBJECT

    static QColor colourAt(const Player& player, Cell cell) {
        return player.board()
            .grab({player.board().boxOf(cell).center(), QSize(1, 1)})
            .toImage()
            .pixelColor(0, 0);
    }

    /// How far two icons differ at 24 px in grey, from 0 to 255.
    static double greyDistance(const QIcon& first, const QIcon& second) {
        const auto grey = [](const QIcon& icon) {
            QImage image(24, 24, QImage::Format_RGB32);
            image.fill(QColor(0xd3, 0xb4, 0x7c));
            QPainter painter(&image);
            icon.paint(&painter, image.rect());
            painter.end();
            return image.convertToFormat(QImage::Format_Grayscale8);
        };
        const QImage a = grey(first);
        const QImage b = grey(second);
        double sum = 0;
        for (qsizetype index = 0; index < a.sizeInBytes(); ++index) {
            sum += std::abs(a.constBits()[index] - b.constBits()[index]);
        }
        return sum / static_cast<double>(a.sizeInBytes());
    }

private slots:
    void opensFittedAndCentred() {
        Player player;
        player.open("mill-road");
        const QRect map = player.board().boxOf({0, 0}) | player.board().boxOf({15, 7});
        QVERIFY(player.board().rect().contains(map));
        QVERIFY(map.width() > player.board().width() * 0.9);
        QVERIFY((map.center() - player.board().rect().center()).manhattanLength() <= 2);
    }

    void appearsColumnByColumnAndAClickSkipsThat() {
        Player player;
        player.window.open("mill-road");
        player.settle();
        while (colourAt(player, {2, 3}) == theme::bars) {
            player.screen().loop().advance(std::chrono::milliseconds(20));
        }
        QCOMPARE(colourAt(player, {13, 3}), theme::bars);
        QTest::mouseClick(player.board().viewport(), Qt::LeftButton, {},
                          player.board().boxOf({13, 4}).center());
        QVERIFY(colourAt(player, {13, 3}) != theme::bars);
        QVERIFY(shown<Callout>(player.window) == nullptr);
    }

    void clicksLandOnTheCellThatIsDrawnThere() {
        Player player;
        player.open("mill-road");
        constexpr Cell pad{8, 2};
        const QPoint anchor = player.board().boxOf(pad).center();
        player.wheel(pad, 3);
        QVERIFY((player.board().boxOf(pad).center() - anchor).manhattanLength() <= 4);
        player.drag({8, 3}, {7, 4}, Qt::MiddleButton);
        QVERIFY((player.board().boxOf({9, 1}).center() - anchor).manhattanLength() <= 6);

        // A pad is grey, and the grass at its side is green.
        QTRY_VERIFY(colourAt(player, pad).hsvSaturation() < 60 &&
                    colourAt(player, {7, 2}).hsvSaturation() > 80);
        for (const QPoint corner : {player.board().boxOf(pad).topLeft() + QPoint(2, 2),
                                    player.board().boxOf(pad).bottomRight() - QPoint(2, 2)}) {
            player.press(Qt::Key_1);
            QTest::mouseClick(player.board().viewport(), Qt::LeftButton, {}, corner);
            QCOMPARE(player.state().towers.size(), 1U);
            QCOMPARE(player.state().towers[0].cell, pad);
            player.screen().model().give(order::Sell{pad});
        }
    }

    void paintsAtTheScreensOwnPixels() {
        Player player;
        player.open("mill-road");
        const QImage onScreen =
            player.board().grab().toImage().convertToFormat(QImage::Format_RGB32);
        QImage direct(onScreen.size(), QImage::Format_RGB32);
        static_cast<BoardScene*>(player.board().scene())
            ->paintInto(direct, player.board().camera());
        direct.setDevicePixelRatio(onScreen.devicePixelRatio());
        QCOMPARE(onScreen.copy(100, 150, 600, 300), direct.copy(100, 150, 600, 300));
    }

    void distanceMapCyclesThroughItsStyles() {
        Player player;
        player.open("long-meadow");
        const auto look = [&] {
            return player.board().grab(player.board().boxOf({14, 5})).toImage();
        };
        const QImage plain = look();
        player.press(Qt::Key_D);
        const QImage gradient = look();
        player.click("distances");
        QVERIFY(gradient != plain && look() != plain && look() != gradient);
        player.press(Qt::Key_D);
        QCOMPARE(look(), plain);
    }

    void stampBlendsAsQPainterDoesAlsoAtTheEdges() {
        const QImage sprite = art::picture("effects/blast-2", 37);
        for (const QPoint at : {QPoint(20, 20), QPoint(-9, -14), QPoint(61, 66), QPoint(500, 0)}) {
            QImage ours(80, 80, QImage::Format_RGB32);
            ours.fill(theme::good);
            QImage theirs = ours.copy();
            Stamp(sprite, {}).draw({reinterpret_cast<QRgb*>(ours.bits()), 80, 80, 80}, at);
            QPainter(&theirs).drawImage(at, sprite);
            QCOMPARE_LE(widestGap(ours, theirs), 3);
        }
    }

    void everyKindHasItsOwnLookInGrey() {
        const RuleSet rules = rulesWith({});
        QList<QIcon> icons;
        QSet<QString> turrets;
        for (const TowerKind& kind : rules.towers) {
            icons << iconOf(kind);
            for (Grade grade = 0; grade < kind.gradeCount(); ++grade) {
                turrets << lookOf(kind, grade).turret;
            }
        }
        QCOMPARE(turrets.size(), 50);
        for (const EnemyKind& kind : rules.enemies) {
            icons << iconOf(kind);
        }
        for (int first = 0; first < icons.size(); ++first) {
            for (int second = 0; second < first; ++second) {
                QVERIFY2(greyDistance(icons[first], icons[second]) > 5,
                         qPrintable(QString("%1, %2").arg(first).arg(second)));
            }
        }
    }
};

RAVELIN_SUITE(BoardTest)

} // namespace ravelin

#include "BoardTest.moc"
