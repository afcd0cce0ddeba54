// Paints chunks of terrain on threads of its own, so that no frame has to wait for them.
#pragma once

#include "views/terrain/Landscape.h"

#include <QDeadlineTimer>
#include <QImage>
#include <QMutex>
#include <QThreadPool>
#include <QWaitCondition>

#include <memory>

namespace ravelin {

/// One square of the terrain at one zoom.
struct ChunkKey {
    static constexpr int shift = 8;
    static constexpr int side = 1 << shift;

    int cellPixels;
    QPoint chunk;

    QRect pixels() const { return {chunk * side, QSize(side, side)}; }
    bool operator==(const ChunkKey&) const = default;
    friend std::size_t qHash(const ChunkKey& key, std::size_t seed) {
        return qHashMulti(seed, key.cellPixels, key.chunk.x(), key.chunk.y());
    }
};

class Easel {
public:
    struct Painting {
        ChunkKey key;
        /// What it shows, which may since have been edited.
        std::shared_ptr<const Landscape> landscape;
        QImage image;
    };

    ~Easel();

    /// These replace the chunks that were ordered before and have not been begun.
    void order(std::shared_ptr<const Landscape> landscape, QList<ChunkKey> keys, int mostWorkers);
    /// What has been painted, once that is all or the deadline has come.
    std::vector<Painting> collect(QDeadlineTimer deadline);

private:
    void work();

    QMutex m_mutex;
    QWaitCondition m_workerLeft;
    std::shared_ptr<const Landscape> m_landscape;
    QList<ChunkKey> m_ordered;
    /// Begun, and not yet collected.
    QList<ChunkKey> m_begun;
    std::vector<Painting> m_painted;
    int m_workers = 0;
    QThreadPool m_threads;
};

} // namespace ravelin
