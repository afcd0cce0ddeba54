// Works the real designer with mouse and key events.
#pragma once

#include "tests/runner/Player.h"

namespace ravelin {

class Designer : public Player {
public:
    /// With a picture as `tilesOf` takes it, that map is opened from `path()`.
    explicit Designer(const QString& picture = {}, const QString& waves = {});

    QString path() const { return profile.filePath("level.ravelin"); }
    LevelModel& model() const { return window.designer()->model(); }
    const Level& level() const { return model().level(); }
    /// As `tilesOf` takes it.
    QString picture() const;

    void choose(Tile tile);
    /// A command from the menus.
    void command(const QString& name);
    /// Replaces what the field holds.
    void fill(const QString& name, const QString& text);
    /// Types a path into the open file dialog, and confirms it.
    void answerFileDialog(const QString& answer);
    void waitForSurvey();
};

} // namespace ravelin
