// What the scene draws: effects, motion, sprites, and frames made in bands.
#include "tests/runner/Player.h"
#include "tests/views/Pixels.h"
#include "views/board/Lens.h"
#include "views/board/RevealItem.h"
#include "views/board/Strokes.h"
#include "views/board/TalliesItem.h"
#include "views/play/OfferCard.h"

namespace ravelin {

class PictureTest : public QObject {
    Q_OBJECT

    static constexpr int cellPixels = 48;
    static constexpr double frameSeconds = 1.0 / 60;

    /// A short road between two rows of field, with money for any tower, and its first wave called.
    struct Studio {
        explicit Studio(const QString& orders = {}, const PictureOptions& options = {})
            : model(Timeline(begun(orders))), scene(model) {
            scene.setOptions(options);
        }

        static Match begun(const QString& orders) {
            Match match = matchOf(levelOf(",,,,,,,,/S######E/,,,,,,,,", "1,spawn,1,basic,0"),
                                  rulesWith(R"("money": 100000,
                                               "enemies": [{"id": "basic", "speed": 0.5}])"));
            play(match, orders, 1);
            match.give(order::CallWave{});
            return match;
        }

        void run(int frames) {
            for (int frame = 0; frame < frames; ++frame) {
                model.run([isFirst = true]() mutable { return std::exchange(isFirst, false); });
                scene.stage().time += frameSeconds;
                scene.animate(frameSeconds);
            }
        }

        QImage look(double side = cellPixels) {
            QImage frame(8 * cellPixels, 3 * cellPixels, QImage::Format_RGB32);
            scene.paintInto(frame, {side, {}});
            return frame;
        }

        QImage lookAt(Cell cell) {
            return look().copy(cell.x * cellPixels, cell.y * cellPixels, cellPixels, cellPixels);
        }

        GameModel model;
        BoardScene scene;
    };

    static QImage filled(QRgb colour, QSize size = {333, 201}) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        return image;
    }

    static QImage through(QImage frame, const PictureOptions& options, const Exposure& exposure) {
        Lens().apply(Raster::of(frame), options, exposure);
        return frame;
    }

    static int countPixels(const QImage& image, auto&& matches) {
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        return static_cast<int>(
            std::count_if(first, first + image.width() * image.height(), matches));
    }

    /// How many pixels differ by more than a tenth of the way from black to white, once in grey.
    static int pixelsApartInGrey(const QImage& first, const QImage& second) {
        int count = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                count +=
                    std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 25 ? 1 : 0;
            }
        }
        return count;
    }

    /// A siege with one troop and one tower of the player's, after `change`, at 48 pixels a cell.
    static QImage siegePicture(const std::function<void(State&)>& change) {
        Level level = levelOf("S######E/XXXXXXXX");
        level.mode = Mode::Siege;
        Match match = matchOf(level, rulesWith({}));
        const Cell pad =
            match.game().scenario->isOnHalfOf(Side::Player, {1, 1}) ? Cell{1, 1} : Cell{6, 1};
        play(match, QString("0,build,rapid,%1,1\n0,send,basic,1").arg(pad.x), 90);
        Snapshot snapshot = Snapshot::of(match);
        change(snapshot.state);
        GameModel model{Timeline(snapshot.resume(match.game().scenario))};
        QImage picture(8 * 48, 2 * 48, QImage::Format_RGB32);
        BoardScene(model).paintInto(picture, {48, {}});
        return picture;
    }

