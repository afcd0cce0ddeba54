#include "views/play/StatusPanel.h"

#include "model/game/Economy.h"
#include "model/game/Siege.h"
#include "model/game/Waves.h"
#include "model/live/Titles.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace ravelin {
namespace {

/// A button stands for its own speed and those up to the next button's.
constexpr std::array speedButtons{1, 2, 4, 16};
constexpr int barSteps = 200;

QLabel* newFigure(const char* name, int width) {
    QLabel* label = newLabel({}, "figure");
    label->setObjectName(QLatin1String(name));
    label->setMinimumWidth(theme::px(width));
    return label;
}

QProgressBar* newBar(const char* role, const QString& name) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(name);
    bar->setProperty("role", QLatin1String(role));
    bar->setTextVisible(false);
    bar->setRange(0, barSteps);
    bar->setMinimumWidth(16);
    bar->setMaximumWidth(theme::px(130));
    return bar;
}

void fill(QProgressBar* bar, std::int64_t part, std::int64_t of) {
    const int steps =
        static_cast<int>(std::min(part, of) * barSteps / std::max<std::int64_t>(of, 1));
    if (steps != bar->value()) {
        // Or it would paint the window at once, and so the board twice in this frame.
        bar->setUpdatesEnabled(false);
        bar->setValue(steps);
        bar->setUpdatesEnabled(true);
    }
}

} // namespace

StatusPanel::StatusPanel(const GameModel& model, GameLoop& loop, const Hand& hand)
    : m_game(model.game()),
      m_loop(loop),
      m_hand(hand),
      m_money(newFigure("money", 76)),
      m_income(newLabel({}, "good")),
      m_state(newLabel({}, "quiet")) {
    setProperty("role", "bar");
    setFixedHeight(theme::px(56));
    const bool isSiege = m_game.scenario->isSiege();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 0, 12, 0);
    row->setSpacing(7);

    m_lives.player.figure = newFigure("lives", 46);
    row->addWidget(newIconLabel(isSiege ? "castle" : "heart", 26));
    row->addWidget(m_lives.player.figure);
    if (isSiege) {
        m_lives.player.bar = newBar("player", tr("Your castle"));
        m_lives.rival = {newFigure("rivalLives", 46), newBar("rival", tr("The rival's castle"))};
        row->addWidget(m_lives.player.bar, 1);
        row->addSpacing(12);
        row->addWidget(newIconLabel("rival-castle", 26));
        row->addWidget(m_lives.rival.figure);
        row->addWidget(m_lives.rival.bar, 1);
    }
    row->addSpacing(14);
    row->addWidget(newIconLabel("coin", 26));
    row->addWidget(m_money);
    m_income->setMinimumWidth(theme::px(48));
    row->addWidget(m_income);

    m_wave.figure = newFigure("wave", isSiege ? 56 : 78);
    row->addWidget(newLabel(isSiege ? tr("Time") : tr("Wave"), "quiet"));
    row->addWidget(m_wave.figure);
    if (!isSiege) {
        m_wave.bar = newBar("wave", tr("Wave"));
        row->addWidget(m_wave.bar, 1);
    }

    m_lives.player.figure->setAccessibleDescription(isSiege ? tr("Your castle") : tr("Lives"));
    m_money->setAccessibleDescription(tr("Money"));
    m_state->setObjectName("state");
    m_state->setAlignment(Qt::AlignCenter);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_state, 3);
    addSpeedButtons(row);

    QPushButton* menu = newButton("menu", tr("Menu"));
    menu->setFocusPolicy(Qt::TabFocus);
    menu->setToolTip(plainTip(tr("Save, load or leave (Esc)")));
    row->addSpacing(8);
    row->addWidget(menu);

    connect(menu, &QPushButton::clicked, this, &StatusPanel::menuRequested);
    connect(&model, &GameModel::changed, this, &StatusPanel::refresh);
    connect(&hand, &Hand::changed, this, &StatusPanel::refresh);
    connect(&loop, &GameLoop::paceChanged, this, &StatusPanel::refreshPace);
    refreshPace();
}

