#include "views/play/Hand.h"

namespace ravelin {

Order orderToPlace(const Placeable& thing, Cell cell) {
    if (const auto* tower = std::get_if<TowerKindId>(&thing)) {
        return order::Build{*tower, cell};
    }
    if (const auto* ability = std::get_if<AbilityKindId>(&thing)) {
        return order::Use{*ability, cell};
    }
    return order::Rally{cell};
}

void Hand::hold(std::optional<Placeable> thing) {
    if (thing) {
        select(std::nullopt);
    }
    m_held = thing;
    emit changed();
}

void Hand::toggle(const Placeable& thing) {
    hold(m_held == thing ? std::nullopt : std::optional(thing));
}

void Hand::select(std::optional<Cell> cell) {
    if (cell) {
        m_held.reset();
    }
    m_selected = cell;
    m_preview.reset();
    emit selectionChanged();
    emit changed();
}

void Hand::hover(std::optional<Cell> cell) {
    if (std::exchange(m_hovered, cell) != cell) {
        emit changed();
    }
}

void Hand::setPreview(std::optional<Preview> preview) {
    m_preview = preview;
    emit changed();
}

} // namespace ravelin
