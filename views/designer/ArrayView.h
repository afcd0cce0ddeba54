// The map as a table of codes that can be typed into.
#pragma once

#include "model/live/TileModel.h"
#include "model/workshop/Painting.h"

#include <QTableView>

namespace ravelin {

class ArrayView : public QTableView {
    Q_OBJECT
public:
    explicit ArrayView(TileModel& tiles);

    Cells selectedCells() const;
    void selectCells(CellRect area);
};

} // namespace ravelin
