#include "views/designer/PlaytestPanel.h"

#include "model/live/Titles.h"
#include "model/workshop/WaveTotals.h"
#include "views/designer/SkillResults.h"
#include "views/menus/FormSheet.h"
#include "views/menus/Notice.h"
#include "views/theme/LineChart.h"
#include "views/theme/Theme.h"
#include "views/theme/WaitNote.h"
#include "views/theme/Widgets.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace ravelin {
namespace {

constexpr int gamesInAPlaytest = 60;
constexpr int progressSteps = 100;

QPolygonF healthCurveOf(const std::vector<Wave>& waves, const RuleSet& rules) {
    QPolygonF points;
    for (const WaveTotal& total : totalsOf(waves, rules)) {
        points << QPointF(static_cast<double>(points.size()),
                          static_cast<double>(total.health.value));
    }
    return points;
}

} // namespace

PlaytestPanel::PlaytestPanel(LevelModel& model, Playtester& playtester, QWidget* parent)
    : QScrollArea(parent),
      m_model(model),
      m_playtester(playtester),
      m_verdict(newParagraph({}, "verdict")),
      m_note(newParagraph({}, "small")),
      m_progress(new QProgressBar),
      m_results(new SkillResults(tr("Starting lives left"))),
      m_run(newButton("runPlaytest", {}, "chip")),
      m_watch(newButton("watchWin", tr("Watch a win"), "chip")),
      m_balance(newButton("balanceWaves", tr("Balance waves…"), "chip")) {
    m_verdict->setObjectName("playtestVerdict");
    m_note->setObjectName("playtestNote");
    m_progress->setAccessibleName(tr("Playtest"));
    m_progress->setTextVisible(false);
    m_progress->setRange(0, progressSteps);
    auto* contents = new QWidget(viewport());
    contents->setObjectName("contents");
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(10, 0, 10, 4);
    column->setSpacing(5);
    auto* top = new QHBoxLayout;
    top->addWidget(m_verdict, 1);
    top->addWidget(m_run);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_watch);
    buttons->addWidget(m_balance);
    column->addLayout(top);
    column->addWidget(m_note);
    column->addLayout(buttons);
    column->addWidget(m_progress);
    column->addWidget(m_results, 1);
    column->addStretch();
    for (QPushButton* button : {m_run, m_watch, m_balance}) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    setWidget(contents);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_run, &QPushButton::clicked, this,
            [this] { m_playtester.isRunning() ? m_playtester.cancel() : test(); });
    connect(m_watch, &QPushButton::clicked, this, &PlaytestPanel::watchRequested);
    connect(m_balance, &QPushButton::clicked, this, &PlaytestPanel::askForBalance);
    connect(&playtester, &Playtester::changed, this, &PlaytestPanel::refresh);
    connect(&playtester, &Playtester::balanced, this, &PlaytestPanel::offer);
    connect(&model, &LevelModel::wavesChanged, this, &PlaytestPanel::refresh);
    refresh();
    setMinimumSize(contents->minimumSizeHint().width() + theme::px(10), theme::px(40));
}

QSize PlaytestPanel::sizeHint() const {
    return theme::px(QSize(260, 330));
}

std::shared_ptr<const Scenario> PlaytestPanel::scenario() const {
    return WaitNote(window()).await([this] { return m_model.scenario(); });
}

void PlaytestPanel::test() {
    Notice::attempt(window(), tr("This level cannot be played yet"),
                    [this] { m_playtester.test(scenario(), gamesInAPlaytest); });
}

void PlaytestPanel::askForBalance() {
    if (m_model.level().mode == Mode::Siege) {
        return;
    }
    const auto answer = [this](const char* name, Difficulty target) {
        return Notice::Answer{name, titleOf(target), [this, target] {
                                  Notice::attempt(
                                      window(), tr("This level cannot be played yet"),
                                      [&] { m_playtester.balance(scenario(), target); });
                              }};
    };
    Notice::choose(
        window(), tr("Balance the waves"),
        tr("The waves are rescaled until the bots' results fit.\nEasy: a novice usually wins.\n"
           "Normal: an average player usually wins, and a novice does not.\nHard: only an expert "
           "usually wins."),
        {answer("toNormal", Difficulty::Normal),
         answer("toEasy", Difficulty::Easy),
         answer("toHard", Difficulty::Hard),
         {"cancel", tr("Cancel"), {}}});
}

void PlaytestPanel::offer(const Balancing& balancing) {
    if (balancing.fits && balancing.waves.waves == m_model.level().wavesUnder(m_model.rules())) {
        emit remarked(tr("The waves already fit, so there is nothing to change."));
        return;
    }
    auto* sheet = new FormSheet(
        window(), balancing.fits ? tr("Balanced waves") : tr("The nearest waves that were found"),
        660);
    auto* health = new LineChart(tr("Health of each wave: before (dashed) and after"));
    health->setCurves({{healthCurveOf(m_model.level().wavesUnder(m_model.rules()), m_model.rules()),
                        theme::quiet, Qt::DashLine},
                       {healthCurveOf(balancing.waves.waves, m_model.rules()), theme::action}});
    auto* both = new QHBoxLayout;
    both->setSpacing(20);
    for (const auto& [title, report] : {std::pair{tr("Lives, before"), &balancing.before},
                                        {tr("Lives, after"), &balancing.after}}) {
        auto* results = new SkillResults(title);
        results->present(*report);
        both->addWidget(results, 1);
    }
    sheet->endWith(*this);
    if (!balancing.fits) {
        sheet->column()->addWidget(newParagraph(adviceOnMisfit()));
    }
    sheet->column()->addWidget(health);
    sheet->column()->addLayout(both);
    sheet->openWith(tr("Apply"), [&model = m_model, waves = balancing.waves] {
        model.edit(tr("Balance the waves"), [&](Level& level) { level.waves = waves; });
    });
}

QString PlaytestPanel::verdictOf(const PlaytestReport& report) const {
    if (!report.isWinnable) {
        return m_playtester.isRunning() ? tr("No win yet") : tr("No win found");
    }
    return tr("Winnable");
}

void PlaytestPanel::refresh() {
    const PlaytestReport* report = m_playtester.report();
    const bool isRunning = m_playtester.isRunning();
    const bool isStale = report != nullptr && m_playtester.isStale();
    m_run->setText(isRunning ? tr("Stop") : tr("Playtest"));
    m_progress->setVisible(isRunning);
    m_progress->setValue(qRound(m_playtester.progress() * progressSteps));
    m_results->setVisible(report != nullptr);
    m_watch->setEnabled(report != nullptr && report->proof);
    m_balance->setEnabled(!isRunning && m_model.level().mode != Mode::Siege);
    const char* const mood = report == nullptr || isStale ? ""
                             : report->isWinnable         ? "good"
                                                          : "bad";
    setMood(*m_verdict, mood);
    if (m_playtester.isBalancing()) {
        m_verdict->setText(tr("Balancing…"));
        m_note->setText(tr("Esc or an edit stops it."));
        return;
    }
    if (report == nullptr) {
        m_verdict->setText(isRunning ? tr("Playing…") : tr("Can it be won?"));
        m_note->setText(tr("Bots of three skills play your level."));
        return;
    }
    int games = 0;
    for (const SkillReport& skill : report->skills) {
        games += skill.games;
    }
    m_verdict->setText(verdictOf(*report));
    m_note->setText(isStale ? tr("Stale: the level has changed since.")
                            : tr("From %Ln game(s) on normal.", nullptr, games));
    m_results->present(*report);
}

} // namespace ravelin
