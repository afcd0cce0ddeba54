#include "views/menus/Showcase.h"

#include "model/storage/RulesFile.h"
#include "model/workshop/Playtest.h"
#include "views/board/RevealItem.h"
#include "views/play/Projection.h"
#include "views/theme/Theme.h"

#include <QGuiApplication>
#include <QRandomGenerator>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace ravelin {
namespace {

/// The busiest moment of the middle of the game, by when there are towers worth seeing.
Ticks livelyMomentOf(const Timeline& timeline) {
    const std::vector<Sample>& samples = timeline.history().samples;
    const auto middle = std::span(samples).subspan(samples.size() / 3, samples.size() / 3);
    const auto busiest = std::ranges::max_element(middle, {}, &Sample::pressure);
    return busiest != middle.end() ? busiest->tick : timeline.start();
}

void rehearseShowcase(QPromise<Timeline>& promise, const Level& level) {
    const auto scenario =
        std::make_shared<const Scenario>(level, rulesFrom(level.rules), Difficulty::Normal);
    const TrialPlan plan{BotSkill::Average, QRandomGenerator::global()->bounded(1000)};
    const Trial trial = playTrial(scenario, plan, [&] { return promise.isCanceled(); });
    if (!promise.isCanceled()) {
        Timeline timeline = Timeline::ofOrders(Match(scenario, plan.seed), trial.orders,
                                               Ticks{trial.played.value * 3 / 4});
        timeline.seek(livelyMomentOf(timeline));
        promise.addResult(std::move(timeline));
    }
}

} // namespace

Showcase::Show::Show(Timeline timeline)
    : model(std::move(timeline)), loop(model), scene(model), view(scene) {}

Showcase::Showcase(Level level, const PictureOptions& options)
    : m_level(std::move(level)), m_options(options) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&m_rehearsal, &QFutureWatcherBase::resultReadyAt, this, &Showcase::begin);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &Showcase::holdIfUnseen);
}

Showcase::~Showcase() {
    m_rehearsal.cancel();
}

void Showcase::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(m_hasBegun, true)) {
        m_rehearsal.setFuture(QtConcurrent::run(rehearseShowcase, m_level));
    }
}

void Showcase::begin() {
    constexpr double framesEachSecond = 30;
    m_show = std::make_unique<Show>(m_rehearsal.result());
    m_show->scene.setOptions(m_options);
    m_show->loop.setFrameRate(framesEachSecond);
    m_show->view.setFocusPolicy(Qt::NoFocus);
    project(m_show->loop, m_show->scene, m_show->view);
    connect(&m_show->loop, &GameLoop::frame, this, [&model = m_show->model] {
        if (!model.canRun()) {
            model.seek(livelyMomentOf(model.timeline()));
        }
    });
    if (theme::hasMotion()) {
        m_show->scene.add<RevealItem>();
    }
    layout()->addWidget(&m_show->view);
    holdIfUnseen();
}

void Showcase::setOptions(const PictureOptions& options) {
    m_options = options;
    if (m_show) {
        m_show->scene.setOptions(options);
    }
}

void Showcase::setHeld(bool isHeld) {
    m_isHeld = isHeld;
    holdIfUnseen();
}

void Showcase::holdIfUnseen() {
    if (m_show) {
        m_show->loop.setHeld(m_isHeld || !theme::hasMotion() ||
                             QGuiApplication::applicationState() != Qt::ApplicationActive);
    }
}

} // namespace ravelin
