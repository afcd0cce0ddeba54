#include "views/designer/Editor.h"

#include "model/live/Titles.h"
#include "views/designer/ArrayView.h"
#include "views/designer/DesignBoard.h"
#include "views/designer/EditMenu.h"
#include "views/designer/FileMenu.h"
#include "views/designer/LevelSheets.h"
#include "views/designer/Minimap.h"
#include "views/designer/PlaytestPanel.h"
#include "views/designer/ProblemList.h"
#include "views/designer/PropertiesSheet.h"
#include "views/designer/TilePalette.h"
#include "views/designer/ToolStrip.h"
#include "views/designer/TownPanel.h"
#include "views/designer/WavePanel.h"
#include "views/theme/Commands.h"
#include "views/theme/Theme.h"
#include "views/theme/Toast.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSpinBox>
#include <QStatusBar>
#include <QUndoView>

namespace ravelin {
namespace {

/// The panel is made inside its dock: one that is moved there has all its parts styled again.
template <class Panel>
Panel* fill(QDockWidget* dock, auto&&... arguments) {
    auto* panel = new Panel(arguments..., dock);
    dock->setWidget(panel);
    return panel;
}

} // namespace

Editor::Editor(Workbench& bench, Selection& selection, LevelDocument& document,
               const Profile& profile, QWidget* parent)
    : QMainWindow(parent),
      m_bench(bench),
      m_board(new DesignBoard(bench, selection)),
      m_array(new ArrayView(bench.model.tiles())),
      m_tabs(new QTabWidget(this)),
      m_files(new FileMenu(this, bench.model, document, profile)),
      m_edits(new EditMenu(this, bench, selection, *m_array, *m_files, profile)) {
    setWindowFlags(Qt::Widget);
    m_board->view().setAccessibleName(tr("Map"));
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->addTab(m_board, tr("Map"));
    m_tabs->addTab(m_array, tr("Array"));
    setCentralWidget(m_tabs);
    setFocusProxy(m_board);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_board->tools().finish();
        m_tabs->currentWidget()->setFocus();
        setFocusProxy(m_tabs->currentWidget());
    });

    menuBar()->addMenu(m_files);
    menuBar()->addMenu(m_edits);
    QMenu* view = menuBar()->addMenu(tr("&View"));
    auto* strip = new ToolStrip(bench, menuBar()->addMenu(tr("&Tools")));
    addToolBar(strip);
    addViewCommands(view);
    QMenu* overlays = newOverlayMenu();
    view->addMenu(overlays);
    strip->addMenuButton(overlays, "layers");
    strip->addSeparator();
    strip->addActions(m_edits->actions().mid(0, 2));
    addDocks(view->addMenu(tr("&Panels")));
    addPlayControls(menuBar()->addMenu(tr("&Level")), strip);
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, "keys", tr("&Mouse and keys"), Qt::Key_F1,
               [this] { emit helpRequested(HelpSheet::Page::Designer); });
    addCommand(help, "about", tr("&About Ravelin"), {},
               [this] { emit helpRequested(HelpSheet::Page::About); });
    addStatusBar();

    QLabel* title = newLabel({}, "quiet");
    title->setObjectName("title");
    title->setContentsMargins(0, 0, theme::px(12), 0);
    title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    title->setFixedSize(theme::px(QSize(360, 26)));
    menuBar()->setCornerWidget(title);
    const auto retitle = [title, &document] {
        const QString name =
            title->fontMetrics().elidedText(document.title(), Qt::ElideRight, theme::px(320));
        title->setText(document.isModified() ? tr("%1 *").arg(name) : name);
    };
    connect(&document, &LevelDocument::changed, title, retitle);
    retitle();

    auto* toast = new Toast(m_tabs);
    connect(&bench, &Workbench::remarked, toast, &Toast::say);
    connect(m_files, &FileMenu::remarked, toast, &Toast::say);
    connect(m_playtest, &PlaytestPanel::remarked, toast, &Toast::say);
    connect(&bench.playtester, &Playtester::remarked, toast, &Toast::say);
    connect(&bench.model, &LevelModel::refused, toast, &Toast::say);
}

