#include "app/window/MainWindow.h"

#include "model/live/Titles.h"
#include "model/storage/LevelFile.h"
#include "views/menus/MainMenu.h"
#include "views/menus/PauseMenu.h"
#include "views/menus/ResultScreen.h"
#include "views/menus/SaveList.h"
#include "views/menus/SaveSheets.h"

#include <QBuffer>
#include <QCloseEvent>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QScreen>
#include <QVBoxLayout>

namespace ravelin {

MainWindow::MainWindow(const QString& profile) : m_saves(QDir(profile).filePath("saves")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(QSize(1024, 540).boundedTo(screen()->availableSize()));
    resize(QSize(1600, 900).boundedTo(screen()->availableSize() * 0.94));
}

void MainWindow::setScreen(QWidget* screen) {
    if (m_screen) {
        // One of its own buttons or keys may be what is replacing it.
        m_screen->hide();
        m_screen->deleteLater();
    }
    if (m_play) {
        m_play->loop().setHeld(true);
        m_play->disconnect(this);
        m_play->model().disconnect(this);
    }
    m_screen = screen;
    m_play = qobject_cast<PlayScreen*>(screen);
    m_hasUnsavedPlay = false;
    layout()->addWidget(screen);
    screen->lower();
    screen->show();
    screen->setFocus();
}

void MainWindow::showMenu() {
    auto* menu = new MainMenu(!m_saves.entries().empty(), m_difficulty);
    for (const ShippedLevel& shipped : shippedLevels()) {
        menu->addLevel(shipped.path(), loadLevel(shipped.path()));
    }
    connect(menu, &MainMenu::difficultyChosen, this,
            [this](Difficulty chosen) { m_difficulty = chosen; });
    connect(menu, &MainMenu::levelChosen, this, [this](const QString& source) { open(source); });
    connect(menu, &MainMenu::continueChosen, this, &MainWindow::continueNewest);
    connect(menu, &MainMenu::loadChosen, this, &MainWindow::openLoadSheet);
    connect(menu, &MainMenu::openChosen, this, &MainWindow::chooseFile);
    connect(menu, &MainMenu::quitChosen, this, &MainWindow::close);
    setWindowTitle(tr("Ravelin"));
    setScreen(menu);
}

QString MainWindow::open(const QString& source, const LevelOptions& options) {
    try {
        if (isSavePath(source)) {
            leaveGame([this, match = openSave(source, options)] { resume(match); });
            return {};
        }
        LevelOptions chosen = options;
        chosen.difficulty = options.difficulty.value_or(m_difficulty);
        const OpenedLevel opened = openLevel(source, chosen);
        inFile(source, [&] { opened.scenario->requirePlayable(); });
        leaveGame([this, opened] {
            start(opened.scenario);
            if (!opened.warnings.isEmpty()) {
                Notice::tell(this, tr("Opened with warnings"), opened.warnings.join(u'\n'));
            }
        });
        return {};
    } catch (const FileError& error) {
        if (!m_screen) {
            showMenu();
        }
        Notice::tell(this,
                     isSavePath(source) ? tr("This save cannot be loaded")
                                        : tr("This level cannot be played"),
                     error.text());
        return error.text();
    }
}

void MainWindow::start(std::shared_ptr<const Scenario> scenario) {
    play(new PlayScreen(Match(std::move(scenario), QRandomGenerator::global()->generate()),
                        PlayScreen::Opening::Revealed));
}

void MainWindow::resume(Match match) {
    play(new PlayScreen(std::move(match), PlayScreen::Opening::AtOnce));
    if (m_play->model().state().outcome != Outcome::Running) {
        openResult();
    } else if (m_play->model().state().wavesStarted > 0) {
        m_play->loop().setPaused(true);
        QTimer::singleShot(
            0, m_play, [screen = m_play] { screen->say(tr("Loaded and paused. Space resumes.")); });
    }
}

void MainWindow::play(PlayScreen* screen) {
    setWindowTitle(
        tr("%1 – Ravelin")
            .arg(titleOf(screen->model().game().scenario->level()).replace("[*]", "[*][*]")));
    setScreen(screen);
    connect(screen, &PlayScreen::menuRequested, this, &MainWindow::openPauseMenu);
    connect(screen, &PlayScreen::ended, this, &MainWindow::openResult);
    connect(screen, &PlayScreen::quickLoadRequested, this, &MainWindow::quickLoad);
    connect(screen, &PlayScreen::quickSaveRequested, this,
            [this] { saveAndTell(SaveFolder::Slot::Quick, tr("Quick save")); });
    connect(&screen->model(), &GameModel::happened, this, [this] { m_hasUnsavedPlay = true; });
    holdForSheets();
}

void MainWindow::childEvent(QChildEvent* event) {
    // A child is not yet, or no longer, a Sheet while this is sent.
    if (event->added() || event->removed()) {
        QMetaObject::invokeMethod(this, &MainWindow::holdForSheets, Qt::QueuedConnection);
    }
}

void MainWindow::holdForSheets() {
    if (m_play) {
        m_play->loop().setHeld(findChild<Sheet*>({}, Qt::FindDirectChildrenOnly) != nullptr);
    }
}

void MainWindow::openPauseMenu() {
    auto* menu = new PauseMenu(this);
    connect(menu, &PauseMenu::saveChosen, this, &MainWindow::openSaveSheet);
    connect(menu, &PauseMenu::loadChosen, this, &MainWindow::openLoadSheet);
    connect(menu, &PauseMenu::restartChosen, this, &MainWindow::restart);
    connect(menu, &PauseMenu::mainMenuChosen, this, [this] { leaveGame([this] { showMenu(); }); });
    connect(menu, &PauseMenu::quitChosen, this, &MainWindow::close);
    menu->open();
}

void MainWindow::openResult() {
    // The player may have got to the pause menu first; it offers the same ways on.
    for (Sheet* sheet : findChildren<PauseMenu*>(Qt::FindDirectChildrenOnly)) {
        sheet->dismiss();
    }
    auto* result = new ResultScreen(this, m_play->model().game());
    connect(result, &ResultScreen::endlessChosen, m_play,
            [this] { m_play->model().give(order::Endless{}); });
    connect(result, &ResultScreen::restartChosen, this, &MainWindow::restart);
    connect(result, &ResultScreen::loadChosen, this, &MainWindow::openLoadSheet);
    connect(result, &ResultScreen::mainMenuChosen, this, &MainWindow::showMenu);
    result->open();
}

void MainWindow::openSaveSheet() {
    const Game& game = m_play->model().game();
    const QString level = titleOf(game.scenario->level());
    const QString name =
        game.scenario->isSiege()
            ? level
            : tr("%1, wave %2").arg(level, QString::number(game.state.wavesStarted));
    auto* sheet = new SaveSheet(this, name, pictureOf(m_play->model(), SaveList::thumbnailSize));
    connect(sheet, &SaveSheet::nameChosen, m_play,
            [this](const QString& chosen) { saveAndTell(SaveFolder::Slot::New, chosen); });
    sheet->open();
}

void MainWindow::openLoadSheet() {
    auto* sheet = new LoadSheet(this, m_saves);
    connect(sheet, &LoadSheet::pathChosen, this, [this](const QString& path) { open(path); });
    sheet->open();
}

void MainWindow::chooseFile() {
    auto* dialog = new QFileDialog(this, tr("Open a level or a save"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Levels and saves (*.ravelin *.rvsave *.csv *.tsv *.txt)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { open(path); });
    dialog->open();
}

void MainWindow::continueNewest() {
    QStringList failures;
    for (const SaveFolder::Entry& entry : m_saves.entries()) {
        try {
            resume(loadMatch(entry.path));
            break;
        } catch (const FileError& error) {
            failures << error.text();
        }
    }
    if (!failures.isEmpty()) {
        Notice::tell(this, m_play ? tr("An older save was loaded") : tr("No save can be loaded"),
                     failures.join(u'\n'));
    }
}

void MainWindow::quickLoad() {
    const QString path = m_saves.pathOf(SaveFolder::Slot::Quick);
    if (QFile::exists(path)) {
        open(path);
    } else {
        m_play->say(tr("There is no quick save yet. F5 makes one."));
    }
}

void MainWindow::restart() {
    leaveGame([this, scenario = m_play->model().game().scenario] { start(scenario); });
}

QString MainWindow::save(SaveFolder::Slot slot, const QString& name) {
    QBuffer png;
    pictureOf(m_play->model(), SaveList::thumbnailSize).save(&png, "png", 80);
    try {
        m_saves.save(slot, m_play->model().match(), name, png.data());
    } catch (const FileError& error) {
        return error.text();
    }
    m_hasUnsavedPlay = false;
    return {};
}

void MainWindow::saveAndTell(SaveFolder::Slot slot, const QString& name) {
    if (slot == SaveFolder::Slot::Quick && m_play->model().state().outcome == Outcome::Lost) {
        m_play->say(tr("A lost game would replace your quick save, so it was not saved."));
    } else if (const QString failure = save(slot, name); failure.isEmpty()) {
        m_play->say(tr("Saved."));
    } else {
        Notice::tell(this, tr("The game was not saved"), failure);
    }
}

void MainWindow::leaveGame(const std::function<void()>& then) {
    const bool isWorthKeeping =
        m_hasUnsavedPlay && m_play->model().state().outcome == Outcome::Running;
    const QString failure =
        isWorthKeeping ? save(SaveFolder::Slot::Auto, tr("Autosave")) : QString();
    if (failure.isEmpty()) {
        then();
        return;
    }
    Notice::ask(this, tr("The game was not saved"), failure, tr("Leave it all the same"),
                [this, then] {
                    m_hasUnsavedPlay = false;
                    then();
                });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_hasUnsavedPlay) {
        leaveGame([this] {
            m_hasUnsavedPlay = false;
            QMetaObject::invokeMethod(this, &MainWindow::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(!m_hasUnsavedPlay);
}

} // namespace ravelin
