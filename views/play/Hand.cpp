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

void Hand::empty() {
    m_held.reset();
    select(std::nullopt);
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
    // The mouse takes over from the keyboard by coming to a cell, not by leaving the board.
    if ((m_hovered != cell || m_hasCursor) && (cell || !m_hasCursor)) {
        m_hovered = cell;
        m_hasCursor = false;
        emit changed();
    }
}

void Hand::putCursorOn(Cell cell) {
    m_hovered = cell;
    m_hasCursor = true;
    emit changed();
}

void Hand::suggest(std::optional<Cell> cell) {
    m_suggested = cell;
    emit changed();
}

std::optional<int> Hand::arrivalOf(TowerKindId kind) const {
    const auto found = m_arrivals.find(kind.index);
    return found != m_arrivals.end() ? std::optional(found->second) : std::nullopt;
}

void Hand::withhold(const std::map<int, int>& arrivals) {
    if (arrivals != m_arrivals) {
        m_arrivals = arrivals;
        emit arrivalsChanged();
    }
}

void Hand::setPreview(std::optional<Preview> preview) {
    m_preview = preview;
    emit changed();
}

} // namespace ravelin
