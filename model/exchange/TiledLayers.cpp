#include "model/exchange/TiledLayers.h"

#include "model/base/Message.h"
#include "model/exchange/TiledTree.h"
#include "model/map/TileRows.h"

#include <QRect>

namespace ravelin::tiled {
namespace {

/// A small file can hold a great many large layers that are nearly empty.
constexpr std::int64_t mostCellsInAllLayers = std::int64_t{64} * limits::mapSide * limits::mapSide;

/// A layer of a finite map, or a chunk of an infinite one.
struct Sheet {
    const Node* layer;
    const Node* holder;
    QRect cells;

    std::vector<Gid> gids() const {
        return decodeGids(*layer, *holder,
                          static_cast<std::size_t>(cells.width()) * cells.height());
    }

    void forEachPainted(auto&& visit) const {
        const std::vector<Gid> all = gids();
        const Gid* gid = all.data();
        CellRect{cells.x(), cells.y(), cells.width(), cells.height()}.forEach([&](Cell cell) {
            if (*gid != 0) {
                visit(cell, *gid);
            }
            ++gid;
        });
    }
};

class Flattener {
public:
    explicit Flattener(const Node& map) : m_map(map) {
        m_result.tileSize = {numberOf(map, "tilewidth"), numberOf(map, "tileheight")};
        if (m_result.tileSize.x() < 1 || m_result.tileSize.y() < 1) {
            throw FileError(Message::tr("the map has no tile size"), map.line());
        }
    }

    Flattened run() {
        const bool isInfinite = isTrue(m_map["infinite"], false);
        const QRect stated = isInfinite ? QRect() : QRect(QPoint(), sizeOf(m_map));
        gather(m_map, {});
        const QRect bounds = isInfinite ? paintedBounds() : stated;
        m_result.gids = {bounds.width(), bounds.height()};
        for (const Sheet& sheet : m_sheets) {
            paint(sheet, bounds.topLeft());
        }
        for (PlacedObject& placed : m_result.objects) {
            placed.offset -=
                QPointF(bounds.x() * m_result.tileSize.x(), bounds.y() * m_result.tileSize.y());
        }
        return std::move(m_result);
    }

private:
    static QSize sizeOf(const Node& node) {
        requireMapSize(wholeOf(node, "width"), wholeOf(node, "height"), node.line());
        return {static_cast<int>(wholeOf(node, "width")),
                static_cast<int>(wholeOf(node, "height"))};
    }

    void gather(const Node& parent, QPointF parentOffset) {
        for (const Node& layer : listOf(parent["layers"])) {
            if (!isTrue(layer["visible"], true)) {
                continue;
            }
            const QPointF offset =
                parentOffset + QPointF(numberOf(layer, "offsetx"), numberOf(layer, "offsety"));
            if (textOf(layer["type"]) == u"tilelayer") {
                gatherTiles(layer, offset);
            }
            for (const Node& object : listOf(layer["objects"])) {
                m_result.objects.push_back({&object, offset});
            }
            gather(layer, offset);
        }
    }

    void gatherTiles(const Node& layer, QPointF offset) {
        const QPointF shift(offset.x() / m_result.tileSize.x(), offset.y() / m_result.tileSize.y());
        const auto add = [&](const Node& holder) {
            const QPointF corner = shift + QPointF(numberOf(holder, "x"), numberOf(holder, "y"));
            if (corner.manhattanLength() > limits::amount) {
                throw FileError(Message::tr("this layer lies too far from the map"), holder.line());
            }
            m_sheets.push_back({&layer, &holder, {corner.toPoint(), sizeOf(holder)}});
            m_cells += std::int64_t{m_sheets.back().cells.width()} * m_sheets.back().cells.height();
            if (m_cells > mostCellsInAllLayers) {
                throw FileError(Message::tr("past the limit of %1 cells in all layers")
                                    .arg(mostCellsInAllLayers),
                                holder.line());
            }
        };
        if (isTrue(m_map["infinite"], false)) {
            std::ranges::for_each(listOf(layer["chunks"]), add);
        } else {
            add(layer);
        }
        if (shift != QPointF(std::round(shift.x()), std::round(shift.y()))) {
            m_result.warnings.push_back(
                {layer.line(), Message::tr("this layer's offset is rounded to whole tiles")});
        }
        m_result.line = m_result.line > 0 ? m_result.line : layer.line();
    }

    QRect paintedBounds() const {
        QPoint least(std::numeric_limits<int>::max(), std::numeric_limits<int>::max());
        QPoint most = -least;
        for (const Sheet& sheet : m_sheets) {
            sheet.forEachPainted([&](Cell cell, Gid /*gid*/) {
                least = {std::min(least.x(), cell.x), std::min(least.y(), cell.y)};
                most = {std::max(most.x(), cell.x), std::max(most.y(), cell.y)};
            });
        }
        requireMapSize(std::int64_t{most.x()} - least.x() + 1,
                       std::int64_t{most.y()} - least.y() + 1, m_map.line());
        return {least, most};
    }

    void paint(const Sheet& sheet, QPoint corner) {
        bool spills = false;
        sheet.forEachPainted([&](Cell cell, Gid gid) {
            const Cell place = cell - Cell{corner.x(), corner.y()};
            if (m_result.gids.contains(place)) {
                m_result.gids[place] = gid;
            } else {
                spills = true;
            }
        });
        if (spills) {
            m_result.warnings.push_back(
                {sheet.layer->line(),
                 Message::tr("tiles of this layer lie off the map, and are left out")});
        }
    }

    const Node& m_map;
    Flattened m_result;
    std::vector<Sheet> m_sheets;
    std::int64_t m_cells = 0;
};

} // namespace

Flattened flatten(const Node& map) {
    return Flattener(map).run();
}

} // namespace ravelin::tiled
