#include "model/workshop/Spending.h"

namespace ravelin {

void Spending::note(const Game& game, std::span<const GivenOrder> orders) {
    if (orders.empty()) {
        return;
    }
    const RuleSet& rules = game.rules();
    for (const Event& event : game.events) {
        const bool isWork = event.type == Event::Type::Build || event.type == Event::Type::Upgrade;
        if (isWork && event.side == Side::Player) {
            const auto kind = std::get<TowerKindId>(event.kind);
            m_amounts[kind.index].gain(Money{event.amount});
            m_towers.emplace(rules[kind].id, event.grade);
        }
    }
    for (const GivenOrder& given : orders) {
        if (const auto* send = std::get_if<order::Send>(&given.order)) {
            m_amounts[rules.towers.size() + send->kind.index].gain(priceOf(game, given.order));
        }
    }
}

Percent Spending::distanceTo(const Spending& other) const {
    constexpr std::int64_t fineness = 1000;
    const auto shareOf = [](Money amount, Money total) {
        return amount.value * whole.value * fineness / std::max<std::int64_t>(total.value, 1);
    };
    std::int64_t common = 0;
    for (const auto& [kind, amount] : m_amounts) {
        if (const auto theirs = other.m_amounts.find(kind); theirs != other.m_amounts.end()) {
            common += std::min(shareOf(amount, total()), shareOf(theirs->second, other.total()));
        }
    }
    return Percent{(whole.value * fineness - common) / fineness};
}

Money Spending::total() const {
    Money sum;
    for (const auto& [kind, amount] : m_amounts) {
        sum.gain(amount);
    }
    return sum;
}

int differentBuildsIn(std::span<const Spending> builds) {
    const auto differ = [](const Spending& one, const Spending& other) {
        return one.distanceTo(other) >= clearDifference;
    };
    int most = builds.empty() ? 0 : 1;
    for (std::size_t first = 0; first < builds.size(); ++first) {
        for (std::size_t second = first + 1; second < builds.size(); ++second) {
            if (!differ(builds[first], builds[second])) {
                continue;
            }
            most = 2;
            if (std::ranges::any_of(builds.subspan(second + 1), [&](const Spending& third) {
                    return differ(builds[first], third) && differ(builds[second], third);
                })) {
                return wantedBuilds;
            }
        }
    }
    return most;
}

} // namespace ravelin
