// Finds every number in a tree, for tests that try other values in its place.
#pragma once

#include "model/base/Node.h"

namespace ravelin {

inline std::vector<Node*> numbersIn(Node& node) {
    std::vector<Node*> numbers;
    if (auto* list = node.as<Node::List>()) {
        for (Node& item : *list) {
            numbers.append_range(numbersIn(item));
        }
    } else if (auto* record = node.as<Node::Record>()) {
        for (Node::Member& member : *record) {
            numbers.append_range(numbersIn(member.node));
        }
    } else if (node.as<std::int64_t>() != nullptr || node.as<double>() != nullptr) {
        numbers.push_back(&node);
    }
    return numbers;
}

} // namespace ravelin
