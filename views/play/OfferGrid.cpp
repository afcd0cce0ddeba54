#include "views/play/OfferGrid.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/Catalogue.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>

namespace ravelin {

OfferGrid::OfferGrid(const GameModel& model, int columns, int tallestCard)
    : m_game(model.game()),
      m_grid(new QGridLayout(this)),
      m_columns(columns),
      m_tallestCard(tallestCard) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    for (int column = 0; column < columns; ++column) {
        m_grid->setColumnStretch(column, 1);
    }
    connect(&model, &GameModel::changed, this, &OfferGrid::refresh);
}

OfferCard* OfferGrid::add(const auto& kind, const QIcon& picture, Money price, int key,
                          const QString& details) {
    auto* card = new OfferCard(picture, titleOf(kind), price, Catalogue::keyName(key));
    card->setObjectName(kind.id);
    card->setToolTip(plainTip(titleOf(kind), details));
    card->setMaximumHeight(m_tallestCard);
    const int place = static_cast<int>(m_offers.size());
    m_grid->addWidget(card, place / m_columns, place % m_columns);
    setMaximumHeight((place / m_columns + 1) * (m_tallestCard + m_grid->spacing()) -
                     m_grid->spacing());
    m_offers.push_back({card, price, std::nullopt});
    refresh();
    return card;
}

OfferCard* OfferGrid::add(TowerKindId kind) {
    const TowerKind& tower = m_game.rules()[kind];
    return add(tower, iconOf(tower), tower.levels.front().price, Catalogue::keyOf(kind),
               Catalogue::describe(tower, 0));
}

OfferCard* OfferGrid::add(AbilityKindId kind) {
    const AbilityKind& ability = m_game.rules()[kind];
    OfferCard* card = add(ability, iconOf(ability), ability.price, Catalogue::keyOf(kind),
                          translated(ability.description));
    m_offers.back().ability = kind;
    return card;
}

OfferCard* OfferGrid::add(EnemyKindId kind) {
    const EnemyKind& troop = m_game.rules()[kind];
    return add(troop, iconOf(troop, Side::Player), troop.troop->price, 0,
               Catalogue::describeTroop(troop) + u'\n' + tr("Shift-click sends five."));
}

void OfferGrid::refresh() {
    for (const Offer& offer : m_offers) {
        double waiting = 0;
        if (offer.ability) {
            const Ticks left =
                m_game.player().abilitiesReadyAt[offer.ability->index] - m_game.state.tick;
            waiting = secondsIn(left) /
                      std::max(secondsIn(m_game.rules()[*offer.ability].cooldown), 1e-3);
        }
        offer.card->setAvailability(offer.price <= m_game.player().money, waiting);
    }
}

} // namespace ravelin