void StatusPanel::addSpeedButtons(QHBoxLayout* row) {
    m_pause =
        newIconButton("pause", "pause", tr("Pause (%1)").arg(m_hand.keys().text(Command::Pause)));
    row->addWidget(m_pause);
    connect(m_pause, &QPushButton::clicked, this, [this] { m_loop.setPaused(!m_loop.isPaused()); });
    for (const int speed : speedButtons) {
        QPushButton* button = newButton("speed", {}, "chip");
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedWidth(theme::px(46));
        button->setToolTip(plainTip(
            tr("Speed: %1 is faster, %2 is slower")
                .arg(m_hand.keys().text(Command::Faster), m_hand.keys().text(Command::Slower))));
        row->addWidget(button);
        m_speeds.push_back(button);
        connect(button, &QPushButton::clicked, this, [this, speed] {
            m_loop.setSpeed(speed);
            m_loop.setPaused(false);
        });
    }
}

QString StatusPanel::stateText() const {
    if (m_game.state.outcome != Outcome::Running) {
        return m_game.state.outcome == Outcome::Won ? tr("Winner!") : tr("Defeated");
    }
    if (m_hand.held()) {
        return tr("Placing");
    }
    if (!isWaveRunning(m_game)) {
        return tr("Awaiting start");
    }
    if (!m_game.scenario->isSiege()) {
        return tr("Wave in progress");
    }
    const Percent strength = troopStrength(m_game);
    return strength > whole ? tr("Troops at %1").arg(percentText(strength.value))
                            : tr("Siege in progress");
}

void StatusPanel::refresh() {
    for (const Side side : bothSides) {
        const std::int64_t lives = m_game.state.camps[side].lives.value;
        if (m_lives[side].figure != nullptr) {
            m_lives[side].figure->setText(amountText(lives));
        }
        if (m_lives[side].bar != nullptr) {
            fill(m_lives[side].bar, lives, m_game.scenario->startingLives().value);
        }
    }
    m_money->setText(amountText(m_game.player().money.value));
    const Money income = incomeEachSecond(m_game, Side::Player);
    m_income->setText(income > Money{} ? tr("+%1/s").arg(amountText(income.value)) : QString());
    QStringList parts{titleOf(m_game.scenario->level()), stateText()};
    if (m_loop.isPaused() && m_game.state.outcome == Outcome::Running) {
        parts << tr("Paused");
    }
    // What matters least goes first where there is no room.
    const QString between = QStringLiteral(" · ");
    while (isVisible() && !parts.isEmpty() &&
           m_state->fontMetrics().horizontalAdvance(parts.join(between)) > m_state->width()) {
        parts.removeFirst();
    }
    m_state->setText(parts.join(between));
    refreshWave();
}

void StatusPanel::refreshWave() {
    const State& state = m_game.state;
    const int count = m_game.scenario->waveCount();
    if (m_game.scenario->isSiege()) {
        m_wave.figure->setText(clockText(state.waveTicks));
        return;
    }
    m_wave.figure->setText(state.isEndless ? tr("%1 / ∞").arg(state.wavesStarted)
                                           : tr("%1 / %2").arg(state.wavesStarted).arg(count));
    fill(m_wave.bar, state.wavesStarted, count);
}

void StatusPanel::refreshPace() {
    m_pause->setIcon(icon(m_loop.isPaused() ? "play" : "pause"));
    const auto current =
        std::ranges::upper_bound(speedButtons, m_loop.speed()) - speedButtons.begin() - 1;
    for (int index = 0; index < std::ssize(m_speeds); ++index) {
        m_speeds[index]->setChecked(index == current);
        m_speeds[index]->setText(
            tr("%1×").arg(index == current ? m_loop.speed() : speedButtons[index]));
    }
    refresh();
}

} // namespace ravelin
