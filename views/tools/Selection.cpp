#include "views/tools/Selection.h"

#include "model/workshop/Shaping.h"

#include <QScopedValueRollback>

namespace ravelin {

Selection::Selection(LevelModel& model) : m_model(model) {
    // After anyone else's change, what it holds may no longer be what is on the map.
    const auto dropIfStale = [this] {
        if (!m_isEditing && m_clip) {
            clear();
        }
    };
    connect(&model, &LevelModel::changed, this, dropIfStale);
    connect(&model, &LevelModel::draftCancelled, this, dropIfStale);
}

void Selection::select(std::optional<Clip> clip) {
    m_clip = std::move(clip);
    m_beneath.reset();
    emit changed();
}

void Selection::lift() {
    if (!m_beneath) {
        m_beneath = m_model.committed().tiles;
        m_clip->fillOn(*m_beneath, Tile::Ground);
    }
}

void Selection::settle(Level& level) const {
    level.tiles = *m_beneath;
    m_clip->stampOn(level.tiles);
}

void Selection::change(const QString& text, const LevelModel::Change& how) {
    const QScopedValueRollback editing(m_isEditing, true);
    m_model.edit(text, how);
    emit changed();
}

void Selection::dragTo(Cell corner) {
    const QScopedValueRollback editing(m_isEditing, true);
    lift();
    m_clip->corner = corner;
    m_model.draft([this](Level& level) { settle(level); });
    emit changed();
}

void Selection::drop() {
    const QScopedValueRollback editing(m_isEditing, true);
    m_model.commit(tr("Move tiles"));
}

void Selection::paste(Clip clip) {
    change(tr("Paste"), [&](Level& level) {
        resize(level, std::max(level.tiles.width(), clip.tiles.width()),
               std::max(level.tiles.height(), clip.tiles.height()), {});
        const CellRect place = keptWithin(clip.bounds(), level.tiles.bounds());
        clip.corner = {place.x, place.y};
        m_clip = clip;
        m_beneath = level.tiles;
        settle(level);
    });
}

void Selection::erase() {
    if (m_clip) {
        lift();
        change(tr("Erase"), [this](Level& level) { level.tiles = *m_beneath; });
        clear();
    }
}

void Selection::transform(const QString& text, Clip (Clip::*how)() const) {
    if (m_clip) {
        lift();
        m_clip = ((*m_clip).*how)();
        const CellRect place = keptWithin(m_clip->bounds(), m_beneath->bounds());
        m_clip->corner = {place.x, place.y};
        change(text, [this](Level& level) { settle(level); });
    }
}

} // namespace ravelin
