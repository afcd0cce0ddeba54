#include "views/play/BuyPanel.h"

#include "model/game/Waves.h"
#include "views/play/OfferGrid.h"
#include "views/play/Offers.h"
#include "views/play/WavePreview.h"
#include "views/theme/Focus.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QGuiApplication>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ravelin {
namespace {

/// Lets its cards shrink to their least before the panel scrolls.
class Shelf : public QWidget {
public:
    QSize sizeHint() const override { return minimumSizeHint(); }
};

} // namespace

BuyPanel::BuyPanel(GameModel& model, Hand& hand)
    : m_model(model),
      m_hand(hand),
      m_note(newLabel({}, "small")),
      m_call(newButton("call", {}, "main")) {
    setProperty("role", "panel");
    setFixedWidth(theme::px(284));
    const bool isSiege = model.game().scenario->isSiege();

    auto* shelf = new Shelf;
    shelf->setObjectName("contents");
    auto* column = new QVBoxLayout(shelf);
    column->setContentsMargins({});
    column->setSpacing(5);
    addTowers(column);
    addAbilities(column);
    column->addStretch();
    auto* headingRow = new QHBoxLayout;
    headingRow->addWidget(newHeading(isSiege ? tr("Troops") : tr("Next wave")));
    headingRow->addWidget(m_note, 1);
    m_note->setAlignment(Qt::AlignRight);
    column->addSpacing(4);
    column->addLayout(headingRow);
    if (isSiege) {
        addTroops(column);
    } else {
        column->addWidget(new WavePreview(model));
    }
    QScrollArea* scroll = newScrollArea();
    scroll->setWidget(shelf);

    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(12, 12, 12, 12);
    outer->setSpacing(8);
    outer->addWidget(scroll, 1);
    if (isSiege) {
        outer->addLayout(newRallyRow());
    }
    outer->addWidget(m_call);
    m_call->setFocusPolicy(Qt::TabFocus);
    m_call->setMinimumHeight(isSiege ? 0 : theme::px(46));
    m_call->setToolTip(plainTip(tr("Key: %1").arg(hand.keys().text(Command::CallWave))));

    steerByArrows(*this);

    connect(m_call, &QPushButton::clicked, this, [this] { m_model.give(order::CallWave{}); });
    connect(&model, &GameModel::changed, this, &BuyPanel::refresh);
    refresh();
}

void BuyPanel::bind(QAbstractButton* button, const Placeable& thing) {
    button->setCheckable(true);
    connect(button, &QAbstractButton::clicked, this, [this, button, thing] {
        button->setChecked(m_hand.held() == thing);
        emit picked(thing);
    });
    connect(&m_hand, &Hand::changed, button,
            [this, button, thing] { button->setChecked(m_hand.held() == thing); });
}

void BuyPanel::addTowers(QVBoxLayout* column) {
    const Scenario& scenario = *m_model.game().scenario;
    const std::vector<TowerKindId> kinds = towersOnOffer(scenario);
    const int columns = kinds.size() <= 8 ? 2 : scenario.isSiege() ? 4 : 3;
    auto* grid = new OfferGrid(m_model, m_hand, columns, columns == 4 ? 76 : 122);
    grid->setObjectName("towers");
    for (const TowerKindId kind : kinds) {
        bind(grid->add(kind), kind);
    }
    column->addWidget(newHeading(tr("Build")));
    column->addWidget(grid, 10);
}

void BuyPanel::addAbilities(QVBoxLayout* column) {
    const std::vector<AbilityKindId> kinds = abilitiesOnOffer(*m_model.game().scenario);
    if (kinds.empty()) {
        return;
    }
    auto* grid = new OfferGrid(m_model, m_hand, std::clamp<int>(kinds.size(), 2, 4),
                               kinds.size() <= 2 ? 110 : 66);
    grid->setObjectName("abilities");
    for (const AbilityKindId kind : kinds) {
        bind(grid->add(kind), kind);
    }
    column->addSpacing(4);
    column->addWidget(newHeading(tr("Abilities")));
    column->addWidget(grid, 3);
}

void BuyPanel::addTroops(QVBoxLayout* column) {
    auto* grid = new OfferGrid(m_model, m_hand, 4, 76);
    grid->setObjectName("troops");
    for (const EnemyKindId kind : troopsOnOffer(*m_model.game().scenario)) {
        connect(grid->add(kind), &OfferCard::clicked, this, [this, kind] {
            const bool sendsFive = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
            m_model.give(order::Send{kind, sendsFive ? 5 : 1});
        });
    }
    column->addWidget(grid, 10);
    m_troops = grid;
}

void BuyPanel::focusTroops() {
    cycleFocusWithin(*m_troops, true);
}

QLayout* BuyPanel::newRallyRow() {
    QPushButton* rally = newButton("rally", tr("Rally"));
    rally->setToolTip(plainTip(tr("Rally point (%1)").arg(m_hand.keys().text(Command::Rally)),
                               tr("New troops gather there until you charge.")));
    m_charge = newButton("charge", tr("Charge"));
    m_charge->setToolTip(plainTip(tr("Charge (%1)").arg(m_hand.keys().text(Command::Charge)),
                                  tr("Sends the gathered troops to the attack.")));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {rally, m_charge}) {
        button->setIcon(icon(button->objectName()));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    bind(rally, RallyFlag{});
    connect(m_charge, &QPushButton::clicked, this, [this] { m_model.give(order::Charge{}); });
    return row;
}

QString BuyPanel::callText() const {
    const Game& game = m_model.game();
    if (game.scenario->isSiege()) {
        return isWaveRunning(game) ? tr("The siege is on") : tr("Begin the siege");
    }
    if (!hasNextWave(game)) {
        return tr("Last wave");
    }
    const Money bonus = earlyCallBonus(game);
    return bonus > Money{} ? tr("Call now · +%1 bonus").arg(amountText(bonus.value))
                           : tr("Start wave %1").arg(game.state.wavesStarted + 1);
}

void BuyPanel::refresh() {
    const Game& game = m_model.game();
    m_call->setText(callText());
    m_call->setEnabled(!m_model.isWatching() && !check(game, order::CallWave{}));
    QString note;
    if (m_charge != nullptr) {
        m_charge->setEnabled(!check(game, order::Charge{}));
        if (const auto waiting = game.player().barracks.size(); waiting > 0) {
            note = tr("%Ln in the barracks", nullptr, static_cast<int>(waiting));
        }
    } else if (game.state.nextWaveAt) {
        note = tr("in %1 s").arg(qCeil(secondsIn(*game.state.nextWaveAt - game.state.tick)));
    }
    m_note->setText(note);
}

} // namespace ravelin
