// The tiles to paint with, each in the game's own art.
#pragma once

#include "views/tools/Workbench.h"

#include <QListWidget>

namespace ravelin {

class TilePalette : public QListWidget {
    Q_OBJECT
public:
    TilePalette(Workbench& bench, QWidget* parent);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawPictures();

    Workbench& m_bench;
    /// What the pictures were drawn for.
    std::optional<std::pair<Biome, Mode>> m_look;
};

} // namespace ravelin
