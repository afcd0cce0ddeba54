#include "model/exchange/TiledData.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"
#include "model/exchange/TiledTree.h"
#include "model/storage/Zlib.h"

#include <QtEndian>

#include <zstd.h>

namespace ravelin::tiled {
namespace {

constexpr Gid withoutFlags = 0x0fff'ffff;
constexpr std::uint64_t largestGid = std::numeric_limits<Gid>::max();

[[noreturn]] void failCount(std::size_t count, int line) {
    throw FileError(
        Message::tr("the layer's data is damaged, or is not the %1 tiles that its size calls for")
            .arg(count),
        line);
}

[[noreturn]] void failGid(int line) {
    throw FileError(Message::tr("a gid must be a whole number from 0 to %1").arg(largestGid), line);
}

std::vector<Gid> fromCsv(QStringView text, std::size_t count, int firstLine) {
    std::vector<Gid> gids;
    gids.reserve(count);
    int line = firstLine;
    const char16_t* const end = text.utf16() + text.size();
    for (const char16_t* next = text.utf16(); next < end; ++next) {
        const char16_t* const start = next;
        std::uint64_t gid = 0;
        for (; next < end && *next >= u'0' && *next <= u'9' && gid <= largestGid; ++next) {
            gid = gid * 10 + (*next - u'0');
        }
        if (gid > largestGid || (next < end && *next != u',' && *next > u' ')) {
            failGid(line);
        }
        if (next > start) {
            if (gids.size() == count) {
                failCount(count, line);
            }
            gids.push_back(static_cast<Gid>(gid));
        }
        line += next < end && *next == u'\n' ? 1 : 0;
    }
    return gids;
}

std::vector<Gid> fromList(const Node::List& list) {
    std::vector<Gid> gids;
    gids.reserve(list.size());
    for (const Node& item : list) {
        const auto* gid = item.as<std::int64_t>();
        if (gid == nullptr || static_cast<std::uint64_t>(*gid) > largestGid) {
            failGid(item.line());
        }
        gids.push_back(static_cast<Gid>(*gid));
    }
    return gids;
}

std::optional<QByteArray> unpacked(const QByteArray& packed, const QString& compression,
                                   qsizetype size, int line) {
    if (compression == u"zlib" || compression == u"gzip") {
        return inflated(packed, size);
    }
    if (compression == u"zstd") {
        QByteArray bytes(size, Qt::Uninitialized);
        const std::size_t found =
            ZSTD_decompress(bytes.data(), size, packed.constData(), packed.size());
        return found == static_cast<std::size_t>(size) ? std::optional(bytes) : std::nullopt;
    }
    if (!compression.isEmpty()) {
        throw FileError(
            Message::tr("the compression %1 is not zlib, gzip or zstd").arg(inQuotes(compression)),
            line);
    }
    return packed.size() == size ? std::optional(packed) : std::nullopt;
}

std::vector<Gid> fromBase64(const QString& text, const QString& compression, std::size_t count,
                            int line) {
    const std::optional<QByteArray> bytes =
        unpacked(QByteArray::fromBase64(text.toLatin1()), compression,
                 static_cast<qsizetype>(count) * qsizetype{sizeof(Gid)}, line);
    if (!bytes) {
        failCount(count, line);
    }
    std::vector<Gid> gids(count);
    qFromLittleEndian<Gid>(bytes->constData(), static_cast<qsizetype>(count), gids.data());
    return gids;
}

} // namespace

std::vector<Gid> decodeGids(const Node& layer, const Node& holder, std::size_t count) {
    const Node& data = holder["data"];
    const int line = data.isNull() ? holder.line() : data.line();
    const QString encoding = textOf(layer["encoding"]);
    std::vector<Gid> gids;
    if (const auto* list = data.as<Node::List>()) {
        gids = fromList(*list);
    } else if (encoding == u"base64") {
        gids = fromBase64(textOf(data), textOf(layer["compression"]), count, line);
    } else if (encoding.isEmpty() || encoding == u"csv") {
        gids = fromCsv(textOf(data), count, line);
    } else {
        throw FileError(Message::tr("the encoding %1 is not csv or base64").arg(inQuotes(encoding)),
                        line);
    }
    if (gids.size() != count) {
        failCount(count, line);
    }
    for (Gid& gid : gids) {
        gid &= withoutFlags;
    }
    return gids;
}

} // namespace ravelin::tiled
