// Compares pictures that should be alike, but need not be equal.
#pragma once

#include <QImage>

#include <algorithm>

namespace ravelin {

/// The most that any channel of any pixel differs, from 0 to 255. `other` has the width and format
/// of `image`; if it is taller, the rows below are passed over.
inline int widestGap(const QImage& image, const QImage& other) {
    int widest = 0;
    for (qsizetype index = 0; index < image.sizeInBytes(); ++index) {
        widest = std::max(widest, std::abs(image.constBits()[index] - other.constBits()[index]));
    }
    return widest;
}

} // namespace ravelin
