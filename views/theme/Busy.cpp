#include "views/theme/Busy.h"

#include "model/storage/SaveFile.h"

#include <QFileInfo>

namespace ravelin {

Busy::Busy(QWidget* window, bool isLarge) {
    if (isLarge && window->isVisible()) {
        m_note = std::make_unique<Toast>(window);
        m_note->say(tr("One moment…"));
        m_note->repaint();
    }
}

bool Busy::isLarge(const QString& path) {
    // A packed map of millions of cells can be a small file.
    constexpr qint64 largeMap = 16 << 10;
    constexpr qint64 largeGame = 1 << 20;
    return QFileInfo(path).size() > (isGamePath(path) ? largeGame : largeMap);
}

} // namespace ravelin
