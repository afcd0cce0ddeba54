// The tree that every stored thing passes through on its way to or from a file.
#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ravelin {

class Node {
public:
    struct Member;
    using List = std::vector<Node>;
    /// Named children, in the order they are written.
    using Record = std::vector<Member>;
    using Value =
        std::variant<std::monostate, bool, std::int64_t, double, QString, QByteArray, List, Record>;

    Node();
    explicit Node(Value value);

    const Value& value() const { return m_value; }
    bool isNull() const { return m_value.index() == 0; }

    /// Null when the node holds another type.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&m_value);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&m_value);
    }

    /// The named child of a record, or a null node.
    const Node& operator[](std::string_view name) const;
    Node* find(std::string_view name);
    /// Adds or replaces a child. A node that is not a record becomes an empty one first.
    Node& set(std::string_view name, Node child);
    /// Removes a child and returns it, or a null node.
    Node take(std::string_view name);

    /// Where the node stood in a text file, from 1; otherwise 0.
    int line() const { return m_line; }
    void setLine(int line) { m_line = line; }

    /// Lines are not compared.
    friend bool operator==(const Node& a, const Node& b);

private:
    Value m_value;
    int m_line = 0;
};

struct Node::Member {
    std::string name;
    Node node;

    friend bool operator==(const Member&, const Member&) = default;
};

// These can only follow Member, which they may have to destroy.
inline Node::Node() = default;
inline Node::Node(Value value) : m_value(std::move(value)) {}

} // namespace ravelin
