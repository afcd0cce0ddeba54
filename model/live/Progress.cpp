#include "model/live/Progress.h"

#include "model/base/NodeReader.h"
#include "model/base/NodeWriter.h"
#include "model/live/Titles.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace ravelin {
namespace {

const Format& progressFormat() {
    static const Format format{QStringLiteral("ravelin-progress"), {}};
    return format;
}

/// Nothing if the file is missing or damaged.
std::optional<Node> intactTree(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return std::nullopt;
    }
    QBuffer bytes;
    bytes.setData(readFile(path));
    bytes.open(QIODevice::ReadOnly);
    try {
        return decodeBinary(bytes);
    } catch (const FileError&) {
        const QString stamp = QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmsszzz");
        if (!QFile::rename(path, path + QStringLiteral(".damaged-") + stamp)) {
            throw;
        }
        return std::nullopt;
    }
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
    for (const QString& path : {m_path, twinPath()}) {
        if (const std::optional<Node> tree = inFile(path, [&] { return intactTree(path); })) {
            return inFile(path, [&] { return fromNode<Progress>(progressFormat().open(*tree)); });
        }
    }
    return {};
}

bool ProgressFile::add(const Win& win) const {
    constexpr int patienceMillis = 2000;
    // If either of these fails, so does the write, which says why.
    QFileInfo(m_path).dir().mkpath(QStringLiteral("."));
    QLockFile lock(m_path + QStringLiteral(".lock"));
    lock.tryLock(patienceMillis);

    Progress progress = read();
    const bool isBest = progress.add(win);
    const QByteArray bytes = encodeBinary(progressFormat().stamp(toNode(progress)));
    writeFile(m_path, bytes);
    writeFile(twinPath(), bytes);
    return isBest;
}

} // namespace ravelin
