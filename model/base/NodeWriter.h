// Turns any value with a field list into a Node.
#pragma once

#include "model/base/Fixed.h"
#include "model/base/Ids.h"
#include "model/base/Names.h"
#include "model/base/Node.h"
#include "model/base/Units.h"

#include <concepts>
#include <optional>
#include <ranges>

namespace ravelin {

/// The shortest decimal that reads back as `value`.
double shortestDecimal(Fixed value);

class NodeWriter {
public:
    explicit NodeWriter(KindNames kinds) : m_kinds(std::move(kinds)) {}

    Node write(const Node& value) const { return value; }
    Node write(bool value) const { return Node(value); }
    Node write(const QString& value) const { return Node(value); }
    Node write(const QByteArray& value) const { return Node(value); }
    Node write(Fixed value) const { return Node(shortestDecimal(value)); }
    Node write(std::integral auto value) const { return Node(static_cast<std::int64_t>(value)); }

    template <class Tag>
    Node write(Quantity<Tag> quantity) const {
        return Node(quantity.value);
    }

    template <class Tag>
    Node write(Id<Tag> id) const {
        return Node(id.value);
    }

    template <Family family>
    Node write(KindId<family> kind) const {
        return Node(m_kinds[static_cast<std::size_t>(family)][kind.index]);
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    Node write(Enum value) const {
        return Node(nameOf(value));
    }

    template <class T>
    Node write(const std::optional<T>& value) const {
        return value ? write(*value) : Node();
    }

    template <class T>
    Node write(const std::vector<T>& values) const {
        Node::List list;
        list.reserve(values.size());
        for (const T& value : values) {
            list.push_back(write(value));
        }
        return Node(std::move(list));
    }

    template <HasFields T>
    Node write(const T& value) const {
        Node::Record record;
        record.reserve(std::tuple_size_v<decltype(T::fields())>);
        forEachField<T>([&](const auto& each) {
            if (Node child = write(value.*each.member); !child.isNull()) {
                record.push_back({each.name, std::move(child)});
            }
        });
        return Node(std::move(record));
    }

    /// A type that is stored as lines of text brings its own `toLines` and `fromLines`.
    template <class T>
        requires requires(const T& value) { toLines(value); }
    Node write(const T& value) const {
        return write(toLines(value));
    }

private:
    KindNames m_kinds;
};

Node toNode(const auto& value, KindNames kinds = {}) {
    return NodeWriter(std::move(kinds)).write(value);
}

} // namespace ravelin
