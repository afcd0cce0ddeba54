// Packing bytes, and unpacking them into no more memory than they are said to need.
#pragma once

#include <QByteArray>

#include <optional>

namespace ravelin {

enum class Squeeze { None, Quick };

/// A zlib stream.
QByteArray deflated(QByteArrayView bytes, Squeeze squeeze = Squeeze::Quick);

/// Nothing unless `packed` is a whole zlib or gzip stream of exactly `size` bytes. qUncompress will
/// not do: it grows past the size that it is given.
std::optional<QByteArray> inflated(QByteArrayView packed, qsizetype size);

} // namespace ravelin
