#include "app/window/MainWindow.h"

#include "app/window/Heap.h"
#include "model/live/Titles.h"
#include "model/storage/RulesFile.h"
#include "views/designer/EditMenu.h"
#include "views/designer/FileMenu.h"
#include "views/menus/Curtain.h"
#include "views/menus/ImportSheet.h"
#include "views/menus/Notice.h"
#include "views/theme/WaitNote.h"
#include "views/theme/Widgets.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScreen>
#include <QVBoxLayout>

namespace ravelin {

MainWindow::MainWindow(const QString& profile)
    : m_profile(profile),
      m_settings(m_profile.settings()),
      m_conductor(m_settings),
      m_lobby(*this, m_profile, m_settings) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    resize(theme::px({1600, 900}).boundedTo(screen()->availableSize() * 0.94));
    fitToSettings();
    setAcceptDrops(true);
    connect(&m_settings, &Settings::changed, this, &MainWindow::takeSettings);
    connect(
        &m_settings, &Settings::failed, this,
        [this](const QString& title, const QString& reason) { Notice::tell(this, title, reason); });
    // Logging out may end the program without closing its window.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &MainWindow::keepUnsaved);
    connect(&m_lobby, &Lobby::menuMade, this, [this](MenuScreen* menu) {
        setTitle({});
        setScreen(menu);
    });
    connect(&m_lobby, &Lobby::continueChosen, this, &MainWindow::continueNewest);
    connect(&m_lobby, &Lobby::fileChosen, this, [this](const QString& path) { open(path); });
    connect(&m_lobby, &Lobby::editChosen, this, [this](const QString& path) { edit(path); });
    connect(&m_lobby, &Lobby::stopChosen, this, [this](int stop) {
        m_settings.change([](Preferences& preferences) { preferences.hasBegunCampaign = true; });
        playLevel(m_lobby.campaign()[stop].level, m_settings.current().difficulty);
    });
    connect(&m_lobby, &Lobby::levelGenerated, this,
            [this](const Level& level) { playLevel(level, m_settings.current().difficulty); });
    connect(&m_lobby, &Lobby::secretFound, this, [this] { sound().play(Cue::Secret); });
}

MainWindow::~MainWindow() {
    // The screens and sheets refer to the members, and so have to go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::keepUnsaved() {
    m_settings.store();
    if (GameScreen* game = playScreen()) {
        game->archivist().finishWriting();
        game->archivist().autosave();
        game->archivist().finishWriting();
    }
}

void MainWindow::fitToSettings() {
    setMinimumSize(theme::px(Settings::leastWindow).boundedTo(screen()->availableSize()));
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_settings.current().isFullScreen));
}

void MainWindow::takeSettings(const Preferences& before) {
    const Preferences& now = m_settings.current();
    if (now.isFullScreen != before.isFullScreen || now.scalePercent != before.scalePercent) {
        fitToSettings();
    }
    if (playScreen() != nullptr && now.language != before.language) {
        setTitle(titleOf(playScreen()->model().game().scenario->level()));
    }
}

void MainWindow::setScreen(QWidget* screen) {
    // Memory peaks here, while both screens and the curtain exist.
    trimHeap();
    auto* leavingMenu = qobject_cast<MenuScreen*>(m_screen);
    const bool isUnderSheet = std::ranges::any_of(findChildren<Sheet*>(), &QWidget::isVisible);
    const bool isAnimated = isVisible() && theme::hasMotion() && !isUnderSheet;
    Curtain* curtain = isAnimated && leavingMenu != nullptr ? new Curtain(*leavingMenu) : nullptr;
    if (GameScreen* game = playScreen()) {
        game->loop().setHeld(true);
    }
    if (m_screen) {
        // A large game would otherwise keep its memory for as long as the program runs.
        connect(m_screen, &QObject::destroyed, this, trimHeap, Qt::QueuedConnection);
        discard(m_screen, *m_screen);
    }
    m_screen = screen;
    layout()->addWidget(screen);
    screen->lower();
    screen->show();
    setFocusProxy(screen);
    if (!isUnderSheet) {
        screen->setFocus();
    }
    auto* menu = qobject_cast<MenuScreen*>(screen);
    m_conductor.setBackground(menu != nullptr ? Mood::Menu : Mood::Silence);
    if (menu != nullptr && isAnimated) {
        menu->slideIn();
    }
    if (curtain != nullptr) {
        curtain->open();
    }
}

void MainWindow::setTitle(const QString& subject, bool isModified) {
    setWindowTitle(
        subject.isEmpty()
            ? QStringLiteral("Ravelin[*]")
            : QStringLiteral("%1[*] – Ravelin").arg(QString(subject).replace("[*]", "[*][*]")));
    setWindowModified(isModified);
}

