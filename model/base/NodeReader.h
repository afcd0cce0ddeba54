// Reads a Node into any value with a field list. What does not fit throws a FileError that gives
// its line and its place in the tree.
#pragma once

#include "model/base/FileError.h"
#include "model/base/Fixed.h"
#include "model/base/Ids.h"
#include "model/base/Names.h"
#include "model/base/Node.h"
#include "model/base/TextLines.h"
#include "model/base/Units.h"

#include <concepts>
#include <optional>
#include <span>

namespace ravelin {

class NodeReader {
public:
    explicit NodeReader(KindNames kinds) : m_kinds(std::move(kinds)) {}

    static void read(const Node& node, Node& value, Bounds /*unused*/) { value = node; }
    void read(const Node& node, bool& value, Bounds bounds);
    void read(const Node& node, QString& value, Bounds bounds);
    void read(const Node& node, QByteArray& value, Bounds bounds);
    void read(const Node& node, Fixed& value, Bounds bounds);

    template <std::integral Number>
    void read(const Node& node, Number& value, Bounds bounds) {
        using Range = std::numeric_limits<Number>;
        value = static_cast<Number>(
            wholeNumber(node, narrowed(bounds, static_cast<double>(Range::min()),
                                       static_cast<double>(Range::max()))));
    }

    template <class Tag>
    void read(const Node& node, Quantity<Tag>& quantity, Bounds bounds) {
        quantity.value = wholeNumber(node, narrowed(bounds, 0, limits::total));
    }

    template <class Tag>
    void read(const Node& node, Id<Tag>& id, Bounds bounds) {
        id.value = wholeNumber(node, narrowed(bounds, 0, limits::total));
    }

    template <Family family>
    void read(const Node& node, KindId<family>& kind, Bounds /*unused*/) {
        const QStringList& names = m_kinds[static_cast<std::size_t>(family)];
        const qsizetype index = names.indexOf(textOf(node));
        if (index < 0) {
            failChoice(node, names.join(QStringLiteral(", ")));
        }
        kind.index = static_cast<std::uint16_t>(index);
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void read(const Node& node, Enum& value, Bounds /*unused*/) {
        const std::optional<Enum> named = valueNamed<Enum>(textOf(node));
        if (!named) {
            failChoice(node, choicesOf<Enum>());
        }
        value = *named;
    }

    template <class T>
    void read(const Node& node, std::optional<T>& value, Bounds bounds) {
        read(node, value.emplace(), bounds);
    }

    template <class T>
    void read(const Node& node, std::vector<T>& values, Bounds bounds) {
        values.clear();
        for (const Node& item : listOf(node)) {
            m_path.push_back({nullptr, values.size(), &item});
            read(item, values.emplace_back(), bounds);
            m_path.pop_back();
        }
    }

    /// A type may add `QString flaw() const`, which says what is wrong between its fields.
    template <HasFields T>
    void read(const Node& node, T& value, Bounds /*unused*/) {
        static constexpr auto names =
            std::apply([](const auto&... each) { return std::array{each.name...}; }, T::fields());
        expectRecord(node, names);
        forEachField<T>([&](const auto& each) {
            const Node& child = node[each.name];
            if (!child.isNull()) {
                m_path.push_back({each.name, 0, &child});
                this->read(child, value.*each.member, each.bounds);
                m_path.pop_back();
            } else if (each.isRequired) {
                failMissing(node, each.name);
            }
        });
        if constexpr (requires { value.flaw(); }) {
            if (const QString flaw = value.flaw(); !flaw.isEmpty()) {
                fail(node, flaw);
            }
        }
    }

    template <class T>
        requires requires(const T& value) { toLines(value); }
    void read(const Node& node, T& value, Bounds /*unused*/) {
        fromLines(linesOf(node), value);
    }

private:
    struct Step {
        /// Null for an item of a list.
        const char* name;
        std::size_t index;
        const Node* node;
    };

    static Bounds narrowed(Bounds bounds, double least, double most) {
        return {std::max(bounds.least, least), std::min(bounds.most, most)};
    }

    double number(const Node& node, Bounds bounds) const;
    std::int64_t wholeNumber(const Node& node, Bounds bounds) const;
    const QString& textOf(const Node& node) const;
    const Node::List& listOf(const Node& node) const;
    std::vector<TextLine> linesOf(const Node& node);
    void expectRecord(const Node& node, std::span<const char* const> names) const;
    template <class T>
    const T& expect(const Node& node, const char* complaint) const;

    [[noreturn]] void fail(const Node& node, const QString& cause) const;
    [[noreturn]] void failChoice(const Node& node, const QString& choices) const;
    [[noreturn]] void failMissing(const Node& node, const char* name) const;

    KindNames m_kinds;
    std::vector<Step> m_path;
    /// The text of lines that were given as lists of numbers.
    QStringList m_joinedLines;
};

template <class T>
T fromNode(const Node& node, KindNames kinds = {}) {
    T value{};
    NodeReader(std::move(kinds)).read(node, value, {});
    return value;
}

} // namespace ravelin
