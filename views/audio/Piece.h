// What the synthesiser plays: a piece of music or an effect, as notes on instruments.
#pragma once

#include "views/audio/Waveform.h"

#include <QString>

#include <map>
#include <memory>
#include <optional>

namespace ravelin::audio {

/// An offset that a tone starts with, and that dies away.
struct Transient {
    float amount = 0;
    float seconds = 1;
};

struct Tremor {
    float hertz = 0;
    float depth = 0;
};

struct Filter {
    enum class Pass { Low, Band, High };

    Pass pass = Pass::Low;
    float hertz = 0;
    float resonance = 0;
};

/// One oscillator with its filter and envelope. Times are in seconds, and falls are by 60 dB.
struct Tone {
    /// Without one it is noise.
    std::optional<Waveform> waveform;
    /// Of the note's pitch.
    float ratio = 1;
    float gain = 1;
    float pan = 0;

    float delay = 0;
    float attack = 0;
    float hold = 0;
    float decay = 1;
    float sustain = 0;
    /// Without it the tone rings on past its note's end.
    std::optional<float> release;

    /// Both in semitones.
    Transient bend;
    Tremor vibrato;
    Tremor tremolo;

    std::optional<Filter> filter;
    /// How far the filter follows the note's pitch, from 0 to 1.
    float follow = 0;
    /// Octaves by which the filter rises with loudness, and by which it starts off.
    float opening = 0;
    Transient sweep;
};

using Instrument = std::vector<Tone>;

struct Note {
    std::shared_ptr<const Instrument> instrument;
    /// In seconds.
    double start = 0;
    float length = 0;
    /// In semitones above middle C.
    float pitch = 0;
    float force = 1;
};

struct Piece {
    /// In order of their starts.
    std::vector<Note> notes;
    double seconds = 0;
    float gain = 1;
    /// The share that goes to the reverb.
    float room = 0.15F;

    // The rest is for effects.
    /// Between the lowest and the highest pitch that it is played at.
    float variety = 0.1F;
    /// The least time between two of it.
    float gap = 0.05F;
    /// One of the many sounds of battle, which give way to each other.
    bool isDin = false;
    /// The music's gain until it ends.
    float duck = 1;
};

/// By name.
using Songbook = std::map<QString, Piece>;

} // namespace ravelin::audio
