#include "app/window/MainWindow.h"

#include "model/live/Titles.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "views/designer/EditMenu.h"
#include "views/designer/FileMenu.h"
#include "views/menus/GenerateSheet.h"
#include "views/menus/ImportSheet.h"
#include "views/menus/MainMenu.h"
#include "views/menus/Notice.h"
#include "views/theme/Commands.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScreen>
#include <QVBoxLayout>

namespace ravelin {

MainWindow::MainWindow(const QString& profile) : m_profile(profile) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(QSize(960, 540).boundedTo(screen()->availableSize()));
    resize(QSize(1600, 900).boundedTo(screen()->availableSize() * 0.94));
    setAcceptDrops(true);
}

void MainWindow::setScreen(QWidget* screen) {
    if (GameScreen* game = playScreen()) {
        game->loop().setHeld(true);
    }
    if (m_screen) {
        // One of its own buttons or keys may be what is replacing it.
        m_screen->hide();
        m_screen->deleteLater();
    }
    m_screen = screen;
    layout()->addWidget(screen);
    screen->lower();
    screen->show();
    setFocusProxy(screen);
    screen->setFocus();
}

void MainWindow::setTitle(const QString& subject, bool isModified) {
    setWindowTitle(subject.isEmpty()
                       ? tr("Ravelin[*]")
                       : tr("%1[*] – Ravelin").arg(QString(subject).replace("[*]", "[*][*]")));
    setWindowModified(isModified);
}

void MainWindow::whenSafeToLeave(const std::function<void()>& then) {
    if (GameScreen* game = playScreen()) {
        game->whenSafeToLeave(then);
    } else if (DesignerScreen* open = designer()) {
        open->leaveGameMode();
        open->editor().files().whenSafeToLeave(then);
    } else {
        then();
    }
}

void MainWindow::showMenu() {
    auto* menu = new MainMenu(!m_profile.saves().entries().empty(), m_difficulty);
    for (const ShippedLevel& shipped : shippedLevels()) {
        menu->addLevel(shipped.path());
    }
    menu->addOwnLevels(m_profile.ownLevels());
    connect(menu, &MainMenu::difficultyChosen, this,
            [this](Difficulty chosen) { m_difficulty = chosen; });
    connect(menu, &MainMenu::levelChosen, this, [this](const QString& source) { open(source); });
    connect(menu, &MainMenu::editChosen, this, [this](const QString& source) { edit(source); });
    connect(menu, &MainMenu::continueChosen, this, &MainWindow::continueNewest);
    connect(menu, &MainMenu::loadChosen, this,
            [this] { openList(m_profile.saves(), LoadSheet::Purpose::Load); });
    connect(menu, &MainMenu::replaysChosen, this,
            [this] { openList(m_profile.replays(), LoadSheet::Purpose::Watch); });
    connect(menu, &MainMenu::randomChosen, this, &MainWindow::chooseRandomLevel);
    connect(menu, &MainMenu::quitChosen, this, &MainWindow::close);
    connect(menu, &MainMenu::openChosen, this, [this] {
        chooseFileToOpen(this, tr("Play a file"),
                         {tr("Levels, maps and saves (*.ravelin *.rvsave *.rvreplay *.tmx *.tmj "
                             "*.csv *.tsv *.txt *.json)"),
                          tr("All files (*)")},
                         {}, [this](const QString& path) { open(path); });
    });
    setTitle({});
    setScreen(menu);
}

QString MainWindow::open(const QString& source, const LevelOptions& options) {
    const QString title =
        isGamePath(source) ? tr("This game cannot be loaded") : tr("This level cannot be played");
    const QString failure = Notice::attempt(this, title, [&] {
        if (isGamePath(source)) {
            whenSafeToLeave([this, game = openGame(source, options)] { resume(game); });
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
    const Import import = Import::ofFile(source, series.options);
    ImportSheet::complete(this, m_profile, import, series.options.mapping,
                          [this, series, source, rules = import.rules()](
                              const Level& level, const Mapping& mapping) mutable {
                              series.options.mapping = mapping;
                              const auto scenario = std::make_shared<const Scenario>(
                                  level, rules, series.options.difficulty.value_or(m_difficulty));
                              inFile(source, [&] { scenario->requirePlayable(); });
                              start(scenario, series);
                          });
}

void MainWindow::start(const std::shared_ptr<const Scenario>& scenario, const Series& rest) {
    whenSafeToLeave([=, this] {
        play(Timeline(Match(scenario, QRandomGenerator::global()->generate())),
             PlayScreen::Opening::Revealed, rest);
    });
}

void MainWindow::resume(Timeline timeline) {
    play(std::move(timeline), PlayScreen::Opening::AtOnce, {})->greetOnResuming();
}

GameScreen* MainWindow::play(Timeline timeline, PlayScreen::Opening opening, const Series& rest) {
    const std::shared_ptr<const Scenario> scenario = timeline.game().scenario;
    auto* screen = new GameScreen(std::move(timeline), opening, m_profile);
    if (!rest.sources.isEmpty()) {
        screen->offerNextLevel();
    }
    connect(screen, &GameScreen::saveChosen, this, [this](const QString& path) { open(path); });
    connect(screen, &GameScreen::loadChosen, this,
            [this] { openList(m_profile.saves(), LoadSheet::Purpose::Load); });
    connect(screen, &GameScreen::restartChosen, this, [=, this] { start(scenario, rest); });
    connect(screen, &GameScreen::mainMenuChosen, this,
            [this] { whenSafeToLeave([this] { showMenu(); }); });
    connect(screen, &GameScreen::nextLevelChosen, this, [=, this] {
        Notice::attempt(this, tr("This level cannot be played"), [&] { playSeries(rest); });
    });
    setTitle(titleOf(scenario->level()));
    setScreen(screen);
    holdForSheets();
    return screen;
}

void MainWindow::showDesigner() {
    if (designer() != nullptr) {
        designer()->leaveGameMode();
        return;
    }
    auto* screen = new DesignerScreen(m_profile);
    const auto retitle = [this, screen] {
        setTitle(screen->document().title(), screen->document().isModified());
    };
    connect(&screen->document(), &LevelDocument::changed, this, retitle);
    connect(&screen->editor().files(), &FileMenu::mainMenuChosen, this,
            [this] { whenSafeToLeave([this] { showMenu(); }); });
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

void MainWindow::chooseRandomLevel() {
    new GenerateSheet(this, tr("Play"), [this](const Level& level) {
        start(std::make_shared<const Scenario>(level, rulesFrom(level.rules), m_difficulty), {});
    });
}

void MainWindow::openList(const SaveFolder& folder, LoadSheet::Purpose purpose) {
    auto* sheet = new LoadSheet(this, folder, purpose);
    connect(sheet, &LoadSheet::pathChosen, this, [this](const QString& path) { open(path); });
    sheet->open();
}

void MainWindow::continueNewest() {
    QStringList failures;
    for (const SaveFolder::Entry& entry : m_profile.saves().entries()) {
        try {
            resume(loadGame(entry.path));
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
