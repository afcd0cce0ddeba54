#include "views/play/Coach.h"

#include "views/play/HintCard.h"
#include "views/theme/Widgets.h"

namespace ravelin {

Coach::Coach(PlayScreen& screen, Settings& settings, Lessons::Course course)
    : QObject(&screen), m_screen(screen), m_settings(settings), m_course(course) {
    connect(&screen.loop(), &GameLoop::frame, this, &Coach::countReading);
    connect(&screen.model(), &GameModel::changed, this, &Coach::follow);
    connect(&screen.loop(), &GameLoop::paceChanged, this, &Coach::follow);
    connect(&settings, &Settings::changed, this, [this](const Preferences& before) {
        const Preferences& now = m_settings.current();
        if (now.hasHints != before.hasHints || now.keys != before.keys || now.looksUnlike(before)) {
            plan();
        }
    });
    plan();
}

void Coach::plan() {
    putCardAway();
    m_lessons.clear();
    m_arrivals.clear();
    const Preferences& preferences = m_settings.current();
    const Game& game = m_screen.model().game();
    if (preferences.hasHints && !m_screen.model().isWatching()) {
        const Lessons lessons(game, m_screen.loop(), preferences.keys);
        m_lessons = lessons.all(m_course);
        std::erase_if(m_lessons, [&](const Lesson& lesson) {
            return preferences.lessonsLearnt.contains(lesson.id);
        });
        const bool isPaced = m_course == Lessons::Course::Tutorial && preferences.hasBegunCampaign;
        for (const TowerKindId kind : game.rules().towerIds()) {
            const QString id = Lessons::idOf(game.rules()[kind]);
            if (isPaced && std::ranges::contains(m_lessons, id, &Lesson::id)) {
                m_arrivals[kind.index] = lessons.arrivalOf(kind);
            }
        }
    }
    follow();
}

void Coach::withholdTowers() {
    std::erase_if(m_arrivals, [this](const auto& arrival) {
        return arrival.second <= m_screen.model().state().wavesStarted;
    });
    m_screen.hand().withhold(m_arrivals);
}

void Coach::follow() {
    withholdTowers();
    if (m_card && m_lessons.front().isMoot()) {
        putCardAway();
    }
    learn(std::ranges::stable_partition(m_lessons, std::not_fn(&Lesson::isMoot)).begin(),
          m_lessons.end());
    const auto due =
        std::ranges::find_if(m_lessons, [](const Lesson& lesson) { return lesson.isDue(); });
    if (m_screen.model().state().outcome != Outcome::Running) {
        putCardAway();
    } else if (!m_card && due != m_lessons.end()) {
        std::rotate(m_lessons.begin(), due, due + 1);
        show(m_lessons.front());
    }
}

void Coach::learn(std::vector<Lesson>::iterator first, std::vector<Lesson>::iterator last) {
    QStringList ids;
    std::transform(first, last, std::back_inserter(ids), std::mem_fn(&Lesson::id));
    m_lessons.erase(first, last);
    ids.removeAll(QString());
    if (!ids.isEmpty()) {
        m_settings.change([&](Preferences& preferences) { preferences.lessonsLearnt << ids; });
    }
}

void Coach::show(const Lesson& lesson) {
    m_card = new HintCard(m_screen.board(), m_screen.model().game(), lesson);
    m_screen.hand().suggest(lesson.cell);
    connect(&m_screen.hand(), &Hand::selectionChanged, m_card, &HintCard::place);
    connect(m_card, &HintCard::dismissed, this, &Coach::finish);
    connect(m_card, &HintCard::allSkipped, this, [this] {
        m_settings.change([](Preferences& preferences) { preferences.hasHints = false; });
        m_screen.say(tr("Hints are off. The settings can bring them back."));
    });
    emit hintShown();
}

void Coach::putCardAway() {
    m_read = 0;
    if (m_card) {
        m_screen.hand().suggest(std::nullopt);
        discard(m_card, m_screen.board());
        m_card.clear();
    }
}

void Coach::countReading(double seconds) {
    constexpr double atLeisure = 16;
    constexpr double withOthersWaiting = 7;
    // A hint waits for as long as the game does.
    if (!m_card || !m_screen.loop().isTicking() || m_screen.model().state().wavesStarted == 0) {
        return;
    }
    m_read += seconds;
    const bool isAwaited = std::any_of(m_lessons.begin() + 1, m_lessons.end(),
                                       [](const Lesson& lesson) { return lesson.isDue(); });
    if (m_read > (isAwaited ? withOthersWaiting : atLeisure)) {
        finish();
    }
}

void Coach::finish() {
    putCardAway();
    learn(m_lessons.begin(), m_lessons.begin() + 1);
    follow();
}

} // namespace ravelin
