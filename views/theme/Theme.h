// The one look of every window, panel and dialog.
#pragma once

#include <QColor>
#include <QFont>
#include <QSize>

namespace ravelin::theme {

constexpr QColor bars(0x16, 0x1c, 0x28);
constexpr QColor panels(0x1c, 0x24, 0x33);
constexpr QColor cards(0x25, 0x2f, 0x41);
constexpr QColor raised(0x30, 0x3c, 0x53);
constexpr QColor edges(0x41, 0x50, 0x6b);
constexpr QColor outline(0x1b, 0x22, 0x30);
constexpr QColor text(0xe9, 0xee, 0xf5);
constexpr QColor quiet(0x9a, 0xa8, 0xbd);
constexpr QColor action(0xff, 0xc2, 0x47);
constexpr QColor money(0xff, 0xd8, 0x4d);
constexpr QColor good(0x8f, 0xdc, 0x7c);
constexpr QColor bad(0xff, 0x8a, 0x7a);
constexpr QColor lives(0xf0, 0x55, 0x7a);
constexpr QColor ally(0x6c, 0xb0, 0xf5);

constexpr int cornerRadius = 9;

/// What the user may choose about it.
struct Appearance {
    int scalePercent = 100;
    bool isColourBlind = false;
    bool hasReducedMotion = false;

    bool operator==(const Appearance&) const = default;
};

/// Sets the style, palette, font and style sheet. Widgets take their fixed sizes when they are
/// made, so those that exist have to be made again after a change of scale.
void apply(const Appearance& appearance = {});

/// A length in the interface, at its scale.
int px(int length);
QSize px(QSize size);
bool hasMotion();
/// How long a movement of the interface takes: no time at all with reduced motion.
int motionMillis(int usual);
/// `good` or `bad`, or their colour-blind counterparts.
QColor verdict(bool isGood);

QColor faded(QColor colour, double opacity);
/// For the interface, at its scale.
QFont font(int pixels, QFont::Weight weight = QFont::Normal);
/// For the board, where sizes follow the zoom instead.
QFont unscaledFont(int pixels, QFont::Weight weight);

} // namespace ravelin::theme
