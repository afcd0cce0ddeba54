#include "views/play/UpgradeDialog.h"

#include "model/game/Building.h"
#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/StatTable.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QButtonGroup>
#include <QEvent>
#include <QHBoxLayout>

namespace ravelin {
namespace {

QHBoxLayout* newRow(int spacing) {
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing);
    return row;
}

} // namespace

UpgradeDialog::UpgradeDialog(BoardView& view, GameModel& model, Hand& hand, const Tower& tower)
    : Callout(view, model.game().scenario->level(), tower.cell),
      m_model(model),
      m_hand(hand),
      m_id(tower.id),
      m_kind(tower.kind),
      m_grade(tower.grade),
      m_record(newLabel({}, "small")),
      m_promise(newParagraph({}, "small")),
      m_stats(new StatTable),
      m_targeting(new QButtonGroup(this)),
      m_upgrades(new QButtonGroup(this)) {
    const TowerKind& kind = model.game().rules()[tower.kind];
    const std::optional<Attack>& attack = model.game().statsOf(tower).attack;
    const bool isOwn = tower.side == Side::Player;
    const std::vector<Grade> next = isOwn ? kind.gradesAfter(tower.grade) : std::vector<Grade>{};
    const bool offersChoice = !next.empty() && kind.isSpecialised(next.front());
    m_record->setObjectName("record");
    m_promise->setFixedHeight(theme::px(46));
    m_record->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(15, 13, 15, 14);
    column->setSpacing(7);
    column->addLayout(newTitleRow(tower));
    column->addWidget(m_record);
    column->addWidget(m_stats);
    if (isOwn && attack && attack->aims()) {
        column->addLayout(newTargetingRow(tower));
    }
    column->addWidget(m_promise);
    m_promise->setVisible(offersChoice);
    if (isOwn) {
        QLayout* upgrades = newUpgradeRow(tower);
        column->addLayout(upgrades);
        if (model.game().rules().refund) {
            (offersChoice ? column : upgrades)->addWidget(newSellButton(tower));
        }
    }
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    setFixedWidth(
        std::max(theme::px(372), column->minimumSize().width() + contentsMargins().left() * 2));

    m_stats->compare(kind, m_grade, std::nullopt);
    if (!next.empty()) {
        offer(next.front());
    }
    connect(&model, &GameModel::changed, this, &UpgradeDialog::refresh);
    refresh();
    // Never Sell, or Enter pressed twice would sell a tower.
    if (QAbstractButton* first = m_upgrades->buttons().value(0);
        first != nullptr && first->isEnabled()) {
        setFocusProxy(first);
    }
}

QLayout* UpgradeDialog::newTitleRow(const Tower& tower) const {
    const TowerKind& kind = m_model.game().rules()[tower.kind];
    QHBoxLayout* row = newRow(8);
    row->addWidget(newLabel(titleOf(kind, tower.grade), "name"), 1);
    if (kind.isSpecialised(tower.grade)) {
        row->addWidget(newLabel(titleOf(kind), "small"));
    } else if (kind.gradeCount() > 1) {
        row->addWidget(
            newLabel(tr("Level %1 of %2").arg(tower.grade + 1).arg(kind.levelCount()), "small"));
    }
    return row;
}

QLayout* UpgradeDialog::newTargetingRow(const Tower& tower) {
    const std::array<std::pair<QString, QString>, 5> modes{
        {{tr("First"), tr("Fires on the enemy nearest its goal")},
         {tr("Last"), tr("Fires on the enemy furthest from its goal")},
         {tr("Nearest"), tr("Fires on the enemy nearest the tower")},
         {tr("Strongest"), tr("Fires on the enemy with the most health")},
         {tr("Weakest"), tr("Fires on the enemy with the least health")}}};
    QHBoxLayout* row = newRow(3);
    for (int mode = 0; mode < std::ssize(modes); ++mode) {
        QPushButton* button = newButton(namesOf(Targeting{})[mode], modes[mode].first, "segment");
        button->setToolTip(plainTip(modes[mode].second));
        button->setCheckable(true);
        m_targeting->addButton(button, mode);
        row->addWidget(button);
    }
    connect(m_targeting, &QButtonGroup::idClicked, this, [this, cell = tower.cell](int mode) {
        m_model.give(order::Target{cell, static_cast<Targeting>(mode)});
    });
    return row;
}

