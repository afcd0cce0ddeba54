// The map designer: an editor, and in its place the game while the level is being tried.
#pragma once

#include "views/designer/Editor.h"
#include "views/settings/Preferences.h"

#include <QPointer>

class QStackedLayout;

namespace ravelin {

class DesignerScreen : public QWidget {
    Q_OBJECT
public:
    /// Giving it its parent here saves styling all its widgets a second time.
    explicit DesignerScreen(const Profile& profile, const Preferences& preferences = {},
                            QWidget* parent = nullptr);
    ~DesignerScreen() override;

    LevelModel& model() { return m_model; }
    LevelDocument& document() { return m_document; }
    Editor& editor() { return *m_editor; }

    void leaveGameMode();

private:
    void enterGameMode(int wave);
    void showGame(Timeline timeline);

    /// For game mode.
    Preferences m_preferences;
    LevelModel m_model;
    LevelDocument m_document;
    Workbench m_bench;
    Selection m_selection;
    QStackedLayout* m_pages;
    Editor* m_editor;
    QPointer<QWidget> m_gamePage;
};

} // namespace ravelin
