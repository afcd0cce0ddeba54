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
    struct Offer {
        OfferCard* card;
        Money price;
        std::optional<AbilityKindId> ability{};
        std::optional<TowerKindId> tower{};
    };

    OfferCard* add(const auto& kind, const QIcon& picture, Money price,
                   std::optional<Command> command, const QString& details);
    void refresh();

    const GameModel& m_model;
    const Game& m_game;
    const Hand& m_hand;
    QGridLayout* m_grid;
    int m_columns;
    int m_tallestCard;
    std::vector<Offer> m_offers;
};

} // namespace ravelin
