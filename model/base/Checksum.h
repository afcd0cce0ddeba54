// A 64-bit digest of any value with a field list, the same on every platform.
#pragma once

#include "model/base/Fixed.h"
#include "model/base/Ids.h"
#include "model/base/Random.h"
#include "model/base/Units.h"

#include <optional>
#include <vector>

namespace ravelin {

class Checksum {
public:
    std::uint64_t value() const { return m_value; }

    template <class T>
    void add(const T& item) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            m_value = scramble(m_value ^ static_cast<std::uint64_t>(item)) + 1;
        } else if constexpr (HasFields<T>) {
            forEachField<T>([&](const auto& each) { this->add(item.*each.member); });
        } else {
            addParts(item);
        }
    }

private:
    void addParts(Fixed length) { add(length.raw); }

    template <class Tag>
    void addParts(Quantity<Tag> quantity) {
        add(quantity.value);
    }

    template <class Tag>
    void addParts(Id<Tag> id) {
        add(id.value);
    }

    template <Family family>
    void addParts(KindId<family> kind) {
        add(kind.index);
    }

    template <class T>
    void addParts(const std::optional<T>& item) {
        add(item.has_value());
        if (item) {
            add(*item);
        }
    }

    template <class T>
    void addParts(const std::vector<T>& items) {
        add(items.size());
        for (const T& item : items) {
            add(item);
        }
    }

    std::uint64_t m_value = 0;
};

} // namespace ravelin
