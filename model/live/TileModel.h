// A level's tiles as a table of codes. The board and the designer's array show the same one.
#pragma once

#include "model/level/Level.h"

#include <QAbstractTableModel>

namespace ravelin {

class TileModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// The level must outlive the model.
    explicit TileModel(const Level& level, QObject* parent = nullptr);

    const Level& level() const { return m_level; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Level& m_level;
};

QString titleOf(Tile tile);

} // namespace ravelin
