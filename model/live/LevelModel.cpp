#include "model/live/LevelModel.h"

#include "model/storage/RulesFile.h"
#include "model/workshop/LevelPatch.h"

#include <QtConcurrentRun>

namespace ravelin {
namespace {

/// What would keep the saved file from opening again.
QString flawOf(const Level& level) {
    QString flaw = level.waves.flaw();
    for (const Route& route : level.routes) {
        flaw = flaw.isEmpty() ? route.flaw() : flaw;
    }
    return flaw.isEmpty() ? level.flaw() : flaw;
}

} // namespace

class LevelModel::Step : public QUndoCommand {
public:
    Step(LevelModel& model, const QString& text)
        : QUndoCommand(text), m_model(model), m_patch(model.m_committed, model.m_shown) {}

    void undo() override { redo(); }

    void redo() override {
        m_model.cancelDraft();
        m_patch.apply(m_model.m_committed);
        m_model.show(m_model.m_committed);
    }

private:
    LevelModel& m_model;
    LevelPatch m_patch;
};

LevelModel::LevelModel(Level level, QObject* parent)
    : QObject(parent),
      m_committed(std::move(level)),
      m_shown(m_committed),
      m_rules(rulesFrom(m_shown.rules)),
      m_tiles(m_shown),
      m_waves(m_shown.waves.waves) {
    m_tiles.setEditor([this](Cell cell, Tile tile) {
        return edit(tr("Set %1,%2").arg(cell.x).arg(cell.y),
                    [&](Level& edited) { edited.tiles[cell] = tile; });
    });
    m_waves.setEditor([this](const QString& text, const std::vector<Wave>& waves) {
        return edit(text, [&](Level& edited) { edited.waves.waves = waves; });
    });
    connect(&m_tiles, &TileModel::refused, this, &LevelModel::refused);
    connect(&m_surveyor, &QFutureWatcherBase::finished, this, [this] {
        m_survey = m_surveyor.result();
        m_isSurveying = false;
        if (std::exchange(m_wantsAnotherSurvey, false)) {
            startSurvey();
        }
        emit surveyed();
    });
    startSurvey();
}

LevelModel::~LevelModel() {
    // The stack signals as it is cleared, when those who listen may already be gone.
    m_history.disconnect();
}

std::shared_ptr<const Scenario> LevelModel::scenario() const {
    return std::make_shared<const Scenario>(m_committed, m_rules, Difficulty::Normal);
}

void LevelModel::reset(Level level) {
    cancelDraft();
    m_committed = std::move(level);
    m_survey.reset();
    show(m_committed);
    m_history.clear();
    emit resized();
}

void LevelModel::refuse(const QString& flaw) {
    emit refused(tr("Not changed: %1.").arg(flaw));
}

bool LevelModel::edit(const QString& text, const Change& change) {
    cancelDraft();
    Level level = m_committed;
    change(level);
    if (const QString flaw = flawOf(level); !flaw.isEmpty()) {
        refuse(flaw);
        return false;
    }
    show(std::move(level));
    return commit(text);
}

void LevelModel::draft(const Change& change) {
    m_isDrafting = true;
    Level level = m_committed;
    change(level);
    show(std::move(level));
}

bool LevelModel::commit(const QString& text) {
    if (const QString flaw = flawOf(m_shown); !flaw.isEmpty()) {
        cancelDraft();
        refuse(flaw);
        return false;
    }
    m_isDrafting = false;
    if (m_shown != m_committed) {
        m_history.push(new Step(*this, text));
    }
    return true;
}

void LevelModel::cancelDraft() {
    if (std::exchange(m_isDrafting, false)) {
        show(m_committed);
        emit draftCancelled();
    }
}

void LevelModel::undo() {
    if (m_isDrafting) {
        cancelDraft();
    } else {
        m_history.undo();
    }
}

void LevelModel::show(Level level) {
    if (level == m_shown) {
        return;
    }
    const bool isResized = level.tiles.bounds() != m_shown.tiles.bounds();
    const bool changesEverywhere = isResized || level.biome != m_shown.biome ||
                                   level.scenerySeed != m_shown.scenerySeed ||
                                   level.routes != m_shown.routes;
    const bool changesRules = level.rules != m_shown.rules;
    const bool changesWaves =
        changesRules || level.waves != m_shown.waves || level.mode != m_shown.mode;
    CellRect cells = isResized ? CellRect{} : differenceOf(level.tiles, m_shown.tiles);
    if (level.town != m_shown.town) {
        cells = cells.united(level.town.value_or(Town{}).area)
                    .united(m_shown.town.value_or(Town{}).area);
    }
    if (changesRules) {
        m_rules = rulesFrom(level.rules);
    }
    m_tiles.announce(changesEverywhere ? std::nullopt : std::optional(cells),
                     [&] { m_shown = std::move(level); });
    if (changesWaves) {
        m_waves.setWaves(m_shown.waves.waves);
        emit wavesChanged();
    }
    if (isResized) {
        emit resized();
    }
    startSurvey();
    emit changed();
}

void LevelModel::startSurvey() {
    if (std::exchange(m_isSurveying, true)) {
        m_wantsAnotherSurvey = true;
        return;
    }
    m_surveyor.setFuture(QtConcurrent::run([level = m_shown, rules = m_rules] {
        return std::make_shared<const Survey>(level, rules);
    }));
}

} // namespace ravelin
