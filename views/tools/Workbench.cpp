#include "views/tools/Workbench.h"

namespace ravelin {

void Workbench::setTool(ToolKind tool) {
    if (std::exchange(m_tool, tool) != tool) {
        emit toolChanged();
        emit changed();
    }
}

void Workbench::setTile(Tile tile) {
    m_tile = tile;
    setTool(m_tool <= ToolKind::Fill ? m_tool : ToolKind::Brush);
    emit changed();
}

void Workbench::setBrushSize(int size) {
    m_brushSize = std::clamp(size, 1, largestBrush);
    emit changed();
}

void Workbench::setSymmetry(Symmetry symmetry) {
    m_symmetry = symmetry;
    emit changed();
}

void Workbench::hover(std::optional<Cell> cell) {
    if (std::exchange(m_hovered, cell) != cell) {
        emit hoverChanged();
    }
}

std::vector<Problem> Workbench::problems() const {
    std::vector<Problem> all =
        model.survey() != nullptr ? model.survey()->problems : std::vector<Problem>{};
    if (playtester.report() != nullptr && !playtester.isStale() && !playtester.isRunning()) {
        all.append_range(playtester.report()->findings);
    }
    return all;
}

} // namespace ravelin
