// Draws scenery pictures onto a frame.
#pragma once

#include "views/terrain/Frame.h"

#include <QImage>
#include <QPainter>

#include <string_view>
#include <vector>

namespace ravelin::terrain {

class Stamper {
public:
    /// `image` holds the frame's pixels.
    Stamper(QImage& image, const Frame& frame);

    /// `name` is a constant that names a picture in resources/art/scenery; `centre` is in cells.
    /// Each `scale` in use costs a cached picture, so keep to a few.
    void stamp(std::string_view name, QPointF centre, double scale = 1);

private:
    struct Picture {
        std::string_view name;
        int cellPixels = 0;
        QImage image;
    };

    const QImage& picture(std::string_view name, int cellPixels);

    Frame m_frame;
    QPainter m_painter;
    /// Spares the shared cache and its lock thousands of visits when cells are tiny.
    std::vector<Picture> m_pictures;
};

} // namespace ravelin::terrain
