#include "views/designer/WavePanel.h"

#include "views/designer/LevelSheets.h"
#include "views/designer/WaveChart.h"
#include "views/designer/WaveTable.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QHBoxLayout>
#include <QStackedLayout>

#include <ranges>

namespace ravelin {
namespace {

/// Whether the places are all the events of one wave.
bool isWholeWave(const std::vector<EventPlace>& places, const std::vector<Wave>& waves) {
    return !places.empty() && places.front().wave == places.back().wave &&
           places.size() == waves[places.front().wave].events.size();
}

} // namespace

WavePanel::WavePanel(LevelModel& model, QWidget* parent)
    : QWidget(parent),
      m_model(model),
      m_chart(new WaveChart(model)),
      m_table(new WaveTable(model, this)),
      m_pages(new QStackedLayout),
      m_emptyNote(newParagraph()),
      m_adopt(newButton("adoptWaves", tr("Copy them here to edit"))) {
    auto* left = new QVBoxLayout;
    left->addLayout(newButtonRow());
    left->addWidget(m_chart, 1);
    left->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 10, 8);
    row->setSpacing(12);
    row->addLayout(left, 2);
    row->addLayout(m_pages, 3);
    m_pages->addWidget(m_table);
    m_pages->addWidget(newEmptyPage());

    connect(m_chart, &WaveChart::waveChosen, this, &WavePanel::goToWave);
    connect(m_table, &WaveTable::removeRequested, this, &WavePanel::remove);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &WavePanel::refresh);
    connect(&model, &LevelModel::wavesChanged, this, &WavePanel::refresh);
    refresh();
}

QHBoxLayout* WavePanel::newButtonRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](const char* name, const char* picture, const QString& text,
                         const QString& tip, auto act) {
        QPushButton* button = newIconButton(name, picture, tip);
        button->setText(text);
        button->setIconSize(theme::px(QSize(15, 15)));
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    add("addWave", "plus", tr("Wave"), tr("Add a wave after this one"), [this] { addWave(); });
    m_rowButtons = {
        add("addSpawn", "plus", tr("Spawn"), tr("Add a spawn to this wave"),
            [this] { addEvent(firstSpawn()); }),
        add("addDelay", "plus", tr("Delay"), tr("Add a delay to this wave"),
            [this] { addEvent({WaveEvent::Type::Delay, 0, {}, Millis{2000}}); }),
        add("duplicateEvents", "duplicate", {},
            tr("Duplicate the selected events, or the wave if all of it is selected"),
            [this] { duplicate(); }),
        add("moveUp", "up", {}, tr("Move the event up, or the wave if all of it is selected"),
            [this] { move(-1); }),
        add("moveDown", "down", {}, tr("Move the event down, or the wave if all of it is selected"),
            [this] { move(1); }),
        add("removeEvents", "trash", {}, tr("Remove the selected events"), [this] { remove(); })};
    add("growWaves", "growth", {}, tr("Fill a range of waves by a growth rule"),
        [this] { openGrowthSheet(window(), m_model); });
    row->addStretch();
    return row;
}

QWidget* WavePanel::newEmptyPage() {
    QFrame* page = newFrame("card");
    auto* column = new QVBoxLayout(page);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_adopt->setFocusPolicy(Qt::TabFocus);
    column->addStretch();
    column->addWidget(m_emptyNote);
    column->addWidget(m_adopt, 0, Qt::AlignCenter);
    column->addStretch();
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        edit(tr("Copy the rule set's waves"),
             [this](std::vector<Wave>& waves, EventPlace /*current*/) {
                 waves = m_model.rules().waves.waves;
                 return EventPlace{};
             });
    });
    return page;
}

void WavePanel::goToWave(int number) {
    if (m_model.waves().rowCount() > 0) {
        m_table->goTo({number - 1, 0});
    }
}

WaveEvent WavePanel::firstSpawn() const {
    const std::vector<EnemyKind>& enemies = m_model.rules().enemies;
    return {WaveEvent::Type::Spawn, 10,
            enemies.empty() ? QStringLiteral("basic") : enemies.front().id, oneSecond};
}

