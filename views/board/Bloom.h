// Lets what is brightest in a frame spill over its edges: a small bright layer, blurred and added.
#pragma once

#include "views/board/Raster.h"

#include <array>
#include <vector>

namespace ravelin {

/// Something brighter than a pixel can be, such as a flash.
struct Light {
    QPoint centre;
    int radius = 0;
    QRgb colour = 0;
    /// From 0 to 1.
    double strength = 1;
};

class Bloom {
public:
    struct Recipe {
        /// The layer has one texel for a square of pixels whose side is 2 to this power.
        int coarseness = 3;
        /// About half of how far light spills, in texels. It is 2 or 4.
        int spread = 4;
        /// Only a channel above this level glows.
        int threshold = 230;
        /// The glow of a channel at its fullest, out of 255.
        int strength = 80;
    };

    /// Works out the glow of a frame.
    void prepare(const Raster& frame, const Recipe& recipe, const std::vector<Light>& lights);

    /// Adds the glow to rows of the frame, one after another. Each thread needs one of its own.
    class Brush {
    public:
        Brush(const Bloom& bloom, int firstRow);
        void addTo(QRgb* row, int y);

    private:
        void stretch(int y, std::vector<QRgb>& row);
        void moveDownTo(int y);

        const Bloom& m_bloom;
        /// The layer's row above the frame's row in hand, the mean, and the row below, at full
        /// width.
        std::array<std::vector<QRgb>, 3> m_rows;
        std::vector<QRgb> m_spareRow;
    };

private:
    /// Four channels of 16 bits, in sixteenths of a level.
    using Texel = std::uint64_t;

    std::ptrdiff_t indexOf(int x, int y) const;
    void gather(const Raster& frame);
    void splash(const Light& light);
    void blur();

    Recipe m_recipe;
    int m_frameWidth = 0;
    QSize m_size;
    /// Each has a margin, so that blurring needs no care at the edges.
    std::vector<Texel> m_halo;
    std::vector<Texel> m_core;
    std::vector<Texel> m_spare;
};

} // namespace ravelin
