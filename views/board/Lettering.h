// Short outlined texts, put together from stamps of single characters.
#pragma once

#include "views/board/Canvas.h"

namespace ravelin {

class Lettering {
public:
    /// The height of the font, in pixels.
    void setSize(int size);
    void draw(const Canvas& canvas, const QString& text, const QColor& colour, QPoint centre,
              int opacity = Stamp::opaque);

private:
    struct Glyph {
        Stamp outline;
        Stamp face;
        int advance;
    };

    const Glyph& glyphOf(char32_t character, QRgb colour);

    int m_size = 0;
    std::map<std::pair<char32_t, QRgb>, Glyph> m_glyphs;
};

} // namespace ravelin
