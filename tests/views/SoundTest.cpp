// The songbook, the mixer, and what is heard of a game. Everything is rendered into memory: no test
// opens a device.
#include "views/audio/Sound.h"

#include "tests/runner/Suite.h"
#include "views/audio/Mixer.h"
#include "views/audio/SongbookReader.h"

#include <set>

namespace ravelin {

class SoundTest : public QObject {
    Q_OBJECT

    using Effect = audio::Effect;
    using Mixer = audio::Mixer;
    /// Left and right by turns.
    using Samples = std::vector<float>;

    static constexpr QRectF view{0, 0, 20, 10};

    audio::Songbook m_songbook;
    RuleSet m_rules = rulesWith({});
    Match m_match = matchOf(levelOf("S####E/XXXXXX"), m_rules);

    static audio::Songbook songbookOf(const QString& text) {
        audio::SongbookReader reader;
        reader.read(text);
        return reader.finish();
    }

    static Samples listen(Mixer& mixer, double seconds) {
        Samples samples(2 * audio::blockFrames * qRound(seconds / audio::blockSeconds));
        mixer.render(samples);
        return samples;
    }

    static double decibelsOf(const Samples& samples) {
        const float* const first = samples.data();
        const double energy = std::inner_product(first, first + samples.size(), first, 1e-20);
        return 10 * std::log10(energy / static_cast<double>(samples.size()));
    }

    static float peakOf(const Samples& samples) {
        const auto [least, most] = std::ranges::minmax(samples);
        return std::max(-least, most);
    }

    static Samples earOf(const Samples& samples, std::size_t ear) {
        Samples one;
        for (std::size_t index = ear; index < samples.size(); index += 2) {
            one.push_back(samples[index]);
        }
        return one;
    }

    /// Of a plain tone, by its rising zero crossings.
    static double hertzOf(const Samples& samples) {
        const Samples left = earOf(samples, 0);
        std::vector<std::size_t> rises;
        for (std::size_t index = 1; index < left.size(); ++index) {
            if (left[index - 1] < 0 && left[index] >= 0) {
                rises.push_back(index);
            }
        }
        return audio::sampleRate * static_cast<double>(rises.size() - 1) /
               static_cast<double>(rises.back() - rises.front());
    }

    Event shotOf(const QString& tower, Cell from = {10, 5}) const {
        return {.type = Event::Type::Shot,
                .kind = *m_rules.findTower(tower),
                .at = centreOf(from),
                .from = centreOf(from)};
    }

    Event about(Event::Type type, const QString& enemy, std::int64_t amount = 1) const {
        return {.type = type,
                .side = Side::Rival,
                .kind = *m_rules.findEnemy(enemy),
                .at = centreOf({90, 5}),
                .amount = amount};
    }

    std::vector<audio::Call> callsFor(const Event& event, const QRectF& cells = view,
                                      bool isToyBox = false) const {
        audio::Listener listener;
        listener.setToyBox(isToyBox);
        return listener.hear(m_match.game(), {&event, 1}, cells, {});
    }

    QString heard(const Event& event, bool isToyBox = false) const {
        const std::vector<audio::Call> calls = callsFor(event, {0, 0, 100, 100}, isToyBox);
        return calls.empty() ? QString() : nameOf(calls.front().effect);
    }

private slots:
    void initTestCase() {
        QCOMPARE(errorOf([&] { m_songbook = audio::shippedSongbook(); }), "");
    }

