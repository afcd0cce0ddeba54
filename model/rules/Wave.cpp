#include "model/rules/Wave.h"

#include <QHash>

namespace ravelin {

Millis Wave::duration() const {
    Millis total;
    for (const WaveEvent& event : events) {
        total += event.duration();
    }
    return total;
}

std::vector<Wave::Group> Wave::groups() const {
    std::vector<Group> groups;
    QHash<QString, std::size_t> places;
    for (const WaveEvent& event : events) {
        if (event.type == WaveEvent::Type::Delay || event.count == 0) {
            continue;
        }
        if (!places.contains(event.enemy)) {
            places.insert(event.enemy, groups.size());
            groups.push_back({event.enemy, 0});
        }
        groups[places.value(event.enemy)].count += event.count;
    }
    return groups;
}

} // namespace ravelin
