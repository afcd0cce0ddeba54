#include "views/play/PlayScreen.h"

#include "views/board/DistancesItem.h"
#include "views/board/RevealItem.h"
#include "views/play/BuyPanel.h"
#include "views/play/GuidesItem.h"
#include "views/play/Offers.h"
#include "views/play/Projection.h"
#include "views/play/RoutesItem.h"
#include "views/play/StatusPanel.h"
#include "views/play/TimelineBar.h"
#include "views/theme/Focus.h"
#include "views/theme/Toast.h"
#include "views/theme/WaitNote.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QShortcut>

namespace ravelin {
namespace {

RevealItem& addReveal(BoardScene& scene, PlayScreen::Opening opening) {
    auto& reveal = scene.add<RevealItem>();
    if (opening == PlayScreen::Opening::AtOnce) {
        reveal.skip();
    }
    return reveal;
}

} // namespace

PlayScreen::PlayScreen(Timeline timeline, Opening opening, const Preferences& preferences)
    : m_preferences(preferences),
      m_model(std::move(timeline)),
      m_loop(m_model),
      m_scene(m_model),
      m_view(new BoardView(m_scene)),
      m_distances(m_scene.add<DistancesItem>(
          m_scene.stage(), [this] { return &m_model.game().terrain->field(Side::Rival); })),
      m_tool(m_model, m_hand, *m_view,
             addReveal(m_scene, theme::hasMotion() ? opening : Opening::AtOnce)),
      m_cursor(m_model.game(), m_hand, *m_view),
      m_toast(new Toast(m_view)) {
    m_scene.add<RoutesItem>(m_scene.stage(), m_model.game(), m_hand);
    m_scene.add<GuidesItem>(m_scene.stage(), m_model.game(), m_hand);
    m_scene.setOptions(preferences.picture);
    m_model.setWaiter([this](const auto& work) { WaitNote(window()).await(work); });
    m_view->setTool(&m_tool);
    setFocusProxy(m_view);
    project(m_loop, m_scene, *m_view);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_view, 1, 0);
    auto* corner = new QVBoxLayout(m_view);
    corner->setContentsMargins({});
    corner->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    furnish();

