// Gathers sound on its way to the ears, and the part of it that goes by the reverb.
#pragma once

#include "views/audio/Performance.h"

namespace ravelin::audio {

struct Bus {
    Block direct;
    Block sent;

    /// The performance's next block, at gains that glide across it.
    void add(Performance& performance, Balance from, Balance to) {
        const Block block = performance.render();
        const float gain = performance.piece().gain;
        const float room = gain * performance.piece().room;
        mixInto(direct, block.left, block.right, from * gain, to * gain);
        mixInto(sent, block.left, block.right, from * room, to * room);
    }
};

} // namespace ravelin::audio
