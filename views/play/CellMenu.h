// The right-click menu of a cell: build there, or upgrade or sell what stands there.
#pragma once

#include "model/live/GameModel.h"
#include "views/play/Hand.h"

#include <QMenu>

namespace ravelin {

/// It deletes itself when it closes.
class CellMenu : public QMenu {
    Q_OBJECT
public:
    CellMenu(GameModel& model, const Hand& hand, Cell cell, QWidget* parent);

private:
    void addOrder(const QIcon& picture, const QString& name, Money amount, const Order& order);

    GameModel& m_model;
};

} // namespace ravelin
