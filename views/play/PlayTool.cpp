#include "views/play/PlayTool.h"

#include "model/game/Sites.h"
#include "views/board/RevealItem.h"
#include "views/play/CellMenu.h"
#include "views/play/Offers.h"
#include "views/play/ShopDialog.h"
#include "views/play/UpgradeDialog.h"
#include "views/theme/Widgets.h"

namespace ravelin {

PlayTool::PlayTool(GameModel& model, Hand& hand, BoardView& view, RevealItem& reveal)
    : m_model(model), m_hand(hand), m_view(view), m_reveal(reveal), m_mason(model) {
    connect(&hand, &Hand::selectionChanged, this, &PlayTool::openDialog);
    connect(&model, &GameModel::changed, this, &PlayTool::followSubject);
}

PlayTool::Subject PlayTool::subject() const {
    const Tower* tower =
        m_hand.selected() ? findAt(m_model.state().towers, *m_hand.selected()) : nullptr;
    return tower != nullptr ? Subject({tower->id, tower->grade}) : std::nullopt;
}

void PlayTool::openDialog() {
    if (m_dialog) {
        discard(m_dialog, m_view);
        m_dialog.clear();
    }
    m_shown = subject();
    if (!m_hand.selected()) {
        return;
    }
    if (m_shown) {
        m_dialog = new UpgradeDialog(m_view, m_model, m_hand,
                                     *findById(m_model.state().towers, m_shown->first));
    } else {
        m_dialog = new ShopDialog(m_view, m_model, m_hand, *m_hand.selected());
    }
    m_dialog->place();
    m_dialog->show();
    if (m_hand.hasCursor()) {
        m_dialog->setFocus();
    }
}

void PlayTool::followSubject() {
    if (const Subject now = subject(); now != m_shown) {
        m_hand.select(now && m_shown ? m_hand.selected() : std::nullopt);
    }
}

void PlayTool::toggle(const Placeable& thing) {
    const auto* tower = std::get_if<TowerKindId>(&thing);
    if (const std::optional<int> wave =
            tower != nullptr ? m_hand.arrivalOf(*tower) : std::nullopt) {
        emit refused(tr("This tower comes with wave %1.").arg(*wave));
    } else {
        m_hand.toggle(thing);
        m_view.setFocus();
    }
}

void PlayTool::pick(TowerKindId kind) {
    if (m_hand.selected() && !subject() && !m_hand.arrivalOf(kind)) {
        m_model.give(order::Build{kind, *m_hand.selected()});
    } else {
        toggle(kind);
    }
}

void PlayTool::actOn(Cell cell) {
    m_reveal.skip();
    if (m_hand.held()) {
        place({pointOf(cell), {}, {}, {}});
        m_wallEnd.reset();
    } else {
        click(cell);
    }
}

void PlayTool::upgrade() {
    const std::optional<Cell> cell = m_hand.meant();
    if (cell && check(m_model.game(), order::Upgrade{*cell}) == Refusal::MustSpecialise) {
        m_hand.select(cell);
    }
    if (cell) {
        m_model.give(order::Upgrade{*cell});
    }
}

void PlayTool::sell() {
    if (const std::optional<Cell> cell = m_hand.meant()) {
        m_model.give(order::Sell{*cell});
    }
}

bool PlayTool::holdsFoundation() const {
    const auto* kind = m_hand.held() ? std::get_if<TowerKindId>(&*m_hand.held()) : nullptr;
    return kind != nullptr && m_model.game().rules()[*kind].isFoundation;
}

void PlayTool::place(const BoardInput& input) {
    const bool isPlaced = m_model.give(orderToPlace(*m_hand.held(), input.cell()));
    if (holdsFoundation()) {
        m_wallEnd = input.cell();
    } else if (isPlaced && !input.modifiers.testFlag(Qt::ShiftModifier)) {
        m_hand.hold(std::nullopt);
    }
}

void PlayTool::click(Cell cell) {
    const Game& game = m_model.game();
    const std::vector<TowerKindId> kinds = towersOnOffer(*game.scenario);
    if (cell == m_hand.selected() ||
        !isBuildable(game.terrain->tiles().valueOr(cell, Tile::Ground))) {
        m_hand.select(std::nullopt);
    } else if (findAt(game.state.towers, cell) != nullptr) {
        m_hand.select(cell);
    } else if (!kinds.empty()) {
        const std::optional<Refusal> refusal = checkSite(game, Side::Player, kinds.front(), cell);
        // A walker will have moved on by the time a tower is chosen.
        const bool isOpen = refusal.value_or(Refusal::OnWalker) == Refusal::OnWalker;
        // On open field every cell has a shop, so a click away from a dialog only closes it.
        const bool isClickAway = m_hand.selected() && game.terrain->tiles()[cell] == Tile::Field;
        m_hand.select(isOpen && !isClickAway ? std::optional(cell) : std::nullopt);
        if (!isOpen && !isClickAway) {
            emit refused(explain(*refusal));
        }
    }
}

void PlayTool::openMenu(const BoardInput& input) {
    m_hand.select(std::nullopt);
    auto* menu = new CellMenu(m_model, m_hand, input.cell(), &m_view);
    if (menu->isEmpty()) {
        delete menu;
    } else {
        // The pointer leaves the board for the menu, and is not seen again until it moves.
        connect(menu, &QMenu::aboutToHide, this,
                [this, cell = input.cell()] { m_hand.hover(cell); });
        menu->popup(m_view.mapToGlobal(m_view.positionOf(input.place).toPoint()));
    }
}

void PlayTool::press(const BoardInput& input) {
    m_isPressSpent = m_reveal.isRunning() || m_hand.held();
    if (m_reveal.isRunning()) {
        m_reveal.skip();
    } else if (m_hand.held() && input.button == Qt::LeftButton) {
        place(input);
    } else if (m_hand.held()) {
        m_hand.hold(std::nullopt);
    }
}

void PlayTool::move(const BoardInput& input) {
    const Cell cell = input.cell();
    const bool isOnMap = m_model.game().scenario->level().tiles.contains(cell);
    m_hand.hover(isOnMap ? std::optional(cell) : std::nullopt);
    if (m_wallEnd && holdsFoundation() && input.buttons.testFlag(Qt::LeftButton) && isOnMap) {
        m_mason.lay(std::get<TowerKindId>(*m_hand.held()), *std::exchange(m_wallEnd, cell), cell);
    }
}

void PlayTool::release(const BoardInput& input) {
    m_wallEnd.reset();
    if (m_isPressSpent) {
        return;
    }
    if (input.button == Qt::LeftButton) {
        click(input.cell());
    } else if (input.button == Qt::RightButton) {
        openMenu(input);
    }
}

void PlayTool::leave() {
    m_hand.hover(std::nullopt);
}

bool PlayTool::pansWith(Qt::MouseButton /*button*/) const {
    return !m_hand.held();
}

} // namespace ravelin