    void figuresFollowTheChords() {
        const audio::Piece piece = songbookOf("instrument pipe\n tone saw\n"
                                              "phrase chords C4+E4:8 Bb3+F#4 |\n"
                                              "piece tune tempo=60\n section chords\n"
                                              " pipe ff +1 1':4 2:8 r:4")
                                       .at("tune");
        QCOMPARE(piece.seconds, 4);
        QList<QPointF> notes;
        for (const audio::Note& note : piece.notes) {
            notes << QPointF(note.start, note.pitch);
        }
        QCOMPARE(notes, (QList<QPointF>{{0, 13}, {1, 5}, {2, 7}}));
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("short bar") << "pipe f C4:15 | D4:1" << "15 steps into bar 1";
        QTest::newRow("odd figure") << "pipe f C4:5" << "5 steps do not fit";
        QTest::newRow("no length") << "pipe f C4" << "needs a length";
        QTest::newRow("no notes") << "pipe f" << "no notes";
        QTest::newRow("note") << "pipe f H4:16" << "H4";
        QTest::newRow("voice") << "pipe f 3:16" << "no voice 3";
        QTest::newRow("mark") << "pipe loud C4:16" << "ff, f, mf";
        QTest::newRow("instrument") << "kazoo f C4:16" << "kazoo";
        QTest::newRow("knob") << "tone atack=5" << "atack";
        QTest::newRow("number") << "tone attack=soon" << "soon";
        QTest::newRow("endless") << "tone sustain=1" << "release";
    }

