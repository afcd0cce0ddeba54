#include "views/play/PlayScreen.h"

#include "views/board/DistancesItem.h"
#include "views/board/RevealItem.h"
#include "views/play/BuyPanel.h"
#include "views/play/Catalogue.h"
#include "views/play/GuidesItem.h"
#include "views/play/RoutesItem.h"
#include "views/play/StatusPanel.h"
#include "views/play/TimelineBar.h"
#include "views/theme/Toast.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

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

PlayScreen::PlayScreen(Timeline timeline, Opening opening, QWidget* parent)
    : QWidget(parent),
      m_model(std::move(timeline)),
      m_loop(m_model),
      m_scene(m_model),
      m_view(new BoardView(m_scene)),
      m_distances(m_scene.add<DistancesItem>(
          m_scene.stage(), [this] { return &m_model.game().terrain->field(Side::Rival); })),
      m_tool(m_model, m_hand, *m_view, addReveal(m_scene, opening)),
      m_toast(new Toast(m_view)) {
    m_scene.add<RoutesItem>(m_scene.stage(), m_model.game(), m_hand);
    m_scene.add<GuidesItem>(m_scene.stage(), m_model.game(), m_hand);
    m_view->setTool(&m_tool);
    setFocusProxy(m_view);

    auto* status = new StatusPanel(m_model, m_loop, m_hand);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(status, 0, 0, 1, 2);
    grid->addWidget(m_view, 1, 0);
    grid->addWidget(new BuyPanel(m_model, m_hand), 1, 1, 2, 1);
    auto* timelineBar = new TimelineBar(m_model, m_loop);
    connect(timelineBar, &TimelineBar::endReached, this, &PlayScreen::ended);
    grid->addWidget(timelineBar, 2, 0);
    addBoardButtons();
    bindKeys();

    connect(status, &StatusPanel::menuRequested, this, &PlayScreen::menuRequested);
    connect(&m_loop, &GameLoop::frame, this, &PlayScreen::drawFrame);
    connect(&m_hand, &Hand::changed, &m_loop, &GameLoop::requestFrame);
    connect(&m_model, &GameModel::happened, this, &PlayScreen::announce);
    connect(&m_model, &GameModel::refused, this, &PlayScreen::say);
    connect(&m_tool, &PlayTool::refused, this, &PlayScreen::say);
}

PlayScreen::~PlayScreen() {
    // The widgets refer to the members, and so have to go first.
    m_view->setTool(nullptr);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlayScreen::say(const QString& message) {
    m_toast->say(message);
}

void PlayScreen::addBoardButtons() {
    QPushButton* fit =
        newIconButton("fit", "fit", tr("Fit the map (Home). The wheel zooms; dragging pans."));
    QPushButton* distances =
        newIconButton("distances", "distances", tr("Show the distance map (D)"));
    auto* corner = new QHBoxLayout;
    corner->setContentsMargins(10, 0, 0, 10);
    corner->setSpacing(6);
    corner->addWidget(fit);
    corner->addWidget(distances);
    static_cast<QGridLayout*>(layout())->addLayout(corner, 1, 0, Qt::AlignLeft | Qt::AlignBottom);
    connect(fit, &QPushButton::clicked, m_view, &BoardView::fit);
    connect(distances, &QPushButton::clicked, this, &PlayScreen::cycleDistances);
}

void PlayScreen::bindKeys() {
    const Scenario& scenario = *m_model.game().scenario;
    m_keys = {
        {Qt::Key_S, [this] { m_model.give(order::CallWave{}); }},
        {Qt::Key_L, [this] { m_loop.stepSpeed(1); }},
        {Qt::Key_K, [this] { m_loop.stepSpeed(-1); }},
        {Qt::Key_Space, [this] { m_loop.setPaused(!m_loop.isPaused()); }},
        {Qt::Key_Escape, [this] { back(); }},
        {Qt::Key_U, [this] { m_tool.upgrade(); }},
        {Qt::Key_Delete, [this] { m_tool.sell(); }},
        {Qt::Key_Backspace, [this] { m_tool.sell(); }},
        {Qt::Key_D, [this] { cycleDistances(); }},
        {Qt::Key_F5, [this] { emit quickSaveRequested(); }},
        {Qt::Key_F9, [this] { emit quickLoadRequested(); }},
    };
    for (const TowerKindId kind : Catalogue::towers(scenario)) {
        m_keys.insert(Catalogue::keyOf(kind), [this, kind] { m_tool.pick(kind); });
    }
    for (const AbilityKindId kind : Catalogue::abilities(scenario)) {
        m_keys.insert(Catalogue::keyOf(kind), [this, kind] { m_hand.toggle(kind); });
    }
    if (scenario.isSiege()) {
        m_keys.insert(Qt::Key_G, [this] { m_hand.toggle(RallyFlag{}); });
        m_keys.insert(Qt::Key_C, [this] { m_model.give(order::Charge{}); });
    }
    m_keys.remove(0);
}

void PlayScreen::takeBack() {
    const Ticks before = m_model.state().waveTicks;
    m_model.takeBack();
    if (m_model.state().waveTicks != before) {
        m_loop.setPaused(true);
        say(tr("Wound back to before your last order. Space plays on; the timeline leads forward "
               "again."));
    }
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo)) {
        takeBack();
        return;
    }
    const auto action = m_keys.constFind(event->key());
    if (action == m_keys.constEnd() ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        (*action)();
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
    } else {
        emit menuRequested();
    }
}

void PlayScreen::drawFrame(double seconds) {
    Stage& stage = m_scene.stage();
    stage.time += m_loop.isTicking() ? seconds : 0;
    stage.blend = m_loop.blend();
    // Decoration keeps up with a fast game only so far, or nobody could follow it.
    if (m_scene.animate(seconds * (m_loop.isTicking() ? std::min(m_loop.speed(), 2) : 1))) {
        m_loop.requestFrame();
    }
    m_view->viewport()->update();
}

void PlayScreen::announce(std::span<const Event> events) {
    constexpr std::chrono::milliseconds timeToSeeTheEnd(900);
    for (const Event& event : events) {
        if (event.type == Event::Type::Won || event.type == Event::Type::Lost) {
            m_hand.hold(std::nullopt);
            m_hand.select(std::nullopt);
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