void MainWindow::whenSafeToLeave(const std::function<void()>& then) {
    if (GameScreen* game = playScreen()) {
        game->archivist().whenSafeToLeave(then);
    } else if (DesignerScreen* open = designer()) {
        open->leaveGameMode();
        open->editor().files().whenSafeToLeave(then);
    } else {
        then();
    }
}

QString MainWindow::open(const QString& source, const LevelOptions& options) {
    const QString title =
        isGamePath(source) ? tr("This game cannot be loaded") : tr("This level cannot be played");
    const QString failure = Notice::attempt(this, title, [&] {
        if (isGamePath(source)) {
            resume(source, options);
        } else {
            playSeries(seriesOf(source, options));
        }
    });
    if (!m_screen) {
        showMenu();
    }
    return failure;
}

void MainWindow::playSeries(Series series) {
    const QString source = series.sources.takeFirst();
    const Import import =
        WaitNote(this).await([&] { return Import::ofFile(source, series.options); });
    // What the command line opens is on normal, whatever was last chosen in the menus.
    const Difficulty difficulty = series.options.difficulty.value_or(
        m_screen ? m_settings.current().difficulty : Difficulty::Normal);
    const auto begin = [this, series, source, difficulty, rules = import.rules()](
                           const Level& level, const Mapping& mapping) mutable {
        series.options.mapping = mapping;
        const auto scenario = WaitNote(this).await(
            [&] { return std::make_shared<const Scenario>(level, rules, difficulty); });
        inFile(source, [&] { scenario->requirePlayable(); });
        start(scenario, series);
    };
    ImportSheet::complete(this, m_profile, import, series.options.mapping, begin);
}

void MainWindow::playLevel(const Level& level, Difficulty difficulty) {
    start(std::make_shared<const Scenario>(level, rulesFrom(level.rules), difficulty), {});
}

void MainWindow::start(const std::shared_ptr<const Scenario>& scenario, const Series& rest) {
    whenSafeToLeave([=, this] {
        play(Timeline(Match(scenario, QRandomGenerator::global()->generate())),
             PlayScreen::Opening::Revealed, rest);
    });
}

Timeline MainWindow::load(const QString& path, const LevelOptions& options) {
    const auto read = [&] { return openGame(path, options); };
    try {
        return WaitNote(this).await(read);
    } catch (const FileError&) {
        const QString aside = restoreBackup(path);
        if (aside.isEmpty()) {
            throw;
        }
        Notice::tell(this, tr("The backup was loaded"),
                     tr("The autosave was damaged. It is kept as %1.").arg(aside));
        return WaitNote(this).await(read);
    }
}

void MainWindow::resume(const QString& path, const LevelOptions& options) {
    // Shared, because what follows a question is copied about.
    whenSafeToLeave([this, path, timeline = std::make_shared<Timeline>(load(path, options))] {
        play(std::move(*timeline), PlayScreen::Opening::AtOnce, {})->resumeFrom(path);
    });
}

GameScreen* MainWindow::play(Timeline timeline, PlayScreen::Opening opening, const Series& rest) {
    const std::shared_ptr<const Scenario> scenario = timeline.game().scenario;
    const Campaign& campaign = m_lobby.campaign();
    const std::optional<int> stop = campaign.stopOf(*scenario);
    const bool leadsOn = stop && *stop + 1 < campaign.length();
    auto* screen = new GameScreen(std::move(timeline), opening, m_profile, m_settings);
    if (stop) {
        screen->playFor(campaign[*stop].shipped);
    }
    if (leadsOn || !rest.sources.isEmpty()) {
        screen->offerNextLevel();
    }
    connect(screen, &GameScreen::cued, &sound(), &Sound::play);
    connect(screen, &GameScreen::settingsChosen, this, [this, screen] {
        connect(m_lobby.openSettings(), &Sheet::closed, screen, &GameScreen::openPauseMenu);
    });
    connect(screen, &GameScreen::campaignChosen, this,
            [this] { whenSafeToLeave([this] { showCampaign(); }); });
    connect(screen, &GameScreen::saveChosen, this, [this](const QString& path) { open(path); });
    connect(screen, &GameScreen::loadChosen, this,
            [this] { m_lobby.openList(LoadSheet::Purpose::Load); });
    connect(screen, &GameScreen::restartChosen, this, [=, this] { start(scenario, rest); });
    connect(screen, &GameScreen::mainMenuChosen, this,
            [this] { whenSafeToLeave([this] { showMenu(); }); });
    connect(screen, &GameScreen::nextLevelChosen, this, [=, this] {
        if (leadsOn) {
            playLevel(m_lobby.campaign()[*stop + 1].level, scenario->difficulty());
        } else {
            Notice::attempt(this, tr("This level cannot be played"), [&] { playSeries(rest); });
        }
    });
    setTitle(titleOf(scenario->level()));
    setScreen(screen);
    screen->addCoach(stop == 0 ? Lessons::Course::Tutorial : Lessons::Course::Usual);
    holdForSheets();
    return screen;
}

