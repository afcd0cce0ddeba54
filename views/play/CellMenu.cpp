#include "views/play/CellMenu.h"

#include "model/game/Building.h"
#include "model/game/Sites.h"
#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QProxyStyle>

namespace ravelin {
namespace {

/// A style sheet's `icon-size` makes a menu's rows taller, but not its pictures.
class LargeIcons : public QProxyStyle {
public:
    LargeIcons() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        return metric == PM_SmallIconSize ? theme::px(30)
                                          : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace

CellMenu::CellMenu(GameModel& model, const Hand& hand, Cell cell, QWidget* parent)
    : QMenu(parent), m_model(model) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* style = new LargeIcons;
    style->setParent(this);
    setStyle(style);
    const Game& game = model.game();
    // Also those that the panel leaves out, so that a player can do whatever a bot does.
    for (const TowerKindId id : game.rules().towerIds()) {
        if (const TowerKind& kind = game.rules()[id];
            !hand.arrivalOf(id) && !checkSite(game, Side::Player, id, cell)) {
            addOrder(iconOf(kind), titleOf(kind), kind.levels.front().price,
                     order::Build{id, cell});
        }
    }
    const Tower* tower = findAt(game.state.towers, cell);
    if (tower == nullptr || tower->side != Side::Player) {
        return;
    }
    addSeparator();
    const TowerKind& kind = game.rules()[tower->kind];
    for (const Grade grade : kind.gradesAfter(tower->grade)) {
        addOrder(iconOf(kind, grade),
                 kind.isSpecialised(grade) ? titleOf(kind, grade) : tr("Upgrade"),
                 kind.stats(grade).price, orderFor(game, *tower, grade));
    }
    if (game.rules().refund) {
        addOrder(ravelin::icon("sell"), tr("Sell"), refundFor(game, *tower), order::Sell{cell});
    }
}

void CellMenu::addOrder(const QIcon& picture, const QString& name, Money amount,
                        const Order& order) {
    QAction* action = addAction(picture, {}, this, [this, order] { m_model.give(order); });
    const auto refresh = [=, this] {
        const auto* sale = std::get_if<order::Sell>(&order);
        const Tower* sold = sale != nullptr ? findAt(m_model.state().towers, sale->cell) : nullptr;
        const Money shown = sold != nullptr ? refundFor(m_model.game(), *sold) : amount;
        action->setText(withoutMnemonics(name) + (sale != nullptr ? "\t+" : "\t") +
                        amountText(shown.value));
        action->setEnabled(!check(m_model.game(), order));
    };
    connect(&m_model, &GameModel::changed, action, refresh);
    refresh();
}

} // namespace ravelin
