// The one look of every window, panel and dialog.
#pragma once

#include <QColor>
#include <QFont>

class QApplication;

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

QColor faded(QColor colour, double opacity);
QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// Sets the style, palette, font and style sheet, and the wording of plurals.
void apply(QApplication& application);

} // namespace ravelin::theme
