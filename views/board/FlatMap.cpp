#include "views/board/FlatMap.h"

#include <numeric>
#include <span>

namespace ravelin {
namespace {

/// Red, green and blue side by side, each with room for the sum of thousands.
using ColourSum = std::uint64_t;
constexpr unsigned bitsEachSum = 21;

ColourSum sumOf(QRgb colour) {
    return (ColourSum{colour >> 16U & 0xffU} << bitsEachSum | (colour >> 8U & 0xffU))
               << bitsEachSum |
           (colour & 0xffU);
}

QRgb meanColourOf(ColourSum sum, int count) {
    const float share = 1.F / static_cast<float>(count);
    const auto channel = [&](unsigned place) {
        const auto total = static_cast<int>((sum >> place * bitsEachSum) % (1U << bitsEachSum));
        return qRound(static_cast<float>(total) * share);
    };
    return qRgb(channel(2), channel(1), channel(0));
}

/// The first cell of each of so many even parts of a side, and then its end.
std::vector<int> partsOf(int cells, int parts) {
    std::vector<int> firsts(parts + 1);
    for (int part = 0; part <= parts; ++part) {
        firsts[part] = part * cells / parts;
    }
    return firsts;
}

} // namespace

QColor colourOf(Tile tile, Biome biome) {
    // One for each biome.
    const auto local = [biome](std::array<QRgb, 4> colours) {
        return colours[std::to_underlying(biome)];
    };
    const QRgb ground = local({0x6aa350, 0xd2a86c, 0xb2c6db, 0x463f47});
    const QRgb road = local({0xd3b47c, 0xa9774f, 0x9c928a, 0x9d8268});
    const QRgb field = local({0x9bcb70, 0xe8d5a6, 0xe0eaf2, 0x776e6e});
    const QRgb forest = local({0x2c6a3c, 0x7d7f45, 0x5f8592, 0x2b262f});
    const std::array<QRgb, 13> colours{ground,   0,      road,     0xc9cbc0, 0x3de08a,
                                       0xf0557a, field,  0x6e5034, 0x3f97c6, 0xe4522a,
                                       0x7d8490, forest, 0xaab4c4};
    return colours[std::to_underlying(tile)];
}

QImage flatPicture(const TileGrid& tiles, QSize most, Biome biome) {
    // A pixel stands for no more cells than a sum has room for.
    constexpr int widestPart = 64;
    const QSize cells(tiles.width(), tiles.height());
    QImage picture(most.expandedTo(cells / widestPart + QSize(1, 1)).boundedTo(cells),
                   QImage::Format_RGB32);
    std::array<ColourSum, 256> colours{};
    for (const Tile tile : allTiles) {
        colours[std::to_underlying(tile)] = sumOf(colourOf(tile, biome).rgb());
    }
    const std::vector<int> columns = partsOf(cells.width(), picture.width());
    const std::vector<int> rows = partsOf(cells.height(), picture.height());
    std::vector<ColourSum> sums(cells.width());
    for (int y = 0; y < picture.height(); ++y) {
        std::ranges::fill(sums, 0);
        for (int row = rows[y]; row < rows[y + 1]; ++row) {
            std::ranges::transform(
                sums, std::span(&tiles[{0, row}], sums.size()), sums.begin(),
                [&](ColourSum sum, Tile tile) { return sum + colours[std::to_underlying(tile)]; });
        }
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            pixels[x] = meanColourOf(std::accumulate(sums.begin() + columns[x],
                                                     sums.begin() + columns[x + 1], ColourSum{}),
                                     (columns[x + 1] - columns[x]) * (rows[y + 1] - rows[y]));
        }
    }
    return picture;
}

} // namespace ravelin