    void mistakesAreNamed() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const QString error = errorOf([&] {
            songbookOf("instrument pipe\ntone saw\npiece tune\nsection C4+E4:16\n" + line);
        });
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, "5: ");
    }

    void notesAreInTuneAndLoopWithoutClicks() {
        const audio::Songbook songbook =
            songbookOf("instrument pipe\n tone level=-6 attack=20 sustain=1 release=100\n"
                       "piece tune room=0\n section r:16\n pipe ff A4:7 r:1 A3:8");
        Mixer mixer(songbook);
        mixer.follow({"tune"});
        listen(mixer, 2.2);
        QVERIFY(std::abs(hertzOf(listen(mixer, 0.6)) - 440) < 0.1);
        listen(mixer, 0.4);
        QVERIFY(std::abs(hertzOf(listen(mixer, 0.6)) - 220) < 0.1);

        // Two such sines together never move further than this in a frame.
        const Samples round = earOf(listen(mixer, 2), 0);
        const auto isClick = [](float a, float b) { return std::abs(a - b) > 0.05F; };
        QVERIFY(std::ranges::adjacent_find(round, isClick) == round.end());
    }

    void musicIsLongAndEven_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"menu", "building", "battle"}) {
            QTest::newRow(name) << name;
        }
    }

    void musicIsLongAndEven() {
        QFETCH(QString, name);
        const double seconds = m_songbook.at(name).seconds;
        QVERIFY(seconds > 60);
        Mixer mixer(m_songbook);
        mixer.follow({name});
        listen(mixer, audio::Jukebox::fadeSeconds);
        for (int second = 0; second < seconds; second += 2) {
            const Samples samples = listen(mixer, 2);
            const double level = decibelsOf(samples);
            QVERIFY2(level > -33 && level < -16, qPrintable(QString::number(second)));
        }
    }

    void battleJoinsBuildingAtTheSameBar() {
        QCOMPARE(m_songbook.at("battle").seconds, m_songbook.at("building").seconds);
        const audio::Songbook songbook =
            songbookOf("instrument pipe\n tone level=-12 sustain=1 release=10\n"
                       "piece calm room=0\n section r:64\n pipe ff C4:64\n"
                       "piece wild room=0\n section r:64\n pipe ff A3:32 A4");
        Mixer mixer(songbook);
        mixer.follow({"calm"});
        listen(mixer, 3);
        const double before = decibelsOf(listen(mixer, 0.2));
        mixer.follow({"wild"});
        for (int part = 0; part < 11; ++part) {
            QVERIFY(std::abs(decibelsOf(listen(mixer, 0.2)) - before) < 1.5);
        }
        QCOMPARE(qRound(hertzOf(listen(mixer, 0.3))), 440);
    }

    void everyEffectSoundsAndEnds() {
        for (std::size_t index = 0; index < audio::effectCount; ++index) {
            const auto effect = static_cast<Effect>(index);
            const QByteArray name = nameOf(effect).toLatin1();
            QVERIFY2(m_songbook.contains(name), name);
            Mixer mixer(m_songbook);
            mixer.play({effect});
            const float peak = peakOf(listen(mixer, 0.5));
            QVERIFY2(peak > 0.02F && peak < Mixer::ceiling, name);
            for (int second = 0; second < 8 && !mixer.isIdle(); ++second) {
                listen(mixer, 1);
            }
            QVERIFY2(mixer.isIdle(), name);
        }
    }

    void effectsVaryInPitchAndArePanned() {
        const audio::Songbook songbook = songbookOf("piece hit room=0\n tone hz=1000 decay=200");
        Mixer mixer(songbook);
        std::set<double> pitches;
        for (int time = 0; time < 30; ++time) {
            mixer.play({.effect = Effect::Hit, .pan = -0.7F});
            const Samples samples = listen(mixer, 0.1);
            pitches.insert(hertzOf(samples));
            QVERIFY(decibelsOf(earOf(samples, 0)) > decibelsOf(earOf(samples, 1)) + 6);
            listen(mixer, 0.2);
        }
        const double spread = *pitches.rbegin() - *pitches.begin();
        QVERIFY(spread > 70 && spread < 110);
    }

    void volumesAreIndependent() {
        const auto levelAt = [&](int music, int effects, bool plays) {
            Mixer mixer(m_songbook);
            mixer.follow({"battle", music, effects});
            if (plays) {
                mixer.play({Effect::Shell});
            }
            return decibelsOf(listen(mixer, 1));
        };
        QCOMPARE(levelAt(100, 0, true), levelAt(100, 100, false));
        QVERIFY(levelAt(0, 100, false) < -150);
        QCOMPARE(qRound(levelAt(100, 0, true) - levelAt(50, 0, true)), 12);
        QCOMPARE(qRound(levelAt(0, 100, true) - levelAt(0, 50, true)), 12);
    }

    void restsWhenNothingSounds() {
        for (const audio::Programme& quiet : {audio::Programme{}, {"menu", 0, 0}}) {
            Mixer mixer(m_songbook);
            QVERIFY(mixer.isIdle());
            mixer.follow({"menu"});
            listen(mixer, 3);
            mixer.follow(quiet);
            QVERIFY(!mixer.isIdle());
            listen(mixer, 4);
            QVERIFY(mixer.isIdle());
            QVERIFY(peakOf(listen(mixer, 0.1)) < 1e-4F);
        }
    }

    void anEffectIsReadyAgainAfterARest() {
        Mixer mixer(m_songbook);
        mixer.play({Effect::Boss});
        while (!mixer.isIdle()) {
            listen(mixer, 0.1);
        }
        mixer.play({Effect::Boss});
        QVERIFY(!mixer.isIdle());
    }

    void aStingQuietensTheMusic() {
        const audio::Songbook songbook =
            songbookOf("instrument pipe\n tone level=-12 sustain=1 release=10\n"
                       "piece tune room=0\n section r:128\n pipe ff C4:128\n"
                       "piece won duck=-20\n section r:8\n pipe ff r:7 C4:1");
        Mixer mixer(songbook);
        mixer.follow({"tune"});
        listen(mixer, 2);
        const double before = decibelsOf(listen(mixer, 0.3));
        mixer.play({Effect::Won});
        listen(mixer, 0.3);
        QCOMPARE(qRound(before - decibelsOf(listen(mixer, 0.3))), 20);
        listen(mixer, 3);
        QCOMPARE(qRound(before - decibelsOf(listen(mixer, 0.3))), 0);
    }

    void everythingAtOnceDoesNotClip() {
        Mixer mixer(m_songbook);
        mixer.follow({"battle"});
        for (std::size_t index = 0; index < audio::effectCount; ++index) {
            mixer.play({static_cast<Effect>(index)});
        }
        const float peak = peakOf(listen(mixer, 2));
        QVERIFY(peak > Mixer::ceiling - 0.05F && peak < Mixer::ceiling + 1e-4F);
    }

    void aHordeIsThinnedAndDoesNotDrone() {
        std::vector<Event> events;
        for (int index = 0; index < 100; ++index) {
            for (const char* tower : {"rapid", "cannon", "lightning", "heavy", "acid", "flak"}) {
                events.push_back(shotOf(tower, {index % 20, 5}));
                events.push_back(events.back());
                events.back().type = Event::Type::Hit;
            }
        }
        audio::Listener listener;
        Mixer mixer(m_songbook);
        std::vector<double> levels;
        std::size_t calls = 0;
        for (Millis now; now < oneSecond * 6; now += Millis{20}) {
            for (const audio::Call& call : listener.hear(m_match.game(), events, view, now)) {
                mixer.play(call);
                ++calls;
            }
            levels.push_back(decibelsOf(listen(mixer, 0.02)));
        }
        QVERIFY(calls < 2000);
        std::ranges::sort(levels);
        const double loud = levels[levels.size() * 9 / 10];
        QVERIFY(loud > -30 && loud < -17);
        QVERIFY(loud - levels[levels.size() / 10] > 6);
    }

    void eachTowerHasItsOwnShot() {
        QStringList shots;
        for (const char* tower :
             {"rapid", "cannon", "slow", "lightning", "heavy", "acid", "flak"}) {
            shots << heard(shotOf(tower));
        }
        QCOMPARE(shots.join(u' '), "bullet shell frost lightning slug glob flak");
    }

    void everyLookOfAnAttackHasASound() {
        for (const QString& look : lookNames(LookOf::Attack)) {
            Attack attack;
            attack.look = look;
            QCOMPARE(nameOf(audio::firingOf(attack)), look);
        }
    }

    void placeDecidesPanAndLoudness() {
        QVERIFY(callsFor(shotOf("rapid", {1, 5})).at(0).pan < -0.5F);
        QVERIFY(callsFor(shotOf("rapid", {18, 5})).at(0).pan > 0.5F);
        QVERIFY(callsFor(shotOf("rapid", {24, 5})).at(0).gain < 0.5F);
        QVERIFY(callsFor(shotOf("rapid", {40, 5})).empty());
        QCOMPARE(callsFor(about(Event::Type::Leak, "basic")).at(0).gain, 1);
    }

    void eventsAreToldApart() {
        using enum Event::Type;
        QCOMPARE(heard(about(Kill, "basic")), "death");
        QCOMPARE(heard(about(Kill, "flyer")), "flyer-death");
        QCOMPARE(heard(about(Kill, "tank")), "boss-death");
        QVERIFY(heard(about(Kill, "basic"), true).startsWith(u"toy-"));
        QCOMPARE(heard(about(Spawn, "basic")), "");
        QCOMPARE(heard(about(Spawn, "tank")), "boss");
        QCOMPARE(heard(about(Leak, "basic")), "leak");
        QCOMPARE(heard(about(Leak, "tank", m_match.game().player().lives.value / 2)), "alarm");
        QCOMPARE(heard({.type = Build}), "build");
        QCOMPARE(heard({.type = Build, .side = Side::Rival}), "");
    }

    void aRealGameIsHeard() {
        Match match = matchOf(levelOf("S####E/XXXXXX", "1,spawn,1,slicer,0"), m_rules);
        const Played played = play(match, "0,build,rapid,1,1\n0,wave");
        QStringList names;
        for (const audio::Call& call :
             audio::Listener().hear(match.game(), played.events, view, {})) {
            names << nameOf(call.effect);
        }
        for (const char* name : {"build", "wave-start", "bullet", "hit", "won"}) {
            QVERIFY2(names.contains(name), name);
        }
    }

    void keepsItsMoodBeforeItIsOpened() {
        Sound sound;
        QCOMPARE(sound.mood(), Mood::Silence);
        sound.setMood(Mood::Battle);
        sound.play(Cue::Button);
        QCOMPARE(sound.mood(), Mood::Battle);
    }
};

RAVELIN_SUITE(SoundTest)

} // namespace ravelin

#include "SoundTest.moc"
