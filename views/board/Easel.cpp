#include "views/board/Easel.h"

#include "views/terrain/TerrainPainter.h"

namespace ravelin {

Easel::~Easel() {
    order({}, {}, 0);
    m_threads.waitForDone();
}

void Easel::order(std::shared_ptr<const Landscape> landscape, QList<ChunkKey> keys,
                  int mostWorkers) {
    const QMutexLocker lock(&m_mutex);
    keys.removeIf([&](const ChunkKey& key) { return m_begun.contains(key); });
    m_landscape = std::move(landscape);
    m_ordered = std::move(keys);
    while (m_workers < std::min<qsizetype>(mostWorkers, m_ordered.size())) {
        ++m_workers;
        m_threads.start([this] { work(); });
    }
}

void Easel::work() {
    QMutexLocker lock(&m_mutex);
    while (!m_ordered.isEmpty()) {
        Painting painting{m_ordered.takeFirst(), m_landscape, {}};
        m_begun << painting.key;
        lock.unlock();
        painting.image =
            paintTerrain(*painting.landscape, painting.key.pixels(), painting.key.cellPixels);
        lock.relock();
        m_painted.push_back(std::move(painting));
    }
    --m_workers;
    m_workerLeft.wakeAll();
}

std::vector<Easel::Painting> Easel::collect(QDeadlineTimer deadline) {
    const QMutexLocker lock(&m_mutex);
    while (m_workers > 0 && !deadline.hasExpired()) {
        m_workerLeft.wait(&m_mutex, deadline);
    }
    for (const Painting& painting : m_painted) {
        m_begun.removeOne(painting.key);
    }
    return std::exchange(m_painted, {});
}

} // namespace ravelin