void Editor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_bench.playtester.isRunning()) {
        m_bench.playtester.cancel();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void Editor::addViewCommands(QMenu* menu) {
    BoardView& view = m_board->view();
    addCommand(menu, "zoom-in", tr("Zoom &in"), QKeySequence::ZoomIn, [&view] { view.zoom(1); });
    addCommand(menu, "zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut,
               [&view] { view.zoom(-1); });
    addCommand(menu, "fit", tr("&Fit the map"), Qt::CTRL | Qt::Key_0, [&view] { view.fit(); });
    addCommand(menu, "switchTab", tr("Map or &array"), Qt::CTRL | Qt::Key_T,
               [this] { m_tabs->setCurrentIndex(1 - m_tabs->currentIndex()); });
    menu->addSeparator();
}

QMenu* Editor::newOverlayMenu() {
    using Overlays = DesignBoard::Overlays;
    auto* menu = new QMenu(tr("Overlays"), this);
    const auto addSwitch = [&](const char* name, const QString& text, Qt::Key key,
                               bool Overlays::* overlay) {
        QAction* action = addCommand(menu, name, text, key, [this, overlay] {
            m_board->setOverlay(overlay, !(m_board->overlays().*overlay));
        });
        action->setCheckable(true);
        action->setChecked(m_board->overlays().*overlay);
    };
    addSwitch("showGrid", tr("Grid"), Qt::Key_G, &Overlays::grid);
    addSwitch("showRoutes", tr("Routes and their lengths"), Qt::Key_V, &Overlays::routes);
    addSwitch("showCoverage", tr("Road covered from each pad"), Qt::Key_C, &Overlays::coverage);
    addSwitch("showKills", tr("Playtest: where enemies died"), Qt::Key_K, &Overlays::kills);
    addSwitch("showLeaks", tr("Playtest: where leaks walked"), Qt::Key_J, &Overlays::leaks);
    menu->addSeparator();
    auto* styles = new QActionGroup(menu);
    styles->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addStyle = [&](const char* name, const QString& text, Qt::Key key,
                              DistancesItem::Style style) {
        QAction* action = addCommand(menu, name, text, key, [this, style] {
            m_board->distances().setStyle(
                m_board->distances().style() == style ? DistancesItem::Style::Hidden : style);
        });
        action->setCheckable(true);
        styles->addAction(action);
    };
    addStyle("showGradient", tr("Distances as a gradient"), Qt::Key_D,
             DistancesItem::Style::Gradient);
    addStyle("showNumbers", tr("Distances as numbers"), Qt::Key_N, DistancesItem::Style::Numbers);
    return menu;
}

void Editor::addPlayControls(QMenu* menu, ToolStrip* strip) {
    LevelModel& model = m_bench.model;
    strip->addSeparator();
    strip->addAction(addCommand(menu, "settings", tr("&Properties…"), Qt::CTRL | Qt::Key_P,
                                [this, &model] { new PropertiesSheet(window(), model); }));
    strip->addAction(addCommand(menu, "resize", tr("&Resize…"), Qt::CTRL | Qt::Key_R,
                                [this, &model] { openResizeSheet(window(), model); }));
    addCommand(menu, "growth", tr("&Fill a range of waves…"), {},
               [this, &model] { openGrowthSheet(window(), model); });
    menu->addSeparator();
    addCommand(menu, "playtest", tr("Play&test"), Qt::Key_F6, [this] { m_playtest->test(); });
    addCommand(menu, "balance", tr("&Balance the waves…"), {},
               [this] { m_playtest->askForBalance(); });
    strip->addAction(m_files->findChild<QAction*>("dice"));

    QSpinBox* wave = newSpinBox("fromWave", 1, 1, 1);
    wave->setPrefix(tr("From wave "));
    wave->setAccessibleName(tr("Play from this wave"));
    wave->setToolTip(plainTip(tr("You begin with the income of all earlier waves.")));
    const auto follow = [wave, &model] {
        wave->setMaximum(
            std::max(static_cast<int>(model.level().wavesUnder(model.rules()).size()), 1));
        wave->setEnabled(model.level().mode != Mode::Siege);
    };
    connect(&model, &LevelModel::wavesChanged, wave, follow);
    follow();
    QAction* play = addCommand(menu, "play", tr("Toggle &game mode"), Qt::Key_F5,
                               [this, wave] { emit playRequested(wave->value()); });
    play->setAutoRepeat(false);
    QPushButton* button = newButton("gameMode", tr("Toggle game mode"), "main");
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(play->toolTip());
    connect(button, &QPushButton::clicked, play, &QAction::trigger);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    for (QWidget* widget : std::initializer_list<QWidget*>{gap, wave, button}) {
        strip->addWidget(widget);
    }
}

void Editor::addDocks(QMenu* menu) {
    const auto add = [&](Qt::DockWidgetArea area, const QString& title) {
        auto* dock = new QDockWidget(title, this);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(area, dock);
        menu->addAction(dock->toggleViewAction());
        return dock;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    QDockWidget* tilesDock = add(Qt::LeftDockWidgetArea, tr("Tiles"));
    QDockWidget* mapDock = add(Qt::LeftDockWidgetArea, tr("Minimap"));
    QDockWidget* historyDock = add(Qt::LeftDockWidgetArea, tr("History"));
    QDockWidget* playtestDock = add(Qt::RightDockWidgetArea, tr("Playtest"));
    QDockWidget* problemsDock = add(Qt::RightDockWidgetArea, tr("Problems"));
    QDockWidget* townDock = add(Qt::RightDockWidgetArea, tr("Town"));
    QDockWidget* wavesDock = add(Qt::BottomDockWidgetArea, tr("Waves"));

    LevelModel& model = m_bench.model;
    auto* palette = fill<TilePalette>(tilesDock, m_bench);
    mapDock->setWidget(new Minimap(model, m_board->view()));
    auto* history = new QUndoView(&model.history(), historyDock);
    history->setProperty("role", "plain");
    history->setEmptyLabel(tr("Opened"));
    history->setAccessibleName(tr("History"));
    history->setFocusPolicy(Qt::NoFocus);
    history->setUniformItemSizes(true);
    history->setMinimumHeight(theme::px(30));
    historyDock->setWidget(history);
    m_playtest = fill<PlaytestPanel>(playtestDock, model, m_bench.playtester);
    auto* problems = fill<ProblemList>(problemsDock, m_bench);
    auto* town = fill<TownPanel>(townDock, model);
    auto* waves = fill<WavePanel>(wavesDock, model);

    const auto shareRightSide = [=, this] {
        const int problemsHeight = m_bench.model.level().town ? 70 : 190;
        resizeDocks({playtestDock, problemsDock}, {theme::px(340), theme::px(problemsHeight)},
                    Qt::Vertical);
    };
    // Sizes asked for before the next layout are not kept.
    connect(town, &TownPanel::grewOrShrank, this,
            [=, this] { QTimer::singleShot(0, this, shareRightSide); });
    QTimer::singleShot(0, this, [=, this] {
        const QSize tiles = palette->sizeHint();
        resizeDocks({tilesDock, playtestDock},
                    {tiles.width(), std::clamp(width() / 5, theme::px(240), theme::px(310))},
                    Qt::Horizontal);
        resizeDocks({wavesDock}, {std::clamp(height() / 4, theme::px(160), theme::px(260))},
                    Qt::Vertical);
        resizeDocks({tilesDock, mapDock}, {tiles.height() + theme::px(30), theme::px(150)},
                    Qt::Vertical);
        shareRightSide();
    });

    connect(m_playtest, &PlaytestPanel::watchRequested, this, &Editor::watchRequested);
    connect(problems, &ProblemList::cellChosen, this, [this](Cell cell) {
        m_tabs->setCurrentWidget(m_board);
        m_board->goTo(cell);
    });
    connect(problems, &ProblemList::waveChosen, waves, [waves, wavesDock](int number) {
        wavesDock->show();
        waves->goToWave(number);
    });
}

QString Editor::summary() const {
    const LevelModel& model = m_bench.model;
    QStringList parts{
        tr("%1 × %2").arg(model.level().tiles.width()).arg(model.level().tiles.height())};
    if (const Survey* survey = model.survey()) {
        if (!survey->routes.empty()) {
            parts
                << tr("Route %L1 tiles").arg(std::round(survey->routes.front().length() * 10) / 10);
        }
        parts << tr("%Ln pad(s)", nullptr, static_cast<int>(survey->pads));
    }
    return parts.join(QStringLiteral(" · "));
}

void Editor::addStatusBar() {
    QLabel* place = newLabel({}, "small");
    QLabel* hint = newLabel({}, "small");
    QLabel* facts = newLabel({}, "small");
    facts->setObjectName("summary");
    place->setFixedWidth(theme::px(190));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(8, 0, 8, 0);
    statusBar()->addPermanentWidget(place);
    statusBar()->addPermanentWidget(hint, 1);
    statusBar()->addPermanentWidget(facts);
    const auto refresh = [=, this] {
        const TileGrid& tiles = m_bench.model.level().tiles;
        const Cell cell = m_bench.hovered().value_or(Cell{-1, -1});
        place->setText(tiles.contains(cell)
                           ? tr("%1, %2 · %3").arg(cell.x).arg(cell.y).arg(titleOf(tiles[cell]))
                           : QString());
        hint->setText(m_board->tools().hint());
    };
    connect(&m_bench, &Workbench::hoverChanged, this, refresh);
    connect(&m_bench, &Workbench::toolChanged, this, refresh);
    connect(&m_bench.model, &LevelModel::changed, this, refresh);
    connect(&m_bench.model, &LevelModel::surveyed, this,
            [this, facts] { facts->setText(summary()); });
    refresh();
}

} // namespace ravelin
