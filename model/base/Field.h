// One entry of a stored type's field list, from which it is written, read and checksummed.
#pragma once

#include <cstdint>
#include <limits>
#include <tuple>

namespace ravelin {

/// Inclusive bounds on a number as it stands in a file.
struct Bounds {
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
};

template <class Owner, class Value>
struct Field {
    const char* name;
    Value Owner::* member;
    Bounds bounds{};
    bool isRequired = false;

    /// A field that is not required keeps its default when a file leaves it out.
    constexpr Field required() const { return {name, member, bounds, true}; }

    /// For a list or an optional, the bounds apply to what it holds.
    constexpr Field within(double least, double most) const {
        return {name, member, {least, most}, isRequired};
    }
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(const char* name, Value Owner::* member) {
    return {name, member};
}

template <class T>
concept HasFields = requires { T::fields(); };

template <HasFields T>
constexpr void forEachField(auto&& visit) {
    std::apply([&](const auto&... each) { (visit(each), ...); }, T::fields());
}

} // namespace ravelin