QLayout* UpgradeDialog::newUpgradeRow(const Tower& tower) {
    const TowerKind& kind = m_model.game().rules()[tower.kind];
    QHBoxLayout* row = newRow(6);
    for (const Grade grade : kind.gradesAfter(tower.grade)) {
        const QString price = amountText(kind.stats(grade).price.value);
        QPushButton* button = newButton("upgrade", tr("Upgrade · %1").arg(price), "main");
        if (kind.isSpecialised(grade)) {
            button->setObjectName(
                QStringLiteral("specialise-%1").arg(grade - kind.levelCount() + 1));
            button->setText("  " + withoutMnemonics(titleOf(kind, grade)) + "\n  " + price);
            button->setIcon(iconOf(kind, grade));
            button->setIconSize(theme::px({36, 36}));
        }
        button->setProperty("isPriced", true);
        button->installEventFilter(this);
        m_upgrades->addButton(button, grade);
        row->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this,
                [this, order = orderFor(m_model.game(), tower, grade)] { m_model.give(order); });
    }
    return row;
}

QPushButton* UpgradeDialog::newSellButton(const Tower& tower) {
    m_sell = newButton("sell", {});
    m_sell->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(m_sell, &QPushButton::clicked, this,
            [this, cell = tower.cell] { m_model.give(order::Sell{cell}); });
    return m_sell;
}

void UpgradeDialog::offer(Grade grade) {
    const TowerKind& kind = m_model.game().rules()[m_kind];
    m_stats->compare(kind, m_grade, grade);
    m_promise->setText(
        tr("%1: %2").arg(titleOf(kind, grade), translated(kind.stats(grade).description)));
    m_hand.setPreview(Hand::Preview{m_kind, grade});
}

bool UpgradeDialog::eventFilter(QObject* watched, QEvent* event) {
    // A filter also sees the pointer come over a button that is greyed out.
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        offer(m_upgrades->id(static_cast<QAbstractButton*>(watched)));
    }
    return false;
}

QString UpgradeDialog::recordOf(const Tower& tower) const {
    const TowerStats& stats = m_model.game().statsOf(tower);
    if (stats.income) {
        return tr("%1 earned").arg(amountText(tower.earned.value));
    }
    if (stats.heal) {
        return tr("Lives given: %1").arg(amountText(tower.healed.value));
    }
    const bool harms = stats.attack && (stats.attack->damage > Health{} || stats.attack->pool);
    if (!harms && tower.damageDealt == Health{}) {
        return translated(m_model.game().rules()[tower.kind].description);
    }
    const auto kills = static_cast<int>(std::min(tower.kills, limits::amount));
    return tr("%Ln kill(s) · %1 damage dealt", nullptr, kills)
        .arg(amountText(tower.damageDealt.value));
}

void UpgradeDialog::refresh() {
    const Game& game = m_model.game();
    const Tower* tower = findById(game.state.towers, m_id);
    if (tower == nullptr || tower->grade != m_grade) {
        return;
    }
    m_record->setText(recordOf(*tower));
    if (QAbstractButton* mode = m_targeting->button(static_cast<int>(tower->targeting))) {
        mode->setChecked(true);
    }
    for (QAbstractButton* button : m_upgrades->buttons()) {
        button->setEnabled(!check(game, orderFor(game, *tower, m_upgrades->id(button))));
    }
    if (m_sell != nullptr) {
        m_sell->setText(tr("Sell · %1").arg(amountText(refundFor(game, *tower).value)));
        m_sell->setEnabled(!check(game, order::Sell{tower->cell}));
    }
}

} // namespace ravelin
