// Owns the level that is being designed, and its one history of edits.
#pragma once

#include "model/game/Scenario.h"
#include "model/live/TileModel.h"
#include "model/live/WaveModel.h"
#include "model/workshop/Survey.h"

#include <QFutureWatcher>
#include <QUndoStack>

namespace ravelin {

/// Every kind of edit is a function on a copy of the level. The model works out what it changed, so
/// no edit needs undo code of its own.
class LevelModel : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Level&)>;

    /// Here and in `reset`, the level's rules must be readable.
    explicit LevelModel(Level level, QObject* parent = nullptr);
    ~LevelModel() override;

    /// As it is shown, with any draft.
    const Level& level() const { return m_shown; }
    /// As it would be saved.
    const Level& committed() const { return m_committed; }
    const RuleSet& rules() const { return m_rules; }
    /// It is made in the background, and so may lag a moment behind the level. Null at first.
    const Survey* survey() const { return m_survey.get(); }
    bool isSurveyCurrent() const { return !m_isSurveying; }
    /// The committed level on normal. On a huge map it takes many frames to make.
    std::shared_ptr<const Scenario> scenario() const;

    TileModel& tiles() { return m_tiles; }
    WaveModel& waves() { return m_waves; }
    QUndoStack& history() { return m_history; }

    /// Another level, with no history.
    void reset(Level level);

    /// One step of the history. It ends any draft.
    bool edit(const QString& text, const Change& change);

    /// Shows the committed level with this change, as while a stroke is being dragged.
    void draft(const Change& change);
    /// False, after `refused`, if the draft goes past a limit. One that changes nothing leaves no
    /// step.
    bool commit(const QString& text);
    void cancelDraft();

    /// In a draft, this only cancels it.
    void undo();

signals:
    void changed();
    void resized();
    void wavesChanged();
    void surveyed();
    void draftCancelled();
    void refused(const QString& reason);

private:
    void refuse(const QString& flaw);
    class Step;

    void show(Level level);
    void startSurvey();

    Level m_committed;
    Level m_shown;
    RuleSet m_rules;
    bool m_isDrafting = false;
    TileModel m_tiles;
    WaveModel m_waves;
    QUndoStack m_history;

    std::shared_ptr<const Survey> m_survey;
    QFutureWatcher<std::shared_ptr<const Survey>> m_surveyor;
    bool m_isSurveying = false;
    bool m_wantsAnotherSurvey = false;
};

} // namespace ravelin
