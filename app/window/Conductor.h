// Gives the window its sound: the music that suits what is showing, and what happens in it.
#pragma once

#include "views/audio/Sound.h"
#include "views/play/PlayScreen.h"
#include "views/settings/Settings.h"

namespace ravelin {

/// It finds buttons and games by watching the application, so that no screen knows about sound.
class Conductor : public QObject {
    Q_OBJECT
public:
    explicit Conductor(const Settings& settings);

    Sound& sound() { return m_sound; }
    /// What plays when no game is showing.
    void setBackground(Mood mood);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(PlayScreen* screen);
    void hear(std::span<const Event> events);
    void chooseMood();
    void takeSettings();

    const Settings& m_settings;
    Sound m_sound;
    Mood m_background = Mood::Silence;
    QPointer<PlayScreen> m_game;
    /// The connections to the game end with it.
    std::unique_ptr<QObject> m_following;
    /// The battle's music outlasts a short lull.
    QTimer m_lull;
    /// It runs while there has been input of late. A stopped game that is left alone falls silent,
    /// and so costs no CPU.
    QTimer m_presence;
};

} // namespace ravelin
