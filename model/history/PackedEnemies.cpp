#include "model/history/PackedEnemies.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"

#include <zstd.h>

namespace ravelin {
namespace {

constexpr unsigned bitsEachByte = 7;
constexpr unsigned moreFollows = 1U << bitsEachByte;
/// No number takes more than twice its size in memory.
constexpr std::size_t mostBytesEachEnemy = 2 * sizeof(Enemy);

/// Calls `visit(number, bounds)` for each number in `item`, with the bounds that files must keep.
template <class Item>
void forEachNumber(Item& item, Bounds bounds, int kindCount, auto&& visit) {
    using Type = std::remove_const_t<Item>;
    const auto within = [&](double least, double most) {
        return Bounds{std::max(bounds.least, least), std::min(bounds.most, most)};
    };
    if constexpr (HasFields<Type>) {
        forEachField<Type>([&](const auto& each) {
            forEachNumber(item.*each.member, each.bounds, kindCount, visit);
        });
    } else if constexpr (std::is_enum_v<Type>) {
        visit(item, within(0, namesOf(Type{}).size() - 1));
    } else if constexpr (std::is_integral_v<Type>) {
        visit(item, within(static_cast<double>(std::numeric_limits<Type>::min()),
                           static_cast<double>(std::numeric_limits<Type>::max())));
    } else if constexpr (std::is_same_v<Type, Fixed>) {
        const Bounds tiles = boundsOfLength(bounds);
        visit(item.raw, Bounds{tiles.least * Fixed::one, tiles.most * Fixed::one});
    } else if constexpr (std::is_same_v<Type, EnemyKindId>) {
        visit(item.index, within(0, kindCount - 1));
    } else {
        visit(item.value, within(0, limits::total));
    }
}

[[noreturn]] void failUnpacking() {
    throw FileError(Message::tr("the file is damaged or cut short"));
}

std::uint8_t* writeVarint(std::int64_t number, std::uint8_t* out) {
    auto bits = (static_cast<std::uint64_t>(number) << 1U) ^ (number < 0 ? ~0ULL : 0);
    for (; bits >= moreFollows; bits >>= bitsEachByte) {
        *out++ = bits | moreFollows;
    }
    *out++ = bits;
    return out;
}

std::int64_t takeVarint(std::span<const std::uint8_t>& bytes) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += bitsEachByte) {
        const std::uint64_t byte = bytes.front();
        bytes = bytes.subspan(1);
        bits |= (byte % moreFollows) << shift;
        if (byte < moreFollows) {
            return static_cast<std::int64_t>((bits >> 1U) ^ (0 - (bits & 1U)));
        }
    }
    failUnpacking();
}

} // namespace

// Flattened, the walk over the fields and their bounds is done by the compiler.
[[gnu::flatten]] PackedEnemies PackedEnemies::of(std::span<const Enemy> enemies) {
    std::vector<std::uint8_t> plain;
    std::array<std::uint8_t, mostBytesEachEnemy> one{};
    for (const Enemy& enemy : enemies) {
        std::uint8_t* end = one.data();
        forEachNumber(enemy, {}, 0, [&](auto number, Bounds /*unused*/) {
            end = writeVarint(static_cast<std::int64_t>(number), end);
        });
        plain.insert(plain.end(), one.data(), end);
    }
    QByteArray bytes(static_cast<qsizetype>(ZSTD_compressBound(plain.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress(bytes.data(), bytes.size(), plain.data(), plain.size(), 1);
    // With that much room, only a lack of memory makes it fail.
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return {static_cast<int>(enemies.size()), bytes.first(static_cast<qsizetype>(size))};
}

[[gnu::flatten]] std::vector<Enemy> PackedEnemies::unpack(const RuleSet& rules) const {
    const std::size_t size = ZSTD_getFrameContentSize(bytes.constData(), bytes.size());
    if (size > std::min<std::size_t>(count * mostBytesEachEnemy, limits::fileBytes)) {
        failUnpacking();
    }
    std::vector<std::uint8_t> plain(size);
    if (ZSTD_decompress(plain.data(), size, bytes.constData(), bytes.size()) != size) {
        failUnpacking();
    }
    std::span<const std::uint8_t> left = plain;
    const auto read = [&]<class Number>(Number& number, Bounds bounds) {
        const std::int64_t value = takeVarint(left);
        if (static_cast<double>(value) < bounds.least || static_cast<double>(value) > bounds.most) {
            failUnpacking();
        }
        number = static_cast<Number>(value);
    };
    std::vector<Enemy> enemies;
    enemies.reserve(count);
    while (std::ssize(enemies) < count) {
        forEachNumber(enemies.emplace_back(), {}, static_cast<int>(rules.enemies.size()), read);
    }
    if (!left.empty()) {
        failUnpacking();
    }
    return enemies;
}

} // namespace ravelin
