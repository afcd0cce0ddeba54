#include "model/storage/Binary.h"

#include "model/base/Excess.h"
#include "model/base/FileError.h"
#include "model/base/Limits.h"
#include "model/base/Message.h"
#include "model/storage/Zlib.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QtEndian>

#include <cmath>
#include <unordered_map>

namespace ravelin {
namespace {

/// The first byte is not text, and the line ends show a transfer that changed them.
constexpr QByteArrayView magic("\x89RAVELIN\r\n\x1a\n");
/// Qt's default moves between releases.
constexpr auto streamVersion = QDataStream::Qt_6_0;
constexpr auto digestKind = QCryptographicHash::Sha1;

/// Part of the format: never renumber these.
enum class Tag : quint8 { Null, False, True, Small, Integer, Real, Text, Bytes, List, Record };

[[noreturn]] void failDamaged() {
    throw FileError(Message::tr("the file is damaged or cut short"));
}

/// Writes what a QDataStream would, which is several times slower at a number a call.
class BlockWriter {
public:
    explicit BlockWriter(std::int64_t& nodes) : m_nodes(nodes) {}

    QByteArrayView bytes() const { return m_bytes; }

    /// Squeezing megabytes that are packed already would take long and save little.
    Squeeze squeeze() const {
        constexpr std::size_t muchPacked = std::size_t{512} * 1024;
        return m_packedBytes > std::max(muchPacked, m_bytes.size() / 2) ? Squeeze::None
                                                                        : Squeeze::Quick;
    }

    /// A name is spelt out the first time, and is a number after that.
    void write(const Node::Member& member) {
        const auto [known, isNew] = m_names.try_emplace(member.name, m_names.size());
        put(known->second);
        if (isNew) {
            putBytes(QByteArrayView(member.name));
        }
        write(member.node);
    }

    void write(const Node& node) {
        requireValuesWithinLimit(++m_nodes);
        std::visit(*this, node.value());
    }

    void operator()(std::monostate /*unused*/) { put(Tag::Null); }
    void operator()(bool value) { put(value ? Tag::True : Tag::False); }

    void operator()(double value) {
        put(Tag::Real);
        put(value);
    }

    void operator()(std::int64_t value) {
        if (value == static_cast<qint16>(value)) {
            put(Tag::Small);
            put(static_cast<qint16>(value));
        } else {
            put(Tag::Integer);
            put(qint64{value});
        }
    }

    void operator()(const QString& value) {
        put(Tag::Text);
        putBytes(value.toUtf8());
    }

    void operator()(const QByteArray& value) {
        put(Tag::Bytes);
        putBytes(value);
        m_packedBytes += value.size();
    }

    template <class Child>
    void operator()(const std::vector<Child>& children) {
        put(std::is_same_v<Child, Node> ? Tag::List : Tag::Record);
        put(static_cast<quint32>(children.size()));
        for (const Child& child : children) {
            write(child);
        }
    }

private:
    void put(Tag tag) { m_bytes.push_back(static_cast<char>(tag)); }

    void put(auto number) {
        std::array<char, sizeof number> bytes{};
        qToBigEndian(number, bytes.data());
        m_bytes.append(bytes.data(), bytes.size());
    }

    void putBytes(QByteArrayView bytes) {
        put(static_cast<quint32>(bytes.size()));
        m_bytes.append(bytes.data(), bytes.size());
    }

    std::string m_bytes;
    std::size_t m_packedBytes = 0;
    std::int64_t& m_nodes;
    std::unordered_map<std::string, quint16> m_names;
};

template <class Number>
Number readNumber(QDataStream& stream) {
    Number number{};
    stream >> number;
    if (stream.status() != QDataStream::Ok) {
        failDamaged();
    }
    return number;
}

/// JSON has no words for the others.
double readReal(QDataStream& stream) {
    const auto real = readNumber<double>(stream);
    if (!std::isfinite(real)) {
        failDamaged();
    }
    return real;
}

/// A count is believed only as far as the bytes left could hold it.
quint32 readCount(QDataStream& stream) {
    const auto count = readNumber<quint32>(stream);
    if (count > stream.device()->bytesAvailable()) {
        failDamaged();
    }
    return count;
}

QByteArray readBytes(QDataStream& stream) {
    return stream.device()->read(readCount(stream));
}

class BlockReader {
public:
    BlockReader(const QByteArray& bytes, std::int64_t& nodes) : m_stream(bytes), m_nodes(nodes) {
        m_stream.setVersion(streamVersion);
    }

