// A list of waves as a table with one event a row.
#pragma once

#include "model/workshop/WaveEdits.h"

#include <QAbstractTableModel>

namespace ravelin {

class WaveModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Number, Type, Enemy, Count, Interval, Start, ColumnCount };

    /// Is given the waves as they should be, and says whether it took them.
    using Editor = std::function<bool(const QString& text, const std::vector<Wave>&)>;

    explicit WaveModel(std::vector<Wave> waves, QObject* parent = nullptr);

    const std::vector<Wave>& waves() const { return m_waves; }
    EventPlace placeOf(int row) const { return m_places[row]; }

    /// The row of that event, or of the nearest there is.
    int rowNear(EventPlace place) const;

    void setWaves(std::vector<Wave> waves);
    /// Makes it editable.
    void setEditor(Editor editor) { m_editor = std::move(editor); }

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// After its wave was changed in the table.
    void eventMoved(ravelin::EventPlace to);

private:
    WaveEvent eventOfType(WaveEvent::Type type, Millis interval) const;
    QVariant valueAt(const QModelIndex& index) const;

    std::vector<Wave> m_waves;
    std::vector<EventPlace> m_places;
    int m_rowCount = 0;
    Editor m_editor;
};

QString titleOf(WaveEvent::Type type);

} // namespace ravelin
