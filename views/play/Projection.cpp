#include "views/play/Projection.h"

namespace ravelin {

void project(GameLoop& loop, BoardScene& scene, BoardView& view) {
    QObject::connect(&loop, &GameLoop::frame, &view, [&](double seconds) {
        Stage& stage = scene.stage();
        stage.time += loop.isTicking() ? seconds : 0;
        stage.blend = loop.blend();
        // Decoration keeps up with a fast game only so far, or nobody could follow it.
        if (scene.animate(seconds * (loop.isTicking() ? std::min(loop.speed(), 2) : 1))) {
            loop.requestFrame();
        }
        view.viewport()->update();
    });
}

} // namespace ravelin
