// What the player is holding and pointing at. The panels, the board and its guides all share it.
#pragma once

#include "model/game/Order.h"
#include "views/settings/KeyMap.h"

#include <QObject>

#include <map>

namespace ravelin {

struct RallyFlag {
    bool operator==(const RallyFlag&) const = default;
};

/// Something that is waiting to be put on a cell.
using Placeable = std::variant<TowerKindId, AbilityKindId, RallyFlag>;

Order orderToPlace(const Placeable& thing, Cell cell);

class Hand : public QObject {
    Q_OBJECT
public:
    const std::optional<Placeable>& held() const { return m_held; }
    /// Holding something ends the selection, and selecting a cell drops what was held.
    void hold(std::optional<Placeable> thing);
    void toggle(const Placeable& thing);
    /// Drops what is held, and ends the selection.
    void empty();

    std::optional<Cell> selected() const { return m_selected; }
    void select(std::optional<Cell> cell);

    std::optional<Cell> hovered() const { return m_hovered; }
    void hover(std::optional<Cell> cell);
    /// What a key acts on: the selected cell, or else the hovered one.
    std::optional<Cell> meant() const { return m_selected ? m_selected : m_hovered; }
    /// Whether it is the keyboard that points at the hovered cell, and not the mouse.
    bool hasCursor() const { return m_hasCursor; }
    void putCursorOn(Cell cell);

    /// A cell that a hint speaks of.
    std::optional<Cell> suggested() const { return m_suggested; }
    void suggest(std::optional<Cell> cell);

    /// For a tower that the tutorial has yet to introduce, the wave with which it comes.
    std::optional<int> arrivalOf(TowerKindId kind) const;
    /// Those waves, by the towers' places in the rule set.
    void withhold(const std::map<int, int>& arrivals);

    const KeyMap& keys() const { return m_keys; }
    void setKeys(const KeyMap& keys) { m_keys = keys; }

    /// A tower that a dialog is offering for the selected cell.
    struct Preview {
        TowerKindId kind;
        Grade grade = 0;
    };
    const std::optional<Preview>& preview() const { return m_preview; }
    void setPreview(std::optional<Preview> preview);

signals:
    void changed();
    void selectionChanged();
    void arrivalsChanged();

private:
    std::optional<Placeable> m_held;
    std::optional<Cell> m_selected;
    std::optional<Cell> m_hovered;
    bool m_hasCursor = false;
    std::optional<Cell> m_suggested;
    std::optional<Preview> m_preview;
    std::map<int, int> m_arrivals;
    KeyMap m_keys;
};

} // namespace ravelin
