// A tile layer's gids, from any of Tiled's encodings.
#pragma once

#include "model/base/Node.h"

namespace ravelin::tiled {

using Gid = std::uint32_t;

/// Exactly `count` gids, without their four flag bits. `holder` is the layer or one of its chunks.
/// Compressed data is never inflated past that size. Throws a FileError.
std::vector<Gid> decodeGids(const Node& layer, const Node& holder, std::size_t count);

} // namespace ravelin::tiled
