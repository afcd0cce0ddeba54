// What the hints of a game have to say, and when.
#pragma once

#include "model/live/GameLoop.h"
#include "views/play/Hand.h"

#include <QIcon>

namespace ravelin {

struct Lesson {
    /// It is remembered by this, and so shown only once. Without one it shows in every game.
    QString id;
    std::function<QIcon()> picture;
    QString heading;
    QString title;
    QString text;
    std::function<bool()> isDue;
    /// Whether the player has done what it asks for, or its moment has passed.
    std::function<bool()> isDone{};
    /// The cell that it speaks of.
    std::optional<Cell> cell{};

    bool isMoot() const { return isDone && isDone(); }
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(ravelin::Lessons)
public:
    /// Only the tutorial teaches the controls. Any level introduces its mode, enemies and towers.
    enum class Course { Tutorial, Usual };

    /// All must outlive the lessons.
    Lessons(const Game& game, const GameLoop& loop, const KeyMap& keys);

    /// The most pressing come first.
    std::vector<Lesson> all(Course course) const;

    /// In the tutorial, how many waves have begun when a tower is introduced.
    int arrivalOf(TowerKindId kind) const;
    static QString idOf(const TowerKind& kind);

private:
    void addOpening(std::vector<Lesson>& lessons) const;
    void addLevel(std::vector<Lesson>& lessons) const;
    void addEnemies(std::vector<Lesson>& lessons) const;
    void addTowers(std::vector<Lesson>& lessons, Course course) const;
    void addControls(std::vector<Lesson>& lessons) const;
    std::function<bool()> fromWave(int wave) const;
    /// The number of the first wave that has one, or else one past the last.
    int firstWaveWith(const std::function<bool(const EnemyKind&)>& matches) const;

    const Game& m_game;
    const GameLoop& m_loop;
    const KeyMap& m_keys;
};

} // namespace ravelin