void WavePanel::edit(const QString& text, const Edit& how) {
    const int last = static_cast<int>(m_model.level().waves.waves.size()) - 1;
    const EventPlace current = m_table->currentPlace().value_or(EventPlace{last, 0});
    EventPlace next;
    if (m_model.edit(text, [&](Level& level) { next = how(level.waves.waves, current); }) &&
        m_model.waves().rowCount() > 0) {
        m_table->goTo(next);
        m_table->setFocus();
    }
}

void WavePanel::addWave() {
    edit(tr("Add a wave"), [this](std::vector<Wave>& waves, EventPlace current) {
        waves.insert(waves.begin() + (current.wave + 1), Wave{{firstSpawn()}});
        return EventPlace{current.wave + 1, 0};
    });
}

void WavePanel::addEvent(const WaveEvent& event) {
    edit(tr("Add an event"), [&](std::vector<Wave>& waves, EventPlace current) {
        std::vector<WaveEvent>& events = waves[current.wave].events;
        events.insert(events.begin() + current.event + 1, event);
        return EventPlace{current.wave, current.event + 1};
    });
}

void WavePanel::duplicate() {
    const std::vector<EventPlace> places = m_table->selectedPlaces();
    edit(tr("Duplicate"), [&](std::vector<Wave>& waves, EventPlace current) {
        if (isWholeWave(places, waves)) {
            waves.insert(waves.begin() + places[0].wave + 1, Wave(waves[places[0].wave]));
            return EventPlace{places[0].wave + 1, 0};
        }
        for (const EventPlace place : places | std::views::reverse) {
            std::vector<WaveEvent>& events = waves[place.wave].events;
            events.insert(events.begin() + place.event, WaveEvent(events[place.event]));
        }
        return EventPlace{current.wave, current.event + 1};
    });
}

void WavePanel::move(int step) {
    const std::vector<EventPlace> places = m_table->selectedPlaces();
    const bool movesWave = isWholeWave(places, m_model.level().waves.waves);
    edit(tr("Reorder"), [&](std::vector<Wave>& waves, EventPlace current) {
        if (!movesWave) {
            return ravelin::moveEvent(waves, current, step);
        }
        const int other = std::clamp(places[0].wave + step, 0, static_cast<int>(waves.size()) - 1);
        std::swap(waves[places[0].wave], waves[other]);
        return EventPlace{other, 0};
    });
    if (movesWave) {
        // It stays selected, so that another press moves it on.
        const int first = m_table->currentIndex().row();
        m_table->selectionModel()->select(
            {m_model.waves().index(first, 0),
             m_model.waves().index(first + static_cast<int>(places.size()) - 1, 0)},
            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void WavePanel::remove() {
    const std::vector<EventPlace> places = m_table->selectedPlaces();
    edit(tr("Remove events"), [&](std::vector<Wave>& waves, EventPlace current) {
        removeEvents(waves, places);
        return places.empty() ? current : places.front();
    });
}

void WavePanel::refresh() {
    const bool isSiege = m_model.level().mode == Mode::Siege;
    const int inherited = static_cast<int>(m_model.rules().waves.waves.size());
    m_pages->setCurrentIndex(m_model.waves().rowCount() > 0 && !isSiege ? 0 : 1);
    m_emptyNote->setText(
        isSiege
            ? tr("A siege has no waves: the rival sends troops.")
            : tr("With no waves of its own, the level plays its rule set's %1.").arg(inherited));
    m_adopt->setVisible(!isSiege && inherited > 0);
    m_chart->setCurrent(m_table->currentPlace().value_or(EventPlace{-1, 0}).wave + 1);
    for (QPushButton* button : m_rowButtons) {
        button->setEnabled(m_table->currentPlace().has_value());
    }
    m_chart->setVisible(!isSiege);
    setEnabled(!isSiege);
}

} // namespace ravelin
