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

    /// Makes it editable. The editor says whether it took the change.
    void setEditor(std::function<bool(Cell, Tile)> editor) { m_editor = std::move(editor); }
    /// Runs `change` on the level's behalf, and signals those cells, or with none given, a reset.
    void announce(std::optional<CellRect> cells, const std::function<void()>& change);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void refused(const QString& reason);

private:
    const Level& m_level;
    std::function<bool(Cell, Tile)> m_editor;
};

QString titleOf(Tile tile);

} // namespace ravelin
