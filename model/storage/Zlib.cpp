#include "model/storage/Zlib.h"

#include <zlib.h>

namespace ravelin {

QByteArray deflated(QByteArrayView bytes, Squeeze squeeze) {
    const int level = squeeze == Squeeze::Quick ? Z_BEST_SPEED : Z_NO_COMPRESSION;
    // qCompress writes the stream after four bytes of its own.
    return qCompress(reinterpret_cast<const uchar*>(bytes.data()), bytes.size(), level).sliced(4);
}

std::optional<QByteArray> inflated(QByteArrayView packed, qsizetype size) {
    constexpr int eitherHeader = 32;
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

} // namespace ravelin
