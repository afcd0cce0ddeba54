// A game's towers as a list, in order of id.
#pragma once

#include "model/game/Game.h"

#include <QAbstractListModel>

namespace ravelin {

class TowerModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum Role { GradeRole = Qt::UserRole, CellRole };

    /// The game must outlive the model.
    explicit TowerModel(const Game& game, QObject* parent = nullptr);

    TowerId idAt(int row) const { return m_rows[row].id; }

    /// Brings the rows in line with the game, and signals each difference.
    void sync();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        TowerId id;
        TowerKindId kind;
        Grade grade;
        Cell cell;

        bool operator==(const Row&) const = default;
    };

    const Game& m_game;
    std::vector<Row> m_rows;
};

} // namespace ravelin
