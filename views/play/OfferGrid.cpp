#include "views/play/OfferGrid.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/Catalogue.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>

namespace ravelin {

OfferGrid::OfferGrid(const GameModel& model, const Hand& hand, int columns, int tallestCard)
    : m_model(model),
      m_game(model.game()),
      m_hand(hand),
      m_grid(new QGridLayout(this)),
      m_columns(columns),
      m_tallestCard(theme::px(tallestCard)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    for (int column = 0; column < columns; ++column) {
        m_grid->setColumnStretch(column, 1);
    }
    connect(&model, &GameModel::changed, this, &OfferGrid::refresh);
    connect(&hand, &Hand::arrivalsChanged, this, &OfferGrid::refresh);
}

OfferCard* OfferGrid::add(const auto& kind, const QIcon& picture, Money price,
                          std::optional<Command> command, const QString& details) {
    auto* card = new OfferCard(picture, titleOf(kind), price, m_hand.keys().text(command));
    card->setObjectName(kind.id);
    card->setToolTip(plainTip(titleOf(kind), details));
    card->setAccessibleDescription(details);
    card->setMaximumHeight(m_tallestCard);
    const int place = static_cast<int>(m_offers.size());
    m_grid->addWidget(card, place / m_columns, place % m_columns);
    setMaximumHeight((place / m_columns + 1) * (m_tallestCard + m_grid->spacing()) -
                     m_grid->spacing());
    m_offers.push_back({card, price});
    refresh();
    return card;
}

OfferCard* OfferGrid::add(TowerKindId kind) {
    const TowerKind& tower = m_game.rules()[kind];
    OfferCard* card =
        add(tower, iconOf(tower), tower.levels.front().price, KeyMap::forTower(kind.index),
            Catalogue::describe(tower.description, Catalogue::statsOf(tower.levels.front())));
    m_offers.back().tower = kind;
    refresh();
    return card;
}

OfferCard* OfferGrid::add(AbilityKindId kind) {
    const AbilityKind& ability = m_game.rules()[kind];
    OfferCard* card = add(ability, iconOf(ability), ability.price, KeyMap::forAbility(kind.index),
                          Catalogue::describe(ability.description, Catalogue::statsOf(ability)));
    m_offers.back().ability = kind;
    return card;
}

OfferCard* OfferGrid::add(EnemyKindId kind) {
    const EnemyKind& troop = m_game.rules()[kind];
    return add(troop, iconOf(troop, Side::Player), troop.troop->price, std::nullopt,
               Catalogue::describe(troop.description, Catalogue::troopStatsOf(troop)) + u'\n' +
                   tr("Shift-click sends five."));
}

void OfferGrid::refresh() {
    for (const Offer& offer : m_offers) {
        double waiting = 0;
        offer.card->setArrival(offer.tower ? m_hand.arrivalOf(*offer.tower) : std::nullopt);
        if (offer.ability) {
            const Ticks left =
                m_game.player().abilitiesReadyAt[offer.ability->index] - m_game.state.tick;
            waiting = secondsIn(left) /
                      std::max(secondsIn(m_game.rules()[*offer.ability].cooldown), 1e-3);
        }
        offer.card->setAvailability(offer.price <= m_game.player().money,
                                    m_model.isWatching() ? 1 : waiting);
    }
}

} // namespace ravelin