    Node::Member readMember(int depth) {
        constexpr qsizetype longestName = 64;
        const auto number = readNumber<quint16>(m_stream);
        if (number == m_names.size()) {
            m_names.push_back(readBytes(m_stream).toStdString());
        }
        if (number >= m_names.size() || m_names[number].size() > longestName) {
            failDamaged();
        }
        std::string name = m_names[number];
        return {std::move(name), readNode(depth)};
    }

private:
    template <class Children>
    Node readChildren(auto&& readChild) {
        const quint32 count = readCount(m_stream);
        Children children;
        children.reserve(std::min(count, 64U));
        for (quint32 index = 0; index < count; ++index) {
            children.push_back(readChild());
        }
        return Node(std::move(children));
    }

    Node readNode(int depth) {
        requireValuesWithinLimit(++m_nodes);
        requireNestingWithinLimit(depth);
        switch (readNumber<Tag>(m_stream)) {
        case Tag::Null:
            return {};
        case Tag::False:
            return Node(false);
        case Tag::True:
            return Node(true);
        case Tag::Small:
            return Node(std::int64_t{readNumber<qint16>(m_stream)});
        case Tag::Integer:
            return Node(std::int64_t{readNumber<qint64>(m_stream)});
        case Tag::Real:
            return Node(readReal(m_stream));
        case Tag::Text:
            return Node(QString::fromUtf8(readBytes(m_stream)));
        case Tag::Bytes:
            return Node(readBytes(m_stream));
        case Tag::List:
            return readChildren<Node::List>([&] { return readNode(depth + 1); });
        case Tag::Record:
            return readChildren<Node::Record>([&] { return readMember(depth + 1); });
        }
        failDamaged();
    }

    QDataStream m_stream;
    std::int64_t& m_nodes;
    std::vector<std::string> m_names;
};

/// Gives `visit` each block, once its checksum has matched, and its unpacked size, while it says
/// to go on.
void forEachBlock(QIODevice& device, const std::function<bool(const QByteArray&, quint32)>& visit) {
    if (device.read(magic.size()) != magic) {
        throw FileError(Message::tr("not a Ravelin save or replay, or damaged at its start"));
    }
    QDataStream stream(&device);
    stream.setVersion(streamVersion);
    for (quint32 left = readCount(stream); left > 0; --left) {
        const auto size = readNumber<quint32>(stream);
        const QByteArray packed = readBytes(stream);
        if (readBytes(stream) != QCryptographicHash::hash(packed, digestKind)) {
            throw FileError(Message::tr("the file is damaged: its checksum does not match"));
        }
        if (!visit(packed, size)) {
            return;
        }
    }
    if (!device.atEnd()) {
        failDamaged();
    }
}

} // namespace

QByteArray encodeBinary(const Node& tree) {
    const Node::Record& record = *tree.as<Node::Record>();
    QByteArray bytes = magic.toByteArray();
    QDataStream stream(&bytes, QIODevice::Append);
    stream.setVersion(streamVersion);
    stream << static_cast<quint32>(record.size());
    std::int64_t nodes = 0;
    for (const Node::Member& member : record) {
        BlockWriter block(nodes);
        block.write(member);
        const QByteArray packed = deflated(block.bytes(), block.squeeze());
        stream << static_cast<quint32>(block.bytes().size()) << packed
               << QCryptographicHash::hash(packed, digestKind);
    }
    return bytes;
}

Node decodeBinary(QIODevice& device, std::string_view lastWanted) {
    Node::Record record;
    std::int64_t nodes = 0;
    std::int64_t unpackedBytes = 0;
    forEachBlock(device, [&](const QByteArray& packed, quint32 size) {
        unpackedBytes += size;
        const std::optional<QByteArray> block =
            unpackedBytes <= limits::fileBytes ? inflated(packed, size) : std::nullopt;
        if (!block) {
            failDamaged();
        }
        record.push_back(BlockReader(*block, nodes).readMember(2));
        return lastWanted.empty() || record.back().name != lastWanted;
    });
    return Node(std::move(record));
}

void verifyBinary(QIODevice& device) {
    forEachBlock(device, [](const QByteArray& /*packed*/, quint32 /*size*/) { return true; });
}

} // namespace ravelin
