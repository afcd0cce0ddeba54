// Reads the recipe of one tone.
#pragma once

#include "views/audio/Knobs.h"
#include "views/audio/Piece.h"

namespace ravelin::audio {

/// Throws a FileError.
Tone readTone(Knobs knobs);

} // namespace ravelin::audio