    connect(&m_hand, &Hand::changed, &m_loop, &GameLoop::requestFrame);
    connect(&m_model, &GameModel::happened, this, &PlayScreen::announce);
    connect(&m_model, &GameModel::refused, this, &PlayScreen::refuse);
    connect(&m_tool, &PlayTool::refused, this, &PlayScreen::refuse);
    connect(&m_tool.mason(), &Mason::stopped, this,
            [this] { say(tr("The rest of the wall was not built.")); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &PlayScreen::pauseIfAway);
}

PlayScreen::~PlayScreen() {
    // The widgets refer to the members, and so have to go first.
    m_view->setTool(nullptr);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlayScreen::say(const QString& message) {
    m_toast->say(message);
}

void PlayScreen::refuse(const QString& reason) {
    say(reason);
    emit refused();
}

void PlayScreen::setPreferences(const Preferences& preferences) {
    const Preferences before = std::exchange(m_preferences, preferences);
    if (preferences.picture != before.picture) {
        m_scene.setOptions(preferences.picture);
    }
    if (preferences.looksUnlike(before) || preferences.keys != before.keys) {
        m_hand.empty();
        furnish();
    }
}

void PlayScreen::furnish() {
    qDeleteAll(std::exchange(m_furniture, {}));
    m_hand.setKeys(m_preferences.keys);
    auto* status = new StatusPanel(m_model, m_loop, m_hand);
    m_buyPanel = new BuyPanel(m_model, m_hand);
    m_timelineBar = new TimelineBar(m_model, m_loop, m_hand.keys());
    QWidget* buttons = newBoardButtons();
    m_furniture = {status, m_buyPanel, m_timelineBar, buttons};

    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(m_buyPanel, 1, 1, 2, 1);
    grid->addWidget(m_timelineBar, 2, 0);
    grid->addWidget(status, 0, 0, 1, 2);
    m_view->layout()->addWidget(buttons);
    // Under the dialogs, which are also the view's children.
    buttons->lower();
    m_view->viewport()->lower();
    connect(status, &StatusPanel::menuRequested, this, &PlayScreen::menuRequested);
    connect(m_buyPanel, &BuyPanel::picked, &m_tool, &PlayTool::toggle);
    connect(m_timelineBar, &TimelineBar::endReached, this, &PlayScreen::ended);
    bindKeys();
    bindCursor();
}

QWidget* PlayScreen::newBoardButtons() {
    const KeyMap& keys = m_hand.keys();
    QPushButton* fit = newIconButton(
        "fit", "fit",
        tr("Fit the map (%1). The wheel zooms; dragging pans.").arg(keys.text(Command::Fit)));
    QPushButton* distances =
        newIconButton("distances", "distances",
                      tr("Show the distance map (%1)").arg(keys.text(Command::Distances)));
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(10, 0, 0, 10);
    row->setSpacing(6);
    row->addWidget(fit);
    row->addWidget(distances);
    connect(fit, &QPushButton::clicked, m_view, &BoardView::fit);
    connect(distances, &QPushButton::clicked, this, &PlayScreen::cycleDistances);
    return buttons;
}

void PlayScreen::bind(std::optional<Command> command, std::function<void()> act) {
    if (!command) {
        return;
    }
    // A shortcut, unlike a key event, also finds its key on a keyboard with another alphabet.
    const bool isOfCursor = command >= Command::Left && command <= Command::NextSite;
    auto* shortcut = new QShortcut(isOfCursor ? static_cast<QWidget*>(m_view) : this);
    shortcut->setKeys(m_hand.keys().triggers(*command));
    shortcut->setContext(isOfCursor ? Qt::WidgetShortcut : Qt::WidgetWithChildrenShortcut);
    shortcut->setAutoRepeat(
        (command >= Command::Left && command <= Command::ZoomOut && command != Command::Confirm) ||
        command == Command::WindBack || command == Command::WindOn);
    connect(shortcut, &QShortcut::activated, this, std::move(act));
    m_furniture << shortcut;
}

void PlayScreen::bindKeys() {
    constexpr Ticks stride = ticksIn(oneSecond * 5);
    const Scenario& scenario = *m_model.game().scenario;
    bind(Command::CallWave, [this] { m_model.give(order::CallWave{}); });
    bind(Command::Pause, [this] { m_loop.setPaused(!m_loop.isPaused()); });
    bind(Command::Faster, [this] { m_loop.stepSpeed(1); });
    bind(Command::Slower, [this] { m_loop.stepSpeed(-1); });
    bind(Command::Upgrade, [this] { m_tool.upgrade(); });
    bind(Command::Sell, [this] { m_tool.sell(); });
    bind(Command::ZoomIn, [this] { m_view->zoom(1); });
    bind(Command::ZoomOut, [this] { m_view->zoom(-1); });
    bind(Command::Fit, [this] { m_view->fit(); });
    bind(Command::Distances, [this] { cycleDistances(); });
    bind(Command::TakeBack, [this] { takeBack(); });
    bind(Command::WindBack, [=, this] { m_timelineBar->wind(stride * -1); });
    bind(Command::WindOn, [=, this] { m_timelineBar->wind(stride); });
    bind(Command::QuickSave, [this] { emit quickSaveRequested(); });
    bind(Command::QuickLoad, [this] { emit quickLoadRequested(); });
    for (const TowerKindId kind : towersOnOffer(scenario)) {
        bind(KeyMap::forTower(kind.index), [this, kind] { m_tool.pick(kind); });
    }
    for (const AbilityKindId kind : abilitiesOnOffer(scenario)) {
        bind(KeyMap::forAbility(kind.index), [this, kind] { m_tool.toggle(kind); });
    }
    if (scenario.isSiege()) {
        bind(Command::Troops, [this] { m_buyPanel->focusTroops(); });
        bind(Command::Rally, [this] { m_tool.toggle(RallyFlag{}); });
        bind(Command::Charge, [this] { m_model.give(order::Charge{}); });
    }
}

void PlayScreen::bindCursor() {
    bind(Command::Left, [this] { m_cursor.step({-1, 0}); });
    bind(Command::Right, [this] { m_cursor.step({1, 0}); });
    bind(Command::Up, [this] { m_cursor.step({0, -1}); });
    bind(Command::Down, [this] { m_cursor.step({0, 1}); });
    bind(Command::NextSite, [this] { m_cursor.jump(); });
    bind(Command::Confirm, [this] {
        if (const std::optional<Cell> cell = m_cursor.point()) {
            m_tool.actOn(*cell);
        }
    });
}

void PlayScreen::takeBack() {
    const Ticks before = m_model.state().waveTicks;
    m_model.takeBack();
    if (m_model.state().waveTicks != before) {
        m_loop.setPaused(true);
        say(tr("Wound back to before your last order. %1 plays on; the timeline leads forward "
               "again.")
                .arg(m_hand.keys().text(Command::Pause)));
    }
}

void PlayScreen::pauseIfAway(Qt::ApplicationState state) {
    if (state != Qt::ApplicationActive && m_loop.isTicking() && m_model.state().wavesStarted > 0) {
        m_loop.setPaused(true);
    }
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        back();
    } else if (!pressFocusedOnEnter(*this, *event)) {
        event->ignore();
    }
}

void PlayScreen::showEvent(QShowEvent* /*event*/) {
    m_loop.setFrameRate(screen()->refreshRate());
}

void PlayScreen::cycleDistances() {
    constexpr int styles = 3;
    m_distances.setStyle(
        static_cast<DistancesItem::Style>((static_cast<int>(m_distances.style()) + 1) % styles));
}

void PlayScreen::back() {
    if (m_hand.held()) {
        m_hand.hold(std::nullopt);
    } else if (m_hand.selected()) {
        m_hand.select(std::nullopt);
    } else if (m_tool.mason().isBusy()) {
        m_tool.mason().stop();
    } else if (focusWidget() != m_view) {
        m_view->setFocus();
    } else {
        emit menuRequested();
    }
}

void PlayScreen::announce(std::span<const Event> events) {
    constexpr std::chrono::milliseconds timeToSeeTheEnd(900);
    for (const Event& event : events) {
        if (event.type == Event::Type::Won || event.type == Event::Type::Lost) {
            m_hand.empty();
            QTimer::singleShot(timeToSeeTheEnd, this, [this] {
                // The player may have wound back meanwhile.
                if (m_model.state().outcome != Outcome::Running) {
                    emit ended();
                }
            });
        } else if (event.type == Event::Type::WaveStart && !m_model.game().scenario->isSiege()) {
            const bool isLast = event.amount == m_model.game().scenario->waveCount();
            say(isLast && !m_model.state().isEndless ? tr("The last wave")
                                                     : tr("Wave %1").arg(event.amount));
        } else if (event.type == Event::Type::Climb) {
            say(tr("Turned back three times, a walker now climbs over towers."));
        }
    }
}

} // namespace ravelin
