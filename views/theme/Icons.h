// Square icons that are drawn at the size they are shown at.
#pragma once

#include <QIcon>

namespace ravelin {

/// From resources/art/icons. It is read when first drawn, as most are in menus that stay shut.
QIcon icon(const QString& name);

/// Its memory goes when it does. An icon made of a QPixmap would leave a copy for each size in
/// QPixmapCache, where those of every wave and dialog pile up.
QIcon iconShowing(const QImage& picture);

} // namespace ravelin
