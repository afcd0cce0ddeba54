// Reads a line of notes, and fits it to the chords of its section.
#pragma once

#include <QStringList>

#include <vector>

namespace ravelin::audio {

struct Pitch {
    /// Above middle C, or above the chord's voice.
    int semitones = 0;
    /// Of the chord, from 1 at the bottom, or 0 for none.
    int voice = 0;
};

/// Pitches that are struck together. Times are in steps, four to a beat.
struct Stroke {
    int start = 0;
    int length = 0;
    std::vector<Pitch> pitches;
    float force = 1;

    int end() const { return start + length; }
};

/// Without a gap: a rest is a stroke with no pitches.
using Stave = std::vector<Stroke>;

/// Throws a FileError, also for a bar line that is out of place.
Stave readStave(const QStringList& words, int stepsEachBar);

/// Repeats the figure to the end of the chords, and takes its voices from them. A voice that is
/// held across a change of chord moves with it.
Stave fitted(const Stave& figure, const Stave& chords);

} // namespace ravelin::audio
