#include "views/play/OfferGrid.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/Catalogue.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QGridLayout>

namespace ravelin {

OfferGrid::OfferGrid(const GameModel& model, const Hand& hand, int columns, int tallestCard)
    : m_model(model),

      m_hand(hand),
      m_grid(new QGridLayout(this)),
      m_columns(columns),
      m_tallestCard(theme::px(tallestCard)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    for (int column = 0; column < columns; ++column) {
        m_grid->setColumnStretch(column, 1);
    }
}

OfferCard* OfferGrid::add(const auto& kind, const QIcon& picture, Money price,
                          std::optional<Command> command, const QString& details,
                          const std::function<double()>& waiting) {
    auto* card = new OfferCard(picture, titleOf(kind), price, m_hand.keys().text(command));
    card->setObjectName(kind.id);
    card->setToolTip(plainTip(titleOf(kind), details));
    card->setAccessibleDescription(details);
    card->setMaximumHeight(m_tallestCard);
    const int place = m_grid->count();
    m_grid->addWidget(card, place / m_columns, place % m_columns);
    setMaximumHeight((place / m_columns + 1) * (m_tallestCard + m_grid->spacing()) -
                     m_grid->spacing());
    const auto refresh = [=, this] {
        card->setAvailability(price <= m_model.game().player().money,
                              m_model.isWatching() ? 1 : waiting());
    };
    connect(&m_model, &GameModel::changed, card, refresh);
    refresh();
    return card;
}

OfferCard* OfferGrid::add(TowerKindId kind) {
    const TowerKind& tower = m_model.game().rules()[kind];
    OfferCard* card =
        add(tower, iconOf(tower), tower.levels.front().price, KeyMap::forTower(kind.index),
            Catalogue::describe(tower.description, Catalogue::statsOf(tower.levels.front())));
    const auto follow = [=, this] { card->setArrival(m_hand.arrivalOf(kind)); };
    connect(&m_hand, &Hand::arrivalsChanged, card, follow);
    follow();
    return card;
}

OfferCard* OfferGrid::add(AbilityKindId kind) {
    const AbilityKind& ability = m_model.game().rules()[kind];
    const auto waiting = [&game = m_model.game(), kind] {
        const Ticks left = game.player().abilitiesReadyAt[kind.index] - game.state.tick;
        return secondsIn(left) / std::max(secondsIn(game.rules()[kind].cooldown), 1e-3);
    };
    return add(ability, iconOf(ability), ability.price, KeyMap::forAbility(kind.index),
               Catalogue::describe(ability.description, Catalogue::statsOf(ability)), waiting);
}

OfferCard* OfferGrid::add(EnemyKindId kind) {
    const EnemyKind& troop = m_model.game().rules()[kind];
    return add(troop, iconOf(troop, Side::Player), troop.troop->price, std::nullopt,
               Catalogue::describe(troop.description, Catalogue::troopStatsOf(troop)) + u'\n' +
                   tr("Shift-click sends five."));
}

} // namespace ravelin
