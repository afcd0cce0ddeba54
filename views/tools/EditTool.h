// What all of the designer's tools have in common. They get the left button only.
#pragma once

#include "model/workshop/Clip.h"
#include "views/board/BoardTool.h"
#include "views/board/Layer.h"
#include "views/tools/Workbench.h"

namespace ravelin {

class EditTool : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(ravelin::EditTool)
public:
    explicit EditTool(Workbench& workbench) : bench(workbench), model(workbench.model) {}

    /// Its preview.
    virtual void draw(const Canvas& /*canvas*/, Stage& /*stage*/) {}
    /// Whether it is in the middle of a stroke or of a series of clicks.
    virtual bool isBusy() const = 0;
    /// Forgets what it was in the middle of. The model has already dropped the draft.
    virtual void forget() = 0;
    /// Keeps what it was in the middle of, if that is worth keeping.
    virtual void finish() {}
    /// False leaves the right button to pick a tile.
    virtual bool rightClick(const BoardInput& /*input*/) { return false; }

protected:
    /// With their images under the symmetry.
    void drawCells(const Canvas& canvas, std::span<const Cell> cells, Tile tile) const;

    Workbench& bench;
    LevelModel& model;
};

/// A tint over the clip's cells, and a line round them.
void drawClip(const Canvas& canvas, const Clip& clip, const QColor& tint, const QColor& line);

} // namespace ravelin
