// The last picture of a menu, over what follows it. Its panels slide away and its middle fades.
#pragma once

#include "views/menus/MenuScreen.h"

namespace ravelin {

/// It lets all input through, and deletes itself when it is gone.
class Curtain : public QWidget {
    Q_OBJECT
public:
    explicit Curtain(MenuScreen& menu);

    /// Begins to open. Call it once what follows is in place.
    void open();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_picture;
    QMargins m_panels;
    QVariantAnimation m_opening;
};

} // namespace ravelin
