// What F1 shows: the basics, the keys, and what the program is made of.
#pragma once

#include "views/menus/Sheet.h"
#include "views/settings/KeyMap.h"

namespace ravelin {

class HelpSheet : public Sheet {
    Q_OBJECT
public:
    enum class Page { Basics, Keys, Designer, About };

    HelpSheet(QWidget* window, const KeyMap& keys, Page first);

private:
    static void fillBasics(QWidget* page, const KeyMap& keys);
    static void fillKeys(QWidget* page, const KeyMap& keys);
    static void fillDesigner(QWidget* page);
    static void fillAbout(QWidget* page);
};

} // namespace ravelin
