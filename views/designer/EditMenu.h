// The designer's Edit menu: the history, and the clipboard for the map and for the array.
#pragma once

#include "model/live/Profile.h"
#include "views/tools/Selection.h"
#include "views/tools/Workbench.h"

#include <QMenu>

namespace ravelin {

class ArrayView;
class FileMenu;

class EditMenu : public QMenu {
    Q_OBJECT
public:
    /// While `array` shows, the commands act on its selection.
    EditMenu(QWidget* screen, Workbench& bench, Selection& selection, ArrayView& array,
             FileMenu& files, Profile profile);

    /// Paints a map, or imports waves. `holes` marks the cells that were not selected, if it is
    /// ours.
    void pasteText(const QString& text, const QByteArray& holes = {});

private:
    /// False, with a remark, if nothing is selected.
    bool takeSelection();
    void copy(bool asSourceCode);
    void paste();
    void place(const TileGrid& tiles);
    void transform(const QString& text, Clip (Clip::*how)() const);
    void showInArray();

    QWidget* m_screen;
    Workbench& m_bench;
    Selection& m_selection;
    ArrayView& m_array;
    FileMenu& m_files;
    Profile m_profile;
};

} // namespace ravelin
