#include "model/base/NodeWriter.h"

namespace ravelin {

double shortestDecimal(Fixed value) {
    // Five decimal places always tell two values apart, so the loop ends there.
    for (double scale = 1;; scale *= 10) {
        const double rounded = std::round(value.toDouble() * scale) / scale;
        if (Fixed::nearest(rounded) == value) {
            return rounded;
        }
    }
}

} // namespace ravelin
