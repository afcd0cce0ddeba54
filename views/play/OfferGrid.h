// Rows of cards whose prices follow the player's purse.
#pragma once

#include "model/live/GameModel.h"
#include "views/play/Hand.h"
#include "views/play/OfferCard.h"

class QGridLayout;

namespace ravelin {

class OfferGrid : public QWidget {
    Q_OBJECT
public:
    OfferGrid(const GameModel& model, const Hand& hand, int columns, int tallestCard);

    /// Each card's object name is the kind's id.
    OfferCard* add(TowerKindId kind);
    OfferCard* add(AbilityKindId kind);
    OfferCard* add(EnemyKindId kind);

private:
    /// `waiting` gives the share of a cooldown that is left.
    OfferCard* add(
        const auto& kind, const QIcon& picture, Money price, std::optional<Command> command,
        const QString& details, const std::function<double()>& waiting = [] { return 0.0; });

    const GameModel& m_model;
    const Hand& m_hand;
    QGridLayout* m_grid;
    int m_columns;
    int m_tallestCard;
};

} // namespace ravelin
