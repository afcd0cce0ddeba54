#include "model/rules/Wave.h"

#include "model/base/Message.h"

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

QString WaveList::flaw() const {
    if (waves.size() > limits::waves) {
        return Message::tr("past the limit of %1 waves").arg(limits::waves);
    }
    for (std::size_t index = 0; index < waves.size(); ++index) {
        std::int64_t enemies = 0;
        for (const WaveEvent& event : waves[index].events) {
            enemies += event.count;
        }
        if (enemies > limits::enemiesInWave) {
            return Message::tr("wave %1 goes past the limit of %2 enemies")
                .arg(index + 1)
                .arg(limits::enemiesInWave);
        }
    }
    return {};
}

} // namespace ravelin
