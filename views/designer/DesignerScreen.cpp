#include "views/designer/DesignerScreen.h"

#include "model/workshop/HeadStart.h"
#include "model/workshop/Shaping.h"
#include "views/designer/DesignBoard.h"
#include "views/menus/Notice.h"
#include "views/play/PlayScreen.h"
#include "views/theme/WaitNote.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QRandomGenerator>
#include <QStackedLayout>

namespace ravelin {

DesignerScreen::DesignerScreen(const Profile& profile, const Preferences& preferences,
                               QWidget* parent)
    : QWidget(parent),
      m_preferences(preferences),
      m_model(levelFromTemplate(Template::Empty, 16, 8)),
      m_document(m_model, profile),
      m_bench(m_model),
      m_selection(m_model),
      m_pages(new QStackedLayout(this)),
      m_editor(new Editor(m_bench, m_selection, m_document, profile, this)) {
    // In game mode, the key that would save leads back to editing.
    m_preferences.keys.bind(Command::QuickSave, Qt::Key_F5);
    m_pages->addWidget(m_editor);
    setFocusProxy(m_editor);
    connect(m_editor, &Editor::playRequested, this, &DesignerScreen::enterGameMode);
    connect(m_editor, &Editor::watchRequested, this, [this] {
        showGame(WaitNote(window()).await([this] { return m_bench.playtester.proof(); }));
    });
}

DesignerScreen::~DesignerScreen() {
    // The widgets refer to the members, and so have to go first.
    delete m_editor;
}

void DesignerScreen::enterGameMode(int wave) {
    m_editor->board().tools().finish();
    const auto scenario = WaitNote(window()).await([this] { return m_model.scenario(); });
    if (!Notice::attempt(window(), tr("This level cannot be played yet"), [&] {
             scenario->requirePlayable();
         }).isEmpty()) {
        return;
    }
    showGame(Timeline(matchFromWave(scenario, QRandomGenerator::global()->generate(), wave)));
}

void DesignerScreen::showGame(Timeline timeline) {
    auto* play = new PlayScreen(std::move(timeline), PlayScreen::Opening::AtOnce, m_preferences);
    auto* menu = play->findChild<QPushButton*>("menu");
    menu->setText(tr("Edit (F5)"));
    menu->setToolTip(plainTip(tr("Back to the designer")));
    connect(play, &PlayScreen::menuRequested, this, &DesignerScreen::leaveGameMode);
    connect(play, &PlayScreen::quickSaveRequested, this, &DesignerScreen::leaveGameMode);
    connect(play, &PlayScreen::ended, play, [play] {
        const State& state = play->model().state();
        play->say(state.outcome == Outcome::Won
                      ? tr("Won, with lives left: %1. F5 goes back to editing.")
                            .arg(state.camps.player.lives.value)
                      : tr("Lost in wave %1. F5 goes back to editing.").arg(state.wavesStarted));
    });
    m_gamePage = play;
    m_pages->addWidget(play);
    m_pages->setCurrentWidget(play);
    play->setFocus();
}

void DesignerScreen::leaveGameMode() {
    if (m_gamePage) {
        m_pages->setCurrentWidget(m_editor);
        m_gamePage->deleteLater();
        m_gamePage.clear();
        m_editor->setFocus();
    }
}

} // namespace ravelin
