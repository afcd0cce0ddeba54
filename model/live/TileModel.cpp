#include "model/live/TileModel.h"

#include "model/exchange/Mapping.h"

namespace ravelin {

TileModel::TileModel(const Level& level, QObject* parent)
    : QAbstractTableModel(parent), m_level(level) {}

void TileModel::announce(std::optional<CellRect> cells, const std::function<void()>& change) {
    if (!cells) {
        beginResetModel();
        change();
        endResetModel();
        return;
    }
    change();
    if (!cells->isEmpty()) {
        emit dataChanged(index(cells->y, cells->x),
                         index(cells->y + cells->height - 1, cells->x + cells->width - 1));
    }
}

Qt::ItemFlags TileModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && m_editor);
}

bool TileModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole) {
        return false;
    }
    const std::optional<Tile> tile = ownTile(value.toString());
    if (!tile) {
        emit refused(
            tr("%1 is not a tile code. They are 0, and 2 to 12.").arg(inQuotes(value.toString())));
    }
    return tile && m_editor({index.column(), index.row()}, *tile);
}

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
    return titles[std::to_underlying(tile)];
}

} // namespace ravelin
