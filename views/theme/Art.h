// The pictures made from resources/art, by name, such as "towers/rapid-1". Safe on any thread.
#pragma once

#include <QImage>
#include <QString>

namespace ravelin::art {

bool exists(const QString& name);

/// The picture, premultiplied, at the scale where one map cell is `cellPixels` wide. Its pivot is
/// its centre. Recently used sizes are cached.
QImage picture(const QString& name, int cellPixels);

} // namespace ravelin::art
