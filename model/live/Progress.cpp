#include "model/live/Progress.h"

#include "model/base/Message.h"
#include "model/base/NodeReader.h"
#include "model/base/NodeWriter.h"
#include "model/live/Titles.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/Safekeeping.h"

#include <QBuffer>
#include <QFileInfo>

namespace ravelin {
namespace {

const Format& progressFormat() {
    static const Format format{QStringLiteral("ravelin-progress"), {}};
    return format;
}

/// Nothing if the file is missing, or is damaged and now among `setAsideFiles`.
std::optional<Node> intactTree(const QString& path, QStringList& setAsideFiles) {
    if (!QFileInfo::exists(path)) {
        return std::nullopt;
    }
    QBuffer bytes;
    bytes.setData(readFile(path));
    bytes.open(QIODevice::ReadOnly);
    try {
        return decodeBinary(bytes);
    } catch (const FileError&) {
        setAsideFiles << setAside(path);
        return std::nullopt;
    }
}

std::optional<Progress> storedProgress(const QString& path, QStringList& setAsideFiles) {
    for (const QString& copy : {path, backupPathOf(path)}) {
        if (const std::optional<Node> tree = intactTree(copy, setAsideFiles)) {
            return inFile(copy, [&] { return fromNode<Progress>(progressFormat().open(*tree)); });
        }
    }
    return std::nullopt;
}

} // namespace

Lives Win::livesFor(int stars, const Scenario& scenario) {
    constexpr std::array<Percent, mostStars> shares{Percent{0}, Percent{50}, Percent{90}};
    return scaled(scenario.startingLives(), shares[stars - 1]);
}

Win Win::of(const QString& level, const Timeline& timeline) {
    const Game& game = timeline.game();
    const Lives lives = game.player().lives;
    int stars = mostStars;
    while (lives < livesFor(stars, *game.scenario)) {
        --stars;
    }
    return {level, game.scenario->difficulty(), stars,
            lives, clockOf(timeline),           timeline.history().rewinds == 0};
}

std::optional<Win> Progress::best(const QString& level, Difficulty difficulty) const {
    const auto found = std::ranges::find_if(
        wins, [&](const Win& win) { return win.level == level && win.difficulty == difficulty; });
    return found != wins.end() ? std::optional(*found) : std::nullopt;
}

int Progress::starsOf(const QString& level) const {
    int stars = 0;
    for (const Win& win : wins) {
        stars = std::max(stars, win.level == level ? win.stars : 0);
    }
    return stars;
}

bool Progress::add(const Win& win) {
    const auto merit = [](const Win& of) { return std::tuple(of.stars, of.lives, -of.time.value); };
    const std::optional<Win> before = best(win.level, win.difficulty);
    const bool isBetter = !before || merit(win) > merit(*before);
    const bool hasMark = win.wasWithoutRewind || (before && before->wasWithoutRewind);
    std::erase_if(wins, [&](const Win& old) {
        return old.level == win.level && old.difficulty == win.difficulty;
    });
    wins.push_back(isBetter ? win : *before);
    wins.back().wasWithoutRewind = hasMark;
    return isBetter;
}

Progress ProgressFile::read() const {
    QStringList damaged;
    const std::optional<Progress> progress = storedProgress(m_path, damaged);
    if (!progress && !damaged.isEmpty()) {
        throw FileError(Message::tr("It is damaged and has no whole backup, so the campaign starts "
                                    "afresh. It is kept as %1.")
                            .arg(damaged.first()));
    }
    return progress.value_or(Progress{});
}

bool ProgressFile::add(const Win& win) const {
    const auto lock = lockForChange(m_path);
    QStringList damaged;
    Progress progress = storedProgress(m_path, damaged).value_or(Progress{});
    const bool isBest = progress.add(win);
    const QByteArray bytes = encodeBinary(progressFormat().stamp(toNode(progress)));
    writeFile(m_path, bytes);
    writeFile(backupPathOf(m_path), bytes);
    return isBest;
}

} // namespace ravelin
