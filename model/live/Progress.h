// The player's best wins of the shipped levels, and the file that keeps them.
#pragma once

#include "model/history/Timeline.h"

namespace ravelin {

constexpr int mostStars = 3;

struct Win {
    /// A shipped level's id.
    QString level;
    Difficulty difficulty = Difficulty::Normal;
    int stars = 1;
    Lives lives;
    Ticks time;
    bool wasWithoutRewind = false;

    /// Of a game that has just been won.
    static Win of(const QString& level, const Timeline& timeline);
    /// What must be left at the end of the scenario for so many stars.
    static Lives livesFor(int stars, const Scenario& scenario);

    static constexpr auto fields() {
        return std::tuple{field("level", &Win::level).required(),
                          field("difficulty", &Win::difficulty).required(),
                          field("stars", &Win::stars).required().within(1, mostStars),
                          field("lives", &Win::lives).within(0, limits::total),
                          field("time", &Win::time).within(0, limits::total),
                          field("withoutRewind", &Win::wasWithoutRewind)};
    }
};

struct Progress {
    /// At most one for each level and difficulty.
    std::vector<Win> wins;

    std::optional<Win> best(const QString& level, Difficulty difficulty) const;
    /// The most on any difficulty; 0 for a level that is not yet won.
    int starsOf(const QString& level) const;
    /// True if it is the first there, or has more stars, or more lives, or was quicker. The mark
    /// for a win without a rewind, once earned, is kept.
    bool add(const Win& win);

    static constexpr auto fields() { return std::tuple{field("wins", &Progress::wins)}; }
};

/// A file with a twin, which takes its place if it is damaged. The damaged one is set aside.
class ProgressFile {
public:
    explicit ProgressFile(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// These throw a FileError, as for the file of a newer release, which is left untouched.
    Progress read() const;
    /// Adds to what is in the file now, so that two running copies keep each other's wins.
    bool add(const Win& win) const;

private:
    QString m_path;
};

} // namespace ravelin
