// A frame's bare pixels, and what the loops over them have in common.
#pragma once

#include <QImage>

#include <cstdint>

/// Compiles a loop for three widths of vector. The loader picks the widest that the processor has.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define RAVELIN_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#else
#define RAVELIN_VECTORISED
#endif

namespace ravelin {

/// Part of a larger number, such as half a pixel. Every vector unit can multiply these.
using Word [[gnu::may_alias]] = std::uint16_t;

inline uchar* bytesOf(QRgb* pixels) {
    return reinterpret_cast<uchar*>(pixels);
}

/// One instruction for a whole vector.
constexpr uchar halfwayBetween(uchar one, uchar other) {
    return (one + other + 1) / 2;
}

constexpr QRgb meanOf(QRgb one, QRgb other) {
    return (one & other) + (((one ^ other) & 0xfefefefeU) >> 1U);
}

/// A view of an opaque 32-bit image.
struct Raster {
    QRgb* pixels = nullptr;
    int width = 0;
    int height = 0;
    /// From one row to the next, in pixels.
    std::ptrdiff_t stride = 0;

    static Raster of(QImage& image) {
        return {reinterpret_cast<QRgb*>(image.bits()), image.width(), image.height(),
                image.bytesPerLine() / qsizetype{sizeof(QRgb)}};
    }

    QRgb* row(int y) const { return pixels + y * stride; }
};

} // namespace ravelin
