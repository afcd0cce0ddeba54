#include "views/audio/Notation.h"

#include "model/base/FileError.h"

#include <QRegularExpression>

namespace ravelin::audio {
namespace {

constexpr int octave = 12;
constexpr int middleOctave = 4;
constexpr float accentForce = 1.3F;
constexpr float ghostForce = 0.55F;

Pitch readPitch(const QString& word) {
    static const QRegularExpression named(QStringLiteral(R"(\A[A-G][#b]?\d\z)"));
    static const QRegularExpression voiced(QStringLiteral(R"(\A[1-9][',]*\z)"));
    const auto count = [&](char mark) { return static_cast<int>(word.count(QLatin1Char(mark))); };
    if (named.match(word).hasMatch()) {
        const auto letter = static_cast<int>(QStringView(u"C D EF G A B").indexOf(word.front()));
        return {letter + count('#') - count('b') +
                octave * (word.back().digitValue() - middleOctave)};
    }
    if (voiced.match(word).hasMatch()) {
        return {octave * (count('\'') - count(',')), word.front().digitValue()};
    }
    if (word != u"x") {
        throw FileError(inQuotes(word) + " is neither a note nor a phrase");
    }
    return {};
}

/// It lasts as long as the one before, unless it says otherwise.
Stroke readStroke(QString word, const Stroke& before) {
    Stroke stroke{.start = before.end(), .length = before.length, .pitches = {}};
    if (word.endsWith(u'!') || word.endsWith(u'?')) {
        stroke.force = word.endsWith(u'!') ? accentForce : ghostForce;
        word.chop(1);
    }
    if (word.contains(u':')) {
        stroke.length = word.section(u':', 1).toInt();
    }
    if (stroke.length <= 0) {
        throw FileError(inQuotes(word) + " needs a length");
    }
    if (const QString pitches = word.section(u':', 0, 0); pitches != u"r") {
        for (const QString& pitch : pitches.split(u'+')) {
            stroke.pitches.push_back(readPitch(pitch));
        }
    }
    return stroke;
}

/// The part of the stroke that lies under the chord.
Stroke voicedBy(Stroke stroke, const Stroke& chord) {
    const int end = std::min(stroke.end(), chord.end());
    stroke.start = std::max(stroke.start, chord.start);
    stroke.length = end - stroke.start;
    for (Pitch& pitch : stroke.pitches) {
        if (pitch.voice > std::ssize(chord.pitches)) {
            throw FileError(QStringLiteral("a chord has no voice %1").arg(pitch.voice));
        }
        if (pitch.voice > 0) {
            pitch = {pitch.semitones + chord.pitches[pitch.voice - 1].semitones};
        }
    }
    return stroke;
}

void appendVoiced(Stave& stave, const Stroke& stroke, const Stave& chords) {
    if (std::ranges::none_of(stroke.pitches, &Pitch::voice)) {
        stave.push_back(stroke);
        return;
    }
    for (const Stroke& chord : chords) {
        if (chord.start < stroke.end() && stroke.start < chord.end()) {
            stave.push_back(voicedBy(stroke, chord));
        }
    }
}

} // namespace

Stave readStave(const QStringList& words, int stepsEachBar) {
    Stave stave;
    Stroke last;
    for (const QString& word : words) {
        if (word != u"|") {
            last = readStroke(word, last);
            stave.push_back(last);
        } else if (last.end() % stepsEachBar != 0) {
            throw FileError(QStringLiteral("a bar line comes %1 steps into bar %2")
                                .arg(last.end() % stepsEachBar)
                                .arg(last.end() / stepsEachBar + 1));
        }
    }
    if (stave.empty()) {
        throw FileError("there are no notes");
    }
    return stave;
}

Stave fitted(const Stave& figure, const Stave& chords) {
    const int length = figure.back().end();
    if (chords.back().end() % length != 0) {
        throw FileError(QStringLiteral("%1 steps do not fit a section of %2")
                            .arg(length)
                            .arg(chords.back().end()));
    }
    Stave stave;
    for (int start = 0; start < chords.back().end(); start += length) {
        for (Stroke stroke : figure) {
            stroke.start += start;
            appendVoiced(stave, stroke, chords);
        }
    }
    return stave;
}

} // namespace ravelin::audio
