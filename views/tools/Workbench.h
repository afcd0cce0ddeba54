// What the designer has chosen: tool, tile, brush size and symmetry. Tools and panels share it.
#pragma once

#include "model/live/LevelModel.h"
#include "model/live/Playtester.h"
#include "model/workshop/Painting.h"

namespace ravelin {

enum class ToolKind { Brush, Line, Rectangle, Fill, Eraser, Road, Select, Wand, Route, Town };

class Workbench : public QObject {
    Q_OBJECT
public:
    static constexpr int largestBrush = 32;

    explicit Workbench(LevelModel& levelModel) : model(levelModel), playtester(levelModel) {}

    ToolKind tool() const { return m_tool; }
    Tile tile() const { return m_tile; }
    int brushSize() const { return m_brushSize; }
    Symmetry symmetry() const { return m_symmetry; }
    /// It may be off the map.
    std::optional<Cell> hovered() const { return m_hovered; }

    /// The survey's, and those of a playtest that is not stale.
    std::vector<Problem> problems() const;

    void setTool(ToolKind tool);
    /// Also takes up the brush, if the present tool does not paint the chosen tile.
    void setTile(Tile tile);
    void setBrushSize(int size);
    void setSymmetry(Symmetry symmetry);
    void hover(std::optional<Cell> cell);

    LevelModel& model;
    Playtester playtester;

signals:
    void toolChanged();
    void changed();
    void hoverChanged();
    /// For a toast.
    void remarked(const QString& text);

private:
    ToolKind m_tool = ToolKind::Brush;
    Tile m_tile = Tile::Path;
    int m_brushSize = 1;
    Symmetry m_symmetry = Symmetry::None;
    std::optional<Cell> m_hovered;
};

} // namespace ravelin
