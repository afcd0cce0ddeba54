#include "app/window/Conductor.h"

#include "model/game/Waves.h"

#include <QAbstractButton>
#include <QApplication>

namespace ravelin {

Conductor::Conductor(const Settings& settings) : m_settings(settings) {
    m_lull.setSingleShot(true);
    m_lull.setInterval(std::chrono::seconds(6));
    connect(&m_lull, &QTimer::timeout, this, [this] { m_sound.setMood(Mood::Building); });
    connect(&settings, &Settings::changed, this, [this](const Preferences& before) {
        takeSettings();
        if (before.effectsPercent != m_settings.current().effectsPercent) {
            m_sound.play(Cue::Button);
        }
    });
    m_presence.setSingleShot(true);
    m_presence.start(std::chrono::seconds(45));
    connect(&m_presence, &QTimer::timeout, this, &Conductor::chooseMood);
    connect(qApp, &QApplication::applicationStateChanged, this, &Conductor::chooseMood);
    takeSettings();
    qApp->installEventFilter(this);
}

void Conductor::takeSettings() {
    const Preferences& preferences = m_settings.current();
    m_sound.setMusicVolume(preferences.musicPercent);
    m_sound.setEffectsVolume(preferences.effectsPercent);
    m_sound.setToyBox(preferences.picture.isParty);
}

void Conductor::setBackground(Mood mood) {
    m_background = mood;
    chooseMood();
}

bool Conductor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Polish) {
        if (const auto* button = qobject_cast<QAbstractButton*>(watched)) {
            connect(button, &QAbstractButton::pressed, this, [this] { m_sound.play(Cue::Button); });
        }
    } else if (event->isInputEvent() && watched->isWindowType()) {
        m_presence.start();
        chooseMood();
    } else if (event->type() == QEvent::Show) {
        if (auto* screen = qobject_cast<PlayScreen*>(watched)) {
            follow(screen);
        }
    } else if (event->type() == QEvent::Hide && watched == m_game) {
        follow(nullptr);
    }
    return false;
}

void Conductor::follow(PlayScreen* screen) {
    m_game = screen;
    m_following = std::make_unique<QObject>();
    if (screen != nullptr) {
        const QObject* link = m_following.get();
        connect(&screen->model(), &GameModel::happened, link,
                [this](std::span<const Event> events) { hear(events); });
        connect(&screen->model(), &GameModel::changed, link, [this] { chooseMood(); });
        connect(&screen->loop(), &GameLoop::paceChanged, link, [this] { chooseMood(); });
        connect(screen, &PlayScreen::refused, link, [this] { m_sound.play(Cue::Refusal); });
    }
    chooseMood();
}

void Conductor::hear(std::span<const Event> events) {
    const BoardView& board = m_game->board();
    m_sound.hear(m_game->model().game(), events,
                 {board.placeAt({}), board.placeAt(board.rect().bottomRight())});
}

void Conductor::chooseMood() {
    const auto play = [this](Mood mood) {
        m_lull.stop();
        m_sound.setMood(mood);
    };
    const bool isLeftAlone = QApplication::applicationState() != Qt::ApplicationActive ||
                             (m_game && !m_game->loop().isTicking() && !m_presence.isActive());
    // At the end, the fanfare of the win or the loss has the stage.
    if (isLeftAlone || (m_game && m_game->model().state().outcome != Outcome::Running)) {
        play(Mood::Silence);
    } else if (!m_game) {
        play(m_background);
    } else if (m_game->loop().isTicking() && isWaveRunning(m_game->model().game())) {
        play(Mood::Battle);
    } else if (m_sound.mood() != Mood::Battle) {
        play(Mood::Building);
    } else if (!m_lull.isActive()) {
        m_lull.start();
    }
}

} // namespace ravelin
