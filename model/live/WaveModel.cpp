#include "model/live/WaveModel.h"

#include <QLocale>

namespace ravelin {

WaveModel::WaveModel(std::vector<Wave> waves, QObject* parent) : QAbstractTableModel(parent) {
    setWaves(std::move(waves));
}

void WaveModel::setWaves(std::vector<Wave> waves) {
    std::vector<EventPlace> places;
    for (int wave = 0; wave < std::ssize(waves); ++wave) {
        for (int event = 0; event < std::ssize(waves[wave].events); ++event) {
            places.push_back({wave, event});
        }
    }
    // Rows come and go at the end, so that a view keeps its place and its open editor.
    const int wanted = static_cast<int>(places.size());
    if (wanted < m_rowCount) {
        beginRemoveRows({}, wanted, m_rowCount - 1);
        m_rowCount = wanted;
        endRemoveRows();
    }
    m_waves = std::move(waves);
    m_places = std::move(places);
    if (m_rowCount > 0) {
        emit dataChanged(index(0, 0), index(m_rowCount - 1, ColumnCount - 1));
    }
    if (wanted > m_rowCount) {
        beginInsertRows({}, m_rowCount, wanted - 1);
        m_rowCount = wanted;
        endInsertRows();
    }
}

int WaveModel::rowNear(EventPlace place) const {
    return std::min(static_cast<int>(std::ranges::lower_bound(m_places, place) - m_places.begin()),
                    rowCount() - 1);
}

Qt::ItemFlags WaveModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, index.isValid() && m_editor && !valueAt(index).isNull());
}

WaveEvent WaveModel::eventOfType(WaveEvent::Type type, Millis interval) const {
    if (type == WaveEvent::Type::Delay) {
        return {type, 0, {}, interval};
    }
    for (const Wave& wave : m_waves) {
        if (const std::vector<Wave::Group> groups = wave.groups(); !groups.empty()) {
            return {type, 1, groups.front().enemy, interval};
        }
    }
    return {type, 1, QStringLiteral("basic"), interval};
}

bool WaveModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole ||
        value == valueAt(index)) {
        return false;
    }
    std::vector<Wave> waves = m_waves;
    const EventPlace place = placeOf(index.row());
    WaveEvent& event = waves[place.wave].events[place.event];
    const int number = std::clamp<int>(value.toInt(), 0, limits::millis);
    switch (index.column()) {
    case Number:
        emit eventMoved(moveEventToWave(waves, place, number - 1));
        break;
    case Type:
        event = eventOfType(static_cast<WaveEvent::Type>(std::min(number, 1)), event.interval);
        break;
    case Enemy:
        event.enemy = value.toString();
        break;
    case Count:
        event.count = number;
        break;
    case Interval:
        event.interval = Millis{number};
        break;
    default:
        event.start = std::min(number, limits::mapSide * limits::mapSide);
    }
    return m_editor(tr("Edit wave %1").arg(place.wave + 1), waves);
}

int WaveModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rowCount;
}

int WaveModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant WaveModel::valueAt(const QModelIndex& index) const {
    const EventPlace place = placeOf(index.row());
    const WaveEvent& event = m_waves[place.wave].events[place.event];
    const bool isSpawn = event.type == WaveEvent::Type::Spawn;
    switch (index.column()) {
    case Number:
        return place.wave + 1;
    case Type:
        return static_cast<int>(event.type);
    case Interval:
        return static_cast<int>(event.interval.value);
    case Enemy:
        return isSpawn ? QVariant(event.enemy) : QVariant();
    case Count:
        return isSpawn ? QVariant(event.count) : QVariant();
    default:
        return isSpawn ? QVariant(event.start) : QVariant();
    }
}

QVariant WaveModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    QVariant value = valueAt(index);
    if (role == Qt::EditRole || value.isNull()) {
        return value;
    }
    switch (index.column()) {
    case Type:
        return titleOf(static_cast<WaveEvent::Type>(value.toInt()));
    case Interval:
        return tr("%L1 ms").arg(value.toInt());
    case Start:
        return value == 0 ? tr("By turns") : tr("Start %1").arg(value.toInt());
    default:
        return value;
    }
}

QVariant WaveModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Wave"),  tr("Event"),    tr("Enemy"),
                       tr("Count"), tr("Interval"), tr("From")}
        .value(section);
}

QString titleOf(WaveEvent::Type type) {
    return type == WaveEvent::Type::Spawn ? WaveModel::tr("Spawn") : WaveModel::tr("Delay");
}

} // namespace ravelin
