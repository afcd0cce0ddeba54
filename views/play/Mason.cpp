#include "views/play/Mason.h"

#include <QDeadlineTimer>

namespace ravelin {

Mason::Mason(GameModel& model) : m_model(model) {
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &Mason::laySome);
    connect(&model, &GameModel::jumped, this, &Mason::stop);
}

void Mason::lay(TowerKindId kind, Cell from, Cell to) {
    routeThrough({from, to}).forEachCell([&](Cell cell) { m_waiting.push_back({kind, cell}); });
    if (!m_nextTurn.isActive()) {
        laySome();
    }
}

void Mason::stop() {
    if (!std::exchange(m_waiting, {}).empty()) {
        emit stopped();
    }
}

void Mason::laySome() {
    const QDeadlineTimer halfAFrame(std::chrono::milliseconds(8), Qt::PreciseTimer);
    while (!m_waiting.empty()) {
        const Order order = m_waiting.front();
        m_waiting.pop_front();
        if (check(m_model.game(), order) != Refusal::Occupied) {
            m_model.give(order);
        }
        if (halfAFrame.hasExpired()) {
            m_nextTurn.start();
            return;
        }
    }
}

} // namespace ravelin
