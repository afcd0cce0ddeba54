// Every screen and sheet of the program: how to get there, and how to know it.
#pragma once

#include "tests/monkey/Hands.h"

namespace ravelin {

struct Screen {
    using Step = std::function<void(Desktop&, Hands&)>;

    QString name;
    /// It is in front when all of these are among the desktop's signs.
    QSet<QString> signs;
    /// From the main menu.
    std::vector<Step> way;
};

std::vector<Screen> everyScreen();

} // namespace ravelin
