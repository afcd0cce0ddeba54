#include "model/live/TileModel.h"

namespace ravelin {

TileModel::TileModel(const Level& level, QObject* parent)
    : QAbstractTableModel(parent), m_level(level) {}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_level.tiles.height();
}

int TileModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_level.tiles.width();
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Tile tile = m_level.tiles[{index.column(), index.row()}];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return QString::number(static_cast<int>(tile));
    case Qt::ToolTipRole:
        return titleOf(tile);
    default:
        return {};
    }
}

QVariant TileModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QVariant(QString::number(section)) : QVariant();
}

QString titleOf(Tile tile) {
    const std::array titles{TileModel::tr("Ground"), QString(),
                            TileModel::tr("Path"),   TileModel::tr("Buildable"),
                            TileModel::tr("Start"),  TileModel::tr("End"),
                            TileModel::tr("Field"),  TileModel::tr("Mud"),
                            TileModel::tr("Water"),  TileModel::tr("Lava"),
                            TileModel::tr("Rock"),   TileModel::tr("Forest"),
                            TileModel::tr("Wall")};
    return titles[static_cast<std::size_t>(tile)];
}

} // namespace ravelin
