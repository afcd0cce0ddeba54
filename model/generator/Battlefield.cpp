#include "model/generator/Battlefield.h"

#include "model/generator/Landscape.h"

namespace ravelin {
namespace {

constexpr int castleColumn = 2;
constexpr int roomyWidth = 16;
constexpr int roomyHeight = 12;
constexpr int widestSwerve = 2;

/// Each is painted twice, once for each side.
constexpr std::array<Feature, 4> battlefieldFeatures{{{Tile::Water, 330, 3, 6},
                                                      {Tile::Mud, 300, 3, 6},
                                                      {Tile::Rock, 110, 1, 3},
                                                      {Tile::Forest, 330, 1, 3}}};

/// Paints the player's side. Every stroke is repeated on the other, which makes the map fair.
class Battlefield {
public:
    Battlefield(Level& level, Random& random)
        : m_level(level),
          m_random(random),
          m_map(level.tiles.bounds()),
          m_symmetry(oneIn(2, random) ? Symmetry::LeftRight : Symmetry::HalfTurn),
          m_gateColumn(m_map.width < roomyWidth ? castleColumn + 1 : castleColumn + 2),
          m_wing(m_map.height < roomyHeight ? 2 : random.between(3, 4)) {
        const int drift = std::min((m_map.height - 1) / 2 - m_wing - 1, widestSwerve);
        m_castle = {castleColumn, (m_map.height - 1) / 2 + random.between(-drift, drift)};
    }

    void lay() {
        put(cellsOf(m_map), Tile::Field);
        layShore();
        layWalls();
        layRoad();
        put({m_castle}, Tile::End);
        layFeatures();
        fillPockets(m_level, Tile::Ground);
    }

private:
    void put(const Cells& cells, Tile tile) { paint(m_level, cells, tile, m_symmetry); }

    CellRect walls() const {
        return rectBetween({1, m_castle.y - m_wing}, {m_gateColumn, m_castle.y + m_wing});
    }

    void layShore() {
        Cells shore = raggedEdgeOf(m_map, m_map.height < roomyHeight ? 1 : 3, m_random);
        std::erase_if(shore, [&](Cell cell) { return cell.x > m_map.width / 2; });
        put(shore, Tile::Lava);
        put(cellsOf(walls().grown(1)), Tile::Field);
        put(outlineOf(m_map), Tile::Lava);
    }

    void layWalls() {
        put(outlineOf(walls()), Tile::Wall);
        const int opening = std::max(m_wing - 2, 1);
        const Cell gate{m_gateColumn, m_castle.y};
        put(lineBetween(gate - Cell{0, opening}, gate + Cell{0, opening}), Tile::Field);
        for (const int side : {-1, 1}) {
            put({{m_gateColumn - 1, m_castle.y + side * (m_wing - 1)}}, Tile::Buildable);
        }
    }

    /// It swerves every few cells, and meets its image in the middle.
    void layRoad() {
        const int middleRow = (m_map.height - 1) / 2;
        const int swerve = std::min(middleRow - 2, widestSwerve);
        const int lastColumn = (m_map.width - 1) / 2;
        Cell cell = m_castle;
        // With no middle column to cross over in, the road and its image would run side by side.
        const bool endsOnMiddleRow = m_symmetry == Symmetry::HalfTurn && m_map.width % 2 == 0;
        for (int x = m_gateColumn + 2; x < lastColumn - 1;) {
            Cell next{x, cell.y};
            while (next.y == cell.y) {
                next.y = middleRow + m_random.between(-swerve, swerve);
            }
            x += m_random.between(2, 4);
            if (endsOnMiddleRow && x >= lastColumn - 1) {
                next.y = middleRow;
            }
            put(elbowBetween(cell, next, true), Tile::Path);
            cell = next;
        }
        const Cell last{lastColumn, cell.y};
        put(lineBetween(cell, last), Tile::Path);
        put(elbowBetween(last, imagesOf(last, m_symmetry, m_map).back(), false), Tile::Path);
    }

    void layFeatures() {
        const auto isOpen = [&](Cell cell) {
            return cell.x > m_gateColumn + 1 && cell.x <= m_map.width / 2 &&
                   m_level.tiles[cell] == Tile::Field;
        };
        for (const Feature& feature : battlefieldFeatures) {
            scatter(m_level, feature, isOpen, m_random, m_symmetry);
        }
    }

    Level& m_level;
    Random& m_random;
    CellRect m_map;
    Symmetry m_symmetry;
    int m_gateColumn;
    /// How far the walls reach above and below the castle.
    int m_wing;
    Cell m_castle;
};

} // namespace

void layBattlefield(Level& level, Random& random) {
    level.mode = Mode::Siege;
    Battlefield(level, random).lay();
}

} // namespace ravelin
