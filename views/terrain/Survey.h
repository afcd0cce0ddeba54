// What lies in and around a frame, on the map and off it, and where there is room for scenery.
#pragma once

#include "views/terrain/Country.h"
#include "views/terrain/Landscape.h"
#include "views/terrain/Noise.h"

namespace ravelin::terrain {

constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr bool isRoad(Tile tile) {
    return tile == Tile::Path || tile == Tile::Start || tile == Tile::End;
}

struct Landmark {
    std::string_view picture;
    QPointF centre;
};

class Survey {
public:
    /// How many cells beyond the frame the survey knows.
    static constexpr int margin = 4;

    Survey(const Landscape& landscape, const Frame& frame);

    const Landscape& landscape() const { return m_landscape; }
    const Frame& frame() const { return m_frame; }
    const Country& country() const { return countryOf(m_landscape.biome); }
    const std::vector<Landmark>& landmarks() const { return m_landmarks; }

    /// Off the map this is ground, or the water or lava that is painted there.
    Tile tile(Cell cell) const { return plot(cell).tile; }

    /// Whether no road, town, landmark or tile that matters to play has a claim on the cell.
    bool isFree(Cell cell) const { return plot(cell).isFree; }

    /// The distance to the nearest cell that is not free, up to 1.
    double roomAt(QPointF place) const;

    /// The step that leads off the map from a start on its edge; 0,0 for any other cell.
    Cell wayOut(Cell cell) const;

    /// How thickly trees would grow, from 0 to 1, at a point of a lattice with this density.
    float woodsAt(Cell point) const;
    static constexpr int woodsDensity = 2;

private:
    struct Plot {
        Tile tile = Tile::Ground;
        bool isFree = true;
    };

    const Plot& plot(Cell cell) const { return m_plots[cell - Cell{m_area.x, m_area.y}]; }
    Plot& plot(Cell cell) { return m_plots[cell - Cell{m_area.x, m_area.y}]; }

    Tile tileOrOverflow(Cell cell) const;
    void claim(CellRect cells);
    void claimAroundGates();
    void claimRoute(const QPolygonF& route);
    void placeLandmark(Cell district);
    void digPond(CellRect site, Dice& dice);

    const Landscape& m_landscape;
    Frame m_frame;
    Noise m_woods;
    CellRect m_area;
    Grid<Plot> m_plots;
    std::vector<Landmark> m_landmarks;
};

} // namespace ravelin::terrain
