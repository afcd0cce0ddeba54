#include "model/live/TowerModel.h"

#include "model/live/Titles.h"

#include <QPoint>

namespace ravelin {

TowerModel::TowerModel(const Game& game, QObject* parent)
    : QAbstractListModel(parent), m_game(game) {
    sync();
}

void TowerModel::sync() {
    const std::vector<Tower>& towers = m_game.state.towers;
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (findById(towers, m_rows[row].id) == nullptr) {
            beginRemoveRows({}, row, row);
            m_rows.erase(m_rows.begin() + row);
            endRemoveRows();
        }
    }
    for (int row = 0; row < std::ssize(towers); ++row) {
        const Row current{towers[row].id, towers[row].kind, towers[row].grade, towers[row].cell};
        if (row == rowCount() || m_rows[row].id != current.id) {
            beginInsertRows({}, row, row);
            m_rows.insert(m_rows.begin() + row, current);
            endInsertRows();
        } else if (m_rows[row] != current) {
            m_rows[row] = current;
            emit dataChanged(index(row), index(row));
        }
    }
}

int TowerModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant TowerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(m_game.rules()[row.kind], row.grade);
    case GradeRole:
        return row.grade;
    case CellRole:
        return QPoint(row.cell.x, row.cell.y);
    default:
        return {};
    }
}

} // namespace ravelin
