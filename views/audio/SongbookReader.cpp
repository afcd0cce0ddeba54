#include "views/audio/SongbookReader.h"

#include "model/base/TextLines.h"
#include "model/storage/Files.h"
#include "views/audio/Block.h"
#include "views/audio/ToneReader.h"

namespace ravelin::audio {
namespace {

constexpr int stepsEachBeat = 4;
constexpr float usualTempo = 120;
constexpr float usualBeats = 4;
constexpr float decibelsEachMark = 3;
/// Notes off the beat are played a little lighter.
constexpr float offbeatForce = 0.88F;

float forceOf(const QString& mark) {
    const QStringList marks{"ff", "f", "mf", "mp", "p", "pp"};
    if (!marks.contains(mark)) {
        throw FileError(inQuotes(mark) + " is not one of " + marks.join(", "));
    }
    return gainOf(-decibelsEachMark * static_cast<float>(marks.indexOf(mark)));
}

} // namespace

void SongbookReader::read(const QString& text) {
    for (const TextLine& line : splitLines(text)) {
        try {
            if (!line.text.trimmed().startsWith(u'#')) {
                readLine(line.text.toString().simplified().split(u' '));
            }
        } catch (const FileError& error) {
            throw FileError(error.faults().front().cause, line.number);
        }
    }
}

Songbook SongbookReader::finish() {
    for (auto& [name, piece] : m_songbook) {
        std::ranges::stable_sort(piece.notes, {}, &Note::start);
    }
    m_piece = nullptr;
    return std::move(m_songbook);
}

void SongbookReader::readLine(QStringList words) {
    const QString head = words.takeFirst();
    if (words.isEmpty()) {
        throw FileError(inQuotes(head) + " needs more after it");
    }
    if (head == u"instrument") {
        beginInstrument(words.first(), Knobs(words.mid(1)));
    } else if (head == u"piece") {
        beginPiece(words.first(), Knobs(words.mid(1)));
    } else if (head == u"phrase") {
        const QStringList notes = expanded(words.mid(1));
        m_phrases[words.first()] += notes;
    } else if (head == u"tone") {
        addTone(Knobs(words));
    } else if (head == u"section") {
        beginSection(words);
    } else {
        addPart(head, words);
    }
}

void SongbookReader::beginInstrument(const QString& name, Knobs knobs) {
    m_instrument = std::make_shared<Instrument>();
    m_instruments[name] = m_instrument;
    m_instrumentGain = gainOf(knobs.take("level", 0));
    knobs.finish();
}

void SongbookReader::beginPiece(const QString& name, Knobs knobs) {
    m_piece = &m_songbook[name];
    m_piece->gain = gainOf(knobs.take("level", 0));
    m_piece->room = knobs.take("room", m_piece->room);
    m_piece->variety = knobs.take("vary", m_piece->variety);
    m_piece->gap = knobs.takeSeconds("gap", m_piece->gap);
    m_piece->isDin = knobs.takeFlag("din");
    m_piece->duck = gainOf(knobs.take("duck", 0));
    m_stepSeconds = 60.0 / knobs.take("tempo", usualTempo) / stepsEachBeat;
    m_stepsEachBar = std::max(1, qRound(knobs.take("beats", usualBeats) * stepsEachBeat));
    knobs.finish();
    m_instrument.reset();
    m_instrumentGain = 1;
    m_chords.clear();
}

void SongbookReader::addTone(const Knobs& knobs) {
    if (!m_instrument) {
        if (m_piece == nullptr) {
            throw FileError("a tone belongs to an instrument or a piece");
        }
        // A piece's own tones are one note at its start.
        m_instrument = std::make_shared<Instrument>();
        m_piece->notes.push_back({.instrument = m_instrument});
    }
    m_instrument->push_back(readTone(knobs));
    m_instrument->back().gain *= m_instrumentGain;
}

void SongbookReader::beginSection(const QStringList& words) {
    if (m_piece == nullptr) {
        throw FileError("a section belongs to a piece");
    }
    m_chords = readStave(expanded(words), m_stepsEachBar);
    m_sectionStart = m_piece->seconds;
    m_piece->seconds += m_chords.back().end() * m_stepSeconds;
}

void SongbookReader::addPart(const QString& instrument, QStringList words) {
    if (!m_instruments.contains(instrument) || m_chords.empty()) {
        throw FileError(inQuotes(instrument) + " is not an instrument in a section");
    }
    const QStringList marks = words.takeFirst().split(u'-');
    const float firstForce = forceOf(marks.first());
    const float lastForce = forceOf(marks.last());
    const bool isTransposed = words.value(0).startsWith(u'+') || words.value(0).startsWith(u'-');
    const float shift = isTransposed ? realIn(words.takeFirst()) : 0;
    for (const Stroke& stroke : fitted(readStave(expanded(words), m_stepsEachBar), m_chords)) {
        const float along = static_cast<float>(stroke.start) / m_chords.back().end();
        const float stress = stroke.start % stepsEachBeat == 0 ? 1 : offbeatForce;
        for (const Pitch pitch : stroke.pitches) {
            m_piece->notes.push_back(
                {.instrument = m_instruments[instrument],
                 .start = m_sectionStart + stroke.start * m_stepSeconds,
                 .length = static_cast<float>(stroke.length * m_stepSeconds),
                 .pitch = static_cast<float>(pitch.semitones) + shift,
                 .force = std::lerp(firstForce, lastForce, along) * stroke.force * stress});
        }
    }
}

QStringList SongbookReader::expanded(const QStringList& words) const {
    QStringList result;
    for (const QString& word : words) {
        const auto phrase = m_phrases.find(word);
        result += phrase != m_phrases.end() ? phrase->second : QStringList{word};
    }
    return result;
}

Songbook shippedSongbook() {
    SongbookReader reader;
    for (const char* name : {"instruments", "common", "menu", "building", "battle", "effects"}) {
        const QString path = QStringLiteral(":/sounds/%1.txt").arg(QLatin1String(name));
        inFile(path, [&] { reader.read(readText(path)); });
    }
    return reader.finish();
}

} // namespace ravelin::audio
