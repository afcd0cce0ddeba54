// The designer's menus, tool strip, docks and status bar, around the map and the array.
#pragma once

#include "model/live/LevelDocument.h"
#include "views/menus/HelpSheet.h"
#include "views/tools/Selection.h"
#include "views/tools/Workbench.h"

#include <QMainWindow>

class QLabel;
class QTabWidget;

namespace ravelin {

class ArrayView;
class DesignBoard;
class EditMenu;
class FileMenu;
class PlaytestPanel;
class ToolStrip;

class Editor : public QMainWindow {
    Q_OBJECT
public:
    Editor(Workbench& bench, Selection& selection, LevelDocument& document, const Profile& profile,
           QWidget* parent);

    DesignBoard& board() { return *m_board; }
    FileMenu& files() { return *m_files; }
    EditMenu& edits() { return *m_edits; }

signals:
    /// From 1.
    void playRequested(int wave);
    /// Of the playtest's best win.
    void watchRequested();
    void helpRequested(ravelin::HelpSheet::Page page);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QMenu* newOverlayMenu();
    void addViewCommands(QMenu* menu);
    void addPlayControls(QMenu* menu, ToolStrip* strip);
    void addDocks(QMenu* menu);
    void addStatusBar();
    QString summary() const;

    Workbench& m_bench;
    DesignBoard* m_board;
    ArrayView* m_array;
    QTabWidget* m_tabs;
    FileMenu* m_files;
    EditMenu* m_edits;
    PlaytestPanel* m_playtest = nullptr;
};

} // namespace ravelin
