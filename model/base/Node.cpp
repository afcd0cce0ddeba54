#include "model/base/Node.h"

#include <algorithm>

namespace ravelin {
namespace {

auto* childNamed(auto* record, std::string_view name) {
    if (record != nullptr) {
        const auto found = std::ranges::find(*record, name, &Node::Member::name);
        if (found != record->end()) {
            return &found->node;
        }
    }
    return static_cast<decltype(&record->front().node)>(nullptr);
}

} // namespace

const Node& Node::operator[](std::string_view name) const {
    static const Node missing;
    const Node* child = childNamed(as<Record>(), name);
    return child != nullptr ? *child : missing;
}

Node* Node::find(std::string_view name) {
    return childNamed(as<Record>(), name);
}

Node& Node::set(std::string_view name, Node child) {
    if (Node* existing = find(name)) {
        return *existing = std::move(child);
    }
    Record& record = as<Record>() != nullptr ? *as<Record>() : m_value.emplace<Record>();
    return record.emplace_back(Member{std::string(name), std::move(child)}).node;
}

Node Node::take(std::string_view name) {
    Node* child = find(name);
    if (child == nullptr) {
        return {};
    }
    Node taken = std::move(*child);
    std::erase_if(*as<Record>(), [&](const Member& member) { return member.name == name; });
    return taken;
}

bool operator==(const Node& a, const Node& b) {
    return a.m_value == b.m_value;
}

} // namespace ravelin