private slots:
    void bloomSpreadsFromWhatIsHotAndFromLights() {
        constexpr QRgb rock = 0xff463f47;
        QImage frame = filled(rock, {800, 201});
        QPainter(&frame).fillRect(60, 60, 80, 80, QColor(255, 140, 30));
        for (const Quality quality : {Quality::Low, Quality::High}) {
            const QImage lit = through(frame, {.quality = quality, .hasBloom = true},
                                       {Biome::Volcanic, {{{700, 100}, 50, 0x3c80f0}}});
            QVERIFY(qRed(lit.pixel(150, 100)) > qRed(rock) + 15);
            QVERIFY(std::abs(qRed(lit.pixel(150, 100)) - qRed(lit.pixel(49, 100))) < 12);
            QVERIFY(qBlue(lit.pixel(700, 100)) > qBlue(rock) + 25);
            QCOMPARE(lit.pixel(400, 100), rock);
        }
    }

    void snowAndSandDoNotWashOut() {
        for (const auto& [biome, ground] :
             {std::pair{Biome::Snow, 0xfff3f7faU}, std::pair{Biome::Desert, 0xfff3e6c0U}}) {
            QCOMPARE(through(filled(ground), {.hasBloom = true}, {biome}), filled(ground));
            const QImage toned = through(filled(ground), {.hasToneMapping = true}, {biome});
            QVERIFY(qGray(toned.pixel(9, 9)) <= qGray(ground) + 3);
        }
    }

    void toneMappingAddsContrastAndKeepsTheOrderOfLevels() {
        QImage greys = filled(0, {256, 1});
        for (int level = 0; level < 256; ++level) {
            greys.setPixel(level, 0, qRgb(level, level, level));
        }
        const QImage toned = through(greys, {.hasToneMapping = true}, {});
        QCOMPARE(toned.pixel(0, 0), greys.pixel(0, 0));
        QCOMPARE(toned.pixel(255, 0), greys.pixel(255, 0));
        QVERIFY(qGray(toned.pixel(60, 0)) < 56 && qGray(toned.pixel(195, 0)) > 199);
        for (int level = 1; level < 256; ++level) {
            QVERIFY(qRed(toned.pixel(level, 0)) >= qRed(toned.pixel(level - 1, 0)));
        }
    }

    void aberrationPartsColoursOnlyTowardTheEdges() {
        QImage frame = filled(0xff000000);
        for (const int x : {10, 166, 322}) {
            QPainter(&frame).fillRect(x, 0, 1, frame.height(), Qt::white);
        }
        const QImage parted = through(frame, {.hasAberration = true}, {});
        QCOMPARE(parted.copy(100, 0, 130, 201), frame.copy(100, 0, 130, 201));
        QVERIFY(qRed(parted.pixel(9, 100)) > 100 && qBlue(parted.pixel(11, 100)) > 100);
        QVERIFY(qRed(parted.pixel(323, 100)) > 100 && qBlue(parted.pixel(321, 100)) > 100);
        QVERIFY(qRed(through(frame, {.hasAberration = true}, {.jolt = 1}).pixel(6, 100)) > 100);
    }

    void effectsLeaveTheirNeighboursPixelsAlone() {
        const PictureOptions all{.hasBloom = true, .hasToneMapping = true, .hasAberration = true};
        Lens lens;
        for (const QSize size : {QSize(1, 1), QSize(7, 3), QSize(33, 1500), QSize(65, 17)}) {
            QImage window = filled(0xfffa8020, size + QSize(2, 2));
            const Raster outer = Raster::of(window);
            lens.apply({outer.row(1) + 1, size.width(), size.height(), outer.stride}, all,
                       {Biome::Volcanic, {{{-5, 2}, 90, 0xffffff}}, 1});
            QCOMPARE(countPixels(window, [](QRgb pixel) { return pixel != 0xfffa8020; }),
                     size.width() * size.height());
        }
    }

    void textIsDrawnOverTheEffects() {
        const auto goldIn = [](const PictureOptions& options) {
            Studio studio({}, options);
            studio.scene.add<TalliesItem>(studio.scene.stage())
                .add({888, QColor(0xc08010), {0.7, 1}});
            return countPixels(studio.look(), [](QRgb pixel) { return pixel == 0xffc08010; });
        };
        QVERIFY(goldIn({}) > 10);
        QCOMPARE(goldIn({.hasBloom = true, .hasToneMapping = true, .hasAberration = true}),
                 goldIn({}));
    }

    void rewardsOnOneSpotAreAddedUp() {
        const Stage stage;
        TalliesItem item(stage);
        item.add({7, Qt::yellow, {2, 2}});
        item.add({7, Qt::yellow, {2.3, 2}});
        item.add({7, Qt::yellow, {5, 2}});
        item.add({-1, Qt::red, {2, 2}});
        QCOMPARE(item.tallies().size(), 3U);
        QCOMPARE(item.tallies().front().amount, 14);
        QVERIFY(!item.animate(3));
    }

    void towersMoveOfTheirOwnAccordUnlessMotionIsReduced() {
        constexpr Cell cell{6, 0};
        for (const QString kind : {"money", "health", "lightning"}) {
            const auto moves = [&](const PictureOptions& options) {
                Studio studio("0,build," + kind + ",6,0", options);
                const QImage before = studio.lookAt(cell);
                studio.run(25);
                return studio.model.state().towers.size() == 1 && studio.lookAt(cell) != before;
            };
            // Low quality has no weather, which would count as motion.
            QVERIFY2(moves({.quality = Quality::Low}), qPrintable(kind));
            QVERIFY2(!moves({.hasReducedMotion = true}), qPrintable(kind));
        }
    }

    void reducedMotionSkipsTheReveal() {
        Studio studio;
        const auto& running = studio.scene.add<RevealItem>();
        QVERIFY(running.isRunning());
        studio.scene.setOptions({.hasReducedMotion = true});
        QVERIFY(!running.isRunning());
        QVERIFY(!studio.scene.add<RevealItem>().isRunning());
    }

    void aStoppedGameSoonWantsNoMoreFrames() {
        Studio studio("0,build,money,6,0\n0,build,lightning,1,0", {.hasBloom = true});
        studio.run(62);
        QVERIFY(studio.scene.animate(frameSeconds));
        QVERIFY(!studio.scene.animate(5));
    }

    void slowEnemiesGlideByHalfPixels() {
        // It walks 0.4 of a pixel a tick, and nothing else moves.
        const auto movesIn20Ticks = [](Quality quality) {
            Studio studio({}, {.quality = quality, .hasReducedMotion = true});
            studio.run(200);
            int moves = 0;
            for (int tick = 0; tick < 20; ++tick) {
                const QImage before = studio.look();
                studio.run(1);
                moves += static_cast<int>(studio.look() != before);
            }
            return moves;
        };
        QVERIFY(movesIn20Ticks(Quality::High) >= 16);
        QVERIFY(movesIn20Ticks(Quality::Low) <= 10);
    }

    void optionsRedressEnemiesAtOnceAndBack() {
        Studio studio;
        studio.run(300);
        const auto look = [&](const PictureOptions& options) {
            studio.scene.setOptions(options);
            return studio.look().copy(2 * cellPixels, 0, 3 * cellPixels, 3 * cellPixels);
        };
        const auto isWhite = [](QRgb pixel) { return qGray(pixel) > 225; };
        const QImage plain = look({});
        QVERIFY(countPixels(look({.isColourBlind = true}), isWhite) >
                countPixels(plain, isWhite) + 15);
        QVERIFY(look({.isParty = true}) != plain);
        QVERIFY(look({.quality = Quality::Low}) != plain);
        QCOMPARE(look({}), plain);
    }

    void sidesAndStatesDifferInGrey() {
        constexpr int plainToSee = 30;
        constexpr int thinBar = 12;
        const QImage usual = siegePicture([](State&) {});
        const auto wound = [](State& state) { state.enemies[0].health = Health{1}; };
        QCOMPARE_GT(pixelsApartInGrey(usual, siegePicture(wound)), thinBar);
        const std::map<QString, std::function<void(State&)>> changes{
            {"troop's side", [](State& state) { state.enemies[0].side = Side::Rival; }},
            {"tower's side",
             [](State& state) {
                 std::ranges::find(state.towers, Side::Player, &Tower::side)->side = Side::Rival;
             }},
            {"slowed", [](State& state) { state.enemies[0].slow = {Percent{50}, Ticks{999}}; }},
            {"exposed",
             [](State& state) { state.enemies[0].exposure = {Percent{50}, Ticks{999}}; }}};
        QStringList alike;
        for (const auto& [name, change] : changes) {
            if (const int apart = pixelsApartInGrey(usual, siegePicture(change));
                apart <= plainToSee) {
                alike << name + ": " + QString::number(apart);
            }
        }
        QVERIFY2(alike.isEmpty(), qPrintable(alike.join(", ")));
        Player player;
        player.open("mill-road");
        auto* card = shown<OfferCard>(player.window, "rapid");
        const QImage affordable = card->grab().toImage();
        card->setAvailability(false);
        QCOMPARE_GT(pixelsApartInGrey(affordable, card->grab().toImage()), plainToSee);
    }

    void aFrameDrawnInBandsEqualsOneDrawnAtOnce() {
        Studio studio("0,build,lightning,1,0\n0,build,cannon,2,2", {.quality = Quality::Low});
        for (int look = 0; look < 6; ++look) {
            studio.run(25);
            QImage plain(500, 400, QImage::Format_RGB32);
            QImage tall(500, tallestPlainFrame + 1, QImage::Format_RGB32);
            studio.scene.paintInto(plain, {120, {-20, 7}});
            studio.scene.paintInto(tall, {120, {-20, 7}});
            QCOMPARE_LE(widestGap(plain, tall), 2);
        }
    }

    void bloomHasNoSeamsBetweenBands() {
        const QImage frame = through(filled(0xff202020, {200, 2000}), {.hasBloom = true},
                                     {.lights = {{{100, 512}, 300, 0xffffff}}});
        QVERIFY(qRed(frame.pixel(100, 512)) > 100);
        for (int y = 1; y < frame.height(); ++y) {
            QVERIFY(std::abs(qRed(frame.pixel(100, y)) - qRed(frame.pixel(100, y - 1))) < 6);
        }
    }

    void aHugeMapShowsItsGateAndCastle() {
        Level level = levelOf(",");
        level.tiles = TileGrid(1024, 1024, Tile::Field);
        const QImage bare = pictureOf(level, {400, 400});
        level.tiles[{300, 300}] = Tile::Start;
        level.tiles[{700, 700}] = Tile::End;
        const QImage marked = pictureOf(level, {400, 400});
        for (const QPoint corner : {QPoint(0, 0), QPoint(200, 200)}) {
            const auto stands = [&](QRgb pixel) { return pixel != bare.pixel(200, 200); };
            QVERIFY(countPixels(marked.copy({corner, QSize(200, 200)}), stands) >
                    countPixels(bare.copy({corner, QSize(200, 200)}), stands) + 200);
        }
    }

    void aHurriedFrameCatchesUpWithAPatientOne() {
        Studio patient("0,build,rapid,1,0");
        Studio hurried("0,build,rapid,1,0");
        QImage frame = hurried.look();
        QTRY_VERIFY(hurried.scene.paintInto(frame, {70, {}}, Pace::Hurried));
        QCOMPARE(frame, patient.look(70));
    }

    void spritesWithNoTimeToBakeUseANearOne() {
        Sprites sprites;
        Sprite& coin = sprites.effect("coin");
        const Stamp* baked = &coin.stamp(100, {});
        sprites.beginFrame(1'000'000, {});
        QCOMPARE(&coin.stamp(120, {2}), baked);
        QVERIFY(sprites.oven().hasUsedStandIn);
        QVERIFY(&coin.stamp(120, {30}) != baked);
    }

    void spritesKeepToTheirShareOfMemory() {
        constexpr std::size_t share = 200'000;
        Sprites sprites;
        std::size_t most = 0;
        for (int frame = 0; frame < 300; ++frame) {
            sprites.beginFrame(share, std::chrono::hours(1));
            sprites.get("enemies/tank-0").stamp(40 + frame / 50, {frame % 64, frame % 4});
            most = std::max(most, sprites.oven().bytes);
        }
        QVERIFY(most > share && most < share * 5 / 4);
    }

    void circlesAreDrawnAsQPainterDrawsThem() {
        for (const QPointF centre : {QPointF(5.2, 4.9), QPointF(-0.5, 9)}) {
            QImage ours = filled(0xff000000, {100, 100});
            QImage theirs = ours.copy();
            BandedImage banded(ours);
            QPainter painter(&banded);
            painter.scale(10, 10);
            strokeCircle(Canvas(painter), centre, 3.5, 0.4, Qt::white);
            QPainter reference(&theirs);
            reference.setRenderHint(QPainter::Antialiasing);
            reference.setPen(QPen(Qt::white, 4));
            reference.drawEllipse(centre * 10, 35, 35);
            QCOMPARE_LT(widestGap(ours, theirs), 90);
        }
    }
};

RAVELIN_SUITE(PictureTest)

} // namespace ravelin

#include "PictureTest.moc"
