// A bot's game of a level, playing by itself behind the main menu.
#pragma once

#include "model/live/GameLoop.h"
#include "views/board/BoardView.h"

#include <QFutureWatcher>

namespace ravelin {

/// It rests while the application is in the background, and with reduced motion.
class Showcase : public QWidget {
    Q_OBJECT
public:
    /// The game is played on another thread, once the widget has been painted.
    Showcase(Level level, const PictureOptions& options);
    ~Showcase() override;

    void setOptions(const PictureOptions& options);
    void setHeld(bool isHeld);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Show {
        explicit Show(Timeline timeline);

        GameModel model;
        GameLoop loop;
        BoardScene scene;
        BoardView view;
    };

    void begin();
    void holdIfUnseen();

    Level m_level;
    PictureOptions m_options;
    bool m_isHeld = false;
    bool m_hasBegun = false;
    QFutureWatcher<Timeline> m_rehearsal;
    std::unique_ptr<Show> m_show;
};

} // namespace ravelin
