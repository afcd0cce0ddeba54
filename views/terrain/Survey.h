// What lies in and around a frame, on the map and off it, and where there is room for scenery.
#pragma once

#include "views/terrain/Country.h"
#include "views/terrain/Landscape.h"
#include "views/terrain/Noise.h"

namespace ravelin::terrain {

constexpr bool isRoad(Tile tile) {
    return tile == Tile::Path || tile == Tile::Start || tile == Tile::End;
}

/// How much of the scenery is kept off a cell.
enum class Claim : std::uint8_t {
    None,
    /// Room for a landmark or a castle: only tufts and flowers grow there.
    Glade,
    /// A road, the town or a tile that matters to play.
    Whole,
};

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
    const Noise& groves() const { return m_groves; }
    const std::vector<Landmark>& landmarks() const { return m_landmarks; }

    /// Off the map this is ground, or the water of a pond or of a river that runs on.
    Tile tile(Cell cell) const { return plot(cell).tile; }

    bool isFree(Cell cell) const { return plot(cell).claim != Claim::Whole; }

    /// The distance to the nearest cell with a claim as strong as `weakest`, up to 1.
    double roomAt(QPointF place, Claim weakest = Claim::Glade) const;

    /// The step that leads off the map from a start on its edge; 0,0 for any other cell.
    Cell wayOut(Cell cell) const;

    /// How thickly trees would grow, from 0 to 1, at a point of a lattice of `woodsDensity`.
    float woodsAt(Cell point) const;
    static constexpr int woodsDensity = 2;

private:
    struct Plot {
        Tile tile = Tile::Ground;
        Claim claim = Claim::None;
    };

    const Plot& plot(Cell cell) const { return m_plots[cell - Cell{m_area.x, m_area.y}]; }
    Plot& plot(Cell cell) { return m_plots[cell - Cell{m_area.x, m_area.y}]; }

    Tile tileOrOverflow(Cell cell) const;
    void stake(CellRect cells, Claim claim);
    void claimAroundGates();
    void claimRoute(const QPolygonF& route);
    void placeLandmark(Cell district);
    bool isVacant(CellRect site) const;
    void digPond(CellRect site, Dice& dice);

    const Landscape& m_landscape;
    Frame m_frame;
    Noise m_woods;
    Noise m_groves;
    CellRect m_area;
    Grid<Plot> m_plots;
    std::vector<Landmark> m_landmarks;
};

} // namespace ravelin::terrain
