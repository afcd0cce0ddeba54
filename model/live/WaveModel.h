// A list of waves as a table with one event a row.
#pragma once

#include "model/rules/Wave.h"

#include <QAbstractTableModel>

namespace ravelin {

class WaveModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Number, Type, Enemy, Count, Interval, Start, ColumnCount };

    /// Both from 0.
    struct Place {
        int wave = 0;
        int event = 0;
    };

    explicit WaveModel(std::vector<Wave> waves, QObject* parent = nullptr);

    const std::vector<Wave>& waves() const { return m_waves; }
    Place placeOf(int row) const { return m_places[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant valueAt(const QModelIndex& index) const;

    std::vector<Wave> m_waves;
    std::vector<Place> m_places;
};

} // namespace ravelin