void MainWindow::showDesigner() {
    if (designer() != nullptr) {
        designer()->leaveGameMode();
        return;
    }
    auto* screen = new DesignerScreen(m_profile, m_settings.current(), this);
    const auto retitle = [this, screen] {
        setTitle(screen->document().title(), screen->document().isModified());
    };
    connect(&screen->document(), &LevelDocument::changed, this, retitle);
    connect(&screen->editor().files(), &FileMenu::mainMenuChosen, this,
            [this] { whenSafeToLeave([this] { showMenu(); }); });
    connect(&screen->editor(), &Editor::helpRequested, &m_lobby, &Lobby::openHelp);
    retitle();
    setScreen(screen);
}

QString MainWindow::edit(const QString& source, const LevelOptions& options) {
    showDesigner();
    return source.isEmpty() ? QString() : designer()->editor().files().open(source, options);
}

void MainWindow::offerRecovery() {
    // Shared, because the answers are copied about before one of them takes it.
    const auto copy = std::make_shared<std::unique_ptr<Recovery>>(
        Recovery::abandonedIn(m_profile.recoveryFolder()));
    if (!*copy) {
        return;
    }
    Notice::attempt(this, tr("Unsaved edits could not be recovered"), [&] {
        const auto recover = [this, copy] {
            whenSafeToLeave([this, copy] {
                showDesigner();
                Notice::attempt(this, tr("Unsaved edits could not be recovered"),
                                [&] { designer()->document().recover(std::move(*copy)); });
            });
        };
        Notice::choose(this, tr("Recover unsaved edits?"),
                       tr("The designer closed with unsaved changes to %1.")
                           .arg(titleOf((*copy)->read().level)),
                       {{"recover", tr("Recover"), recover},
                        {"later", tr("Later"), {}},
                        {"discard", tr("Discard"), [copy] { (*copy)->discard(); }}});
    });
}

void MainWindow::continueNewest() {
    QStringList failures;
    for (const SaveFolder::Entry& entry : m_profile.saves().entries()) {
        try {
            resume(entry.path);
            break;
        } catch (const FileError& error) {
            failures << error.text();
        }
    }
    if (!failures.isEmpty()) {
        Notice::tell(this,
                     playScreen() != nullptr ? tr("An older save was loaded")
                                             : tr("No save can be loaded"),
                     failures.join(u'\n'));
    }
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(m_hasPainted, true)) {
        emit firstPainted();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Not a shortcut, so that it gives way to a command that the player has put on the key.
    if (event->key() == Qt::Key_F1 && !event->isAutoRepeat()) {
        m_lobby.openHelp(HelpSheet::Page::Basics);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MainWindow::childEvent(QChildEvent* event) {
    // A child is not yet, or no longer, a Sheet while this is sent.
    if (event->added() || event->removed()) {
        QMetaObject::invokeMethod(this, &MainWindow::holdForSheets, Qt::QueuedConnection);
    }
}

void MainWindow::holdForSheets() {
    const QList<Sheet*> sheets = findChildren<Sheet*>(Qt::FindDirectChildrenOnly);
    if (GameScreen* game = playScreen()) {
        game->loop().setHeld(!sheets.isEmpty());
    } else if (const auto* menu = qobject_cast<MainMenu*>(m_screen)) {
        menu->showcase().setHeld(!sheets.isEmpty());
    }
    if (!sheets.isEmpty() && sheets.last()->isVisible()) {
        sheets.last()->takeFocus();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& mime = *event->mimeData();
    const bool isUsable = mime.hasUrls() ? mime.urls().value(0).isLocalFile()
                                         : mime.hasText() && designer() != nullptr;
    if (isUsable && findChild<Sheet*>() == nullptr) {
        // A move would have the file manager delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (designer() == nullptr || isGamePath(path)) {
        open(path);
    } else if (!path.isEmpty()) {
        edit(path);
    } else {
        designer()->leaveGameMode();
        designer()->editor().edits().pasteText(event->mimeData()->text());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // If there is a question to ask, the answer closes the window again, and then there is none.
    const auto isAnswered = std::make_shared<bool>(false);
    if (findChild<Notice*>({}, Qt::FindDirectChildrenOnly) == nullptr || designer() == nullptr ||
        !designer()->document().isModified()) {
        whenSafeToLeave([this, isAnswered] {
            if (std::exchange(*isAnswered, true)) {
                close();
            }
        });
    }
    event->setAccepted(std::exchange(*isAnswered, true));
}

} // namespace ravelin
