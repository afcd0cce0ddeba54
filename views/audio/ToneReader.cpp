#include "views/audio/ToneReader.h"

#include "model/base/FileError.h"
#include "views/audio/Block.h"

namespace ravelin::audio {
namespace {

/// All stay under half the sample rate up to a pitch of 1 kHz.
constexpr int richHarmonics = 24;
constexpr float flatResonance = 0.707F;

/// Every `stride`th harmonic, each as much weaker as it is higher.
Waveform buzz(int stride) {
    std::vector<float> harmonics(richHarmonics);
    for (int index = 0; index < richHarmonics; index += stride) {
        harmonics[index] = 1 / static_cast<float>(index + 1);
    }
    return Waveform(harmonics);
}

std::optional<Waveform> takeWaveform(Knobs& knobs) {
    if (knobs.takeFlag("noise")) {
        return std::nullopt;
    }
    if (knobs.takeFlag("saw")) {
        return buzz(1);
    }
    if (knobs.takeFlag("square")) {
        return buzz(2);
    }
    return Waveform(knobs.takeAll("harmonics", {1}));
}

std::optional<Filter> takeFilter(Knobs& knobs) {
    using enum Filter::Pass;
    for (const auto& [name, pass] : {std::pair{"low", Low}, {"band", Band}, {"high", High}}) {
        if (knobs.has(name)) {
            const std::vector<float> values = knobs.takeAll(name, {middleC, flatResonance});
            return Filter{pass, values[0], values[1]};
        }
    }
    return std::nullopt;
}

Transient takeTransient(Knobs& knobs, const char* name) {
    const std::vector<float> values = knobs.takeAll(name, {0, millisEachSecond});
    return {values[0], values[1] / millisEachSecond};
}

Tremor takeTremor(Knobs& knobs, const char* name) {
    const std::vector<float> values = knobs.takeAll(name, {0, 0});
    return {values[0], values[1]};
}

} // namespace

Tone readTone(Knobs knobs) {
    Tone tone;
    tone.waveform = takeWaveform(knobs);
    tone.ratio = knobs.take("ratio", 1) * knobs.take("hz", middleC) / middleC;
    tone.gain = gainOf(knobs.take("level", 0));
    tone.pan = knobs.take("pan", 0);
    tone.delay = knobs.takeSeconds("at", 0);
    tone.attack = knobs.takeSeconds("attack", 0);
    tone.hold = knobs.takeSeconds("hold", 0);
    tone.decay = knobs.takeSeconds("decay", 1);
    tone.sustain = knobs.take("sustain", 0);
    if (knobs.has("release")) {
        tone.release = knobs.takeSeconds("release", 0);
    } else if (tone.sustain > 0) {
        throw FileError("a tone that sustains needs a release");
    }
    tone.bend = takeTransient(knobs, "bend");
    tone.vibrato = takeTremor(knobs, "vibrato");
    tone.tremolo = takeTremor(knobs, "tremolo");
    tone.filter = takeFilter(knobs);
    tone.follow = knobs.take("follow", tone.waveform ? 0 : 1);
    tone.opening = knobs.take("open", 0);
    tone.sweep = takeTransient(knobs, "sweep");
    knobs.finish();
    return tone;
}

} // namespace ravelin::audio
