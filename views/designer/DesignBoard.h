// The designer's map: the game's own scene, with the grid, what the survey found, and the tools.
#pragma once

#include "views/board/BoardView.h"
#include "views/board/DistancesItem.h"
#include "views/tools/ToolBox.h"

namespace ravelin {

class DesignBoard : public QWidget {
    Q_OBJECT
public:
    struct Overlays {
        bool grid = true;
        bool routes = true;
        bool coverage = false;
        /// From the last playtest.
        bool kills = true;
        bool leaks = false;
    };

    DesignBoard(Workbench& bench, Selection& selection);
    ~DesignBoard() override;

    BoardView& view() { return *m_view; }
    ToolBox& tools() { return m_tools; }
    DistancesItem& distances() { return m_distances; }

    const Overlays& overlays() const { return m_overlays; }
    void setOverlay(bool Overlays::* overlay, bool isShown);

    /// Brings a cell into the middle, large enough to see, and marks it until the next edit.
    void goTo(Cell cell);

private:
    void drawGrid(const Canvas& canvas) const;
    void drawCoverage(const Canvas& canvas, const Survey& survey) const;
    void drawHeat(const Canvas& canvas) const;
    void drawSurvey(const Canvas& canvas);

    Workbench& m_bench;
    BoardScene m_scene;
    BoardView* m_view;
    ToolBox m_tools;
    DistancesItem& m_distances;
    Overlays m_overlays;
    std::optional<Cell> m_marked;
};

} // namespace ravelin
