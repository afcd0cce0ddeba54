// For as long as it lives, no file can grow past a size, as under `ulimit -f`.
#pragma once

#include "model/storage/Safekeeping.h"

#include <sys/resource.h>

namespace ravelin {

class FileSizeLimit {
public:
    explicit FileSizeLimit(qint64 bytes) {
        surviveFileSizeLimit();
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    rlimit m_before{};
};

} // namespace ravelin
