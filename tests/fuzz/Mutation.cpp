#include "tests/fuzz/Mutation.h"

#include "model/base/Limits.h"
#include "model/storage/Binary.h"
#include "model/storage/Json.h"
#include "model/storage/Zlib.h"
#include "tests/fixtures/Fixtures.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QRegularExpression>

#include <zstd.h>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace ravelin::fuzz {
namespace {

/// The ends of the ranges that fields have, and of the types that hold them.
constexpr auto extremes = std::to_array<std::int64_t>({0,
                                                       0,
                                                       1,
                                                       1,
                                                       2,
                                                       3,
                                                       -1,
                                                       10,
                                                       90,
                                                       100,
                                                       600,
                                                       1000,
                                                       2047,
                                                       2048,
                                                       4000,
                                                       -4000,
                                                       4096,
                                                       -4096,
                                                       10'000,
                                                       12'288,
                                                       65'535,
                                                       limits::enemiesInWave,
                                                       limits::millis,
                                                       limits::amount,
                                                       limits::total,
                                                       std::numeric_limits<int>::max(),
                                                       std::numeric_limits<int>::min(),
                                                       std::numeric_limits<std::int64_t>::max(),
                                                       std::numeric_limits<std::int64_t>::min()});
constexpr std::array extremeReals{0.1, 0.26, 1e-5, -1e-5, 1.4, -1.99, 0.5, 3999.9, 1e14, 1e300};

/// A node, and the name of the field that it is, or is an item of.
struct Place {
    Node* node;
    std::string_view name;
};

void gather(Node& node, std::string_view name, std::vector<Place>& places) {
    places.push_back({&node, name});
    if (auto* list = node.as<Node::List>()) {
        for (Node& item : *list) {
            gather(item, name, places);
        }
    } else if (auto* record = node.as<Node::Record>()) {
        for (Node::Member& member : *record) {
            gather(member.node, member.name, places);
        }
    }
}

/// Packed enemies are changed inside their frame.
QByteArray mutatedFrame(const QByteArray& frame) {
    constexpr qsizetype room = 1 << 20;
    QByteArray bytes(room, Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), room, frame.constData(), frame.size());
    if (ZSTD_isError(size) != 0) {
        return mutatedBytes(frame);
    }
    const QByteArray plain = mutatedBytes(bytes.first(static_cast<qsizetype>(size)));
    bytes.resize(static_cast<qsizetype>(ZSTD_compressBound(plain.size())));
    return bytes.first(static_cast<qsizetype>(
        ZSTD_compress(bytes.data(), bytes.size(), plain.constData(), plain.size(), 1)));
}

struct Changer {
    Random& random;

    Node operator()(std::monostate /*unused*/) const { return Node(random.pick(extremes)); }
    Node operator()(bool value) const { return Node(!value); }
    Node operator()(const QByteArray& value) const { return Node(mutatedFrame(value)); }

    Node operator()(std::int64_t value) const {
        const bool isNudged =
            random.between(0, 2) == 0 && -limits::total < value && value < limits::total;
        return Node(isNudged ? value + random.between(-3, 3) : random.pick(extremes));
    }

    Node operator()(double /*value*/) const {
        return random.between(0, 1) == 0 ? Node(random.pick(extremeReals))
                                         : Node(random.pick(extremes));
    }

    Node operator()(const QString& value) const {
        return Node(QString::fromUtf8(mutatedText(value.toUtf8(), random)));
    }

    template <class Child>
    Node operator()(std::vector<Child> children) const {
        if (!children.empty()) {
            const auto chosen =
                children.begin() + random.between<std::ptrdiff_t>(0, std::ssize(children) - 1);
            if (std::is_same_v<Child, Node> && random.between(0, 1) == 0) {
                children.push_back(Child(*chosen));
            } else {
                children.erase(chosen);
            }
        }
        return Node(std::move(children));
    }
};

void mutate(Node& tree, Random& random) {
    std::vector<Place> places;
    gather(tree, {}, places);
    const Place place = random.pick(places);
    const int choice = random.between(0, 19);
    if (choice > 4) {
        *place.node = std::visit(Changer{random}, place.node->value());
        return;
    }
    // What stands under the same name elsewhere is likely to be taken, and to be wrong here.
    if (choice > 0) {
        std::erase_if(places, [&](const Place& other) { return other.name != place.name; });
    }
    *place.node = Node(*random.pick(places).node);
}

QByteArray withMutatedBlock(const QByteArray& file, Random& random) {
    constexpr qsizetype magicSize = 12;
    QByteArray result = file.first(magicSize);
    QDataStream in(file.sliced(magicSize));
    QDataStream out(&result, QIODevice::Append);
    quint32 count = 0;
    in >> count;
    out << count;
    const quint64 chosen = random.next() % count;
    for (quint32 index = 0; index < count; ++index) {
        quint32 size = 0;
        QByteArray packed;
        QByteArray digest;
        in >> size >> packed >> digest;
        if (index == chosen) {
            const QByteArray block = mutatedBytes(*inflated(packed, size));
            size = block.size();
            packed = deflated(block);
            digest = QCryptographicHash::hash(packed, QCryptographicHash::Sha1);
        }
        out << size << packed << digest;
    }
    return result;
}

} // namespace

QByteArray mutatedBytes(QByteArray bytes) {
    constexpr qsizetype growth = 64;
    const qsizetype size = bytes.size();
    bytes.append(growth, '\0');
    return bytes.first(static_cast<qsizetype>(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size())));
}

QByteArray mutatedText(const QByteArray& file, Random& random) {
    static const QRegularExpression digits(QStringLiteral(R"(-?\d+)"));
    const QRegularExpressionMatch number =
        digits.match(QString::fromLatin1(file), random.between<qsizetype>(0, file.size()));
    if (!number.hasMatch() || random.between(0, 2) > 0) {
        return mutatedBytes(file);
    }
    return QByteArray(file).replace(number.capturedStart(), number.capturedLength(),
                                    QByteArray::number(qint64{random.pick(extremes)}));
}

QByteArray mutatedJson(const QByteArray& file, Random& random) {
    if (random.between(0, 9) == 0) {
        return mutatedBytes(file);
    }
    Node tree = decodeJson(QString::fromUtf8(file));
    mutate(tree, random);
    return encodeJson(tree);
}

QByteArray mutatedBinary(const QByteArray& file, Random& random) {
    const int choice = random.between(0, 19);
    Node tree = fixtures::fromBinary(file);
    Node::Record& parts = *tree.as<Node::Record>();
    if (choice == 0 || parts.empty()) {
        return mutatedBytes(file);
    }
    if (choice < 3) {
        return withMutatedBlock(file, random);
    }
    // Levels and rules have targets of their own, so the state gets most of the changes.
    Node* state = choice > 8 ? tree.find("state") : nullptr;
    mutate(state != nullptr ? *state : parts[random.next() % parts.size()].node, random);
    return encodeBinary(tree);
}

} // namespace ravelin::fuzz
