#include "model/live/WaveModel.h"

#include <QLocale>

namespace ravelin {

WaveModel::WaveModel(std::vector<Wave> waves, QObject* parent)
    : QAbstractTableModel(parent), m_waves(std::move(waves)) {
    for (int wave = 0; wave < std::ssize(m_waves); ++wave) {
        for (int event = 0; event < std::ssize(m_waves[wave].events); ++event) {
            m_places.push_back({wave, event});
        }
    }
}

int WaveModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

int WaveModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant WaveModel::valueAt(const QModelIndex& index) const {
    const Place place = placeOf(index.row());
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
        return value == static_cast<int>(WaveEvent::Type::Spawn) ? tr("Spawn") : tr("Delay");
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

} // namespace ravelin
