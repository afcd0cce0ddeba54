// The selected tiles, and what can be done to them.
#pragma once

#include "model/live/LevelModel.h"
#include "model/workshop/Clip.h"

namespace ravelin {

/// Once moved or pasted, it floats: moving it on gives back what it had covered.
class Selection : public QObject {
    Q_OBJECT
public:
    explicit Selection(LevelModel& model);

    const std::optional<Clip>& clip() const { return m_clip; }

    /// It has been cut from the map as that is now.
    void select(std::optional<Clip> clip);
    void clear() { select({}); }

    /// Shows it at another place, as a draft.
    void dragTo(Cell corner);
    void drop();

    /// The map grows if the clip would not fit on it.
    void paste(Clip clip);
    void erase();
    void transform(const QString& text, Clip (Clip::*how)() const);

signals:
    void changed();

private:
    void lift();
    void settle(Level& level) const;
    void change(const QString& text, const LevelModel::Change& how);

    LevelModel& m_model;
    std::optional<Clip> m_clip;
    /// The map without the floating clip.
    std::optional<TileGrid> m_beneath;
    bool m_isEditing = false;
};

} // namespace ravelin
