#include "model/base/Excess.h"

#include "model/base/FileError.h"
#include "model/base/Limits.h"
#include "model/base/Message.h"

namespace ravelin {

void requireNestingWithinLimit(int depth, int line) {
    if (depth > limits::nesting) {
        throw FileError(Message::tr("nested past the limit of %1").arg(limits::nesting), line);
    }
}

void requireValuesWithinLimit(std::int64_t count, int line) {
    if (count > limits::values) {
        throw FileError(Message::tr("past the limit of %1 values in one file").arg(limits::values),
                        line);
    }
}

} // namespace ravelin
