// ravelin-fuzz --target=NAME [--seed-into=FOLDER] [--draw-all] [libFuzzer's arguments]
#include "model/storage/Files.h"
#include "tests/fuzz/Mutation.h"
#include "tests/fuzz/Targets.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QDir>

#include <ranges>

namespace ravelin::fuzz {
namespace {

/// libFuzzer's entry points take no context.
const Target* chosenTarget = nullptr;
bool drawsAll = false;

/// libFuzzer leaves arguments that begin with two dashes alone.
std::optional<QString> option(const QString& prefix) {
    const QStringList arguments = QApplication::arguments();
    const auto found = std::ranges::find_if(
        arguments, [&](const QString& argument) { return argument.startsWith(prefix); });
    return found != arguments.end() ? std::optional(found->sliced(prefix.size())) : std::nullopt;
}

void start() {
    const auto found = std::ranges::find(targets(), option("--target=").value_or(QString()),
                                         [](const Target& each) { return QString(each.name); });
    if (found == targets().end()) {
        for (const Target& target : targets()) {
            qInfo("ravelin-fuzz --target=%s", target.name);
        }
        std::_Exit(2);
    }
    chosenTarget = &*found;
    drawsAll = option("--draw-all").has_value();
    if (const std::optional<QString> folder = option("--seed-into=")) {
        QDir().mkpath(*folder);
        for (const auto& [number, seed] : std::views::enumerate(chosenTarget->seeds())) {
            writeFile(QDir(*folder).filePath(QStringLiteral("seed-%1").arg(number)), seed);
        }
    }
}

Attempt attemptFor(const QByteArray& file) {
    constexpr int inputsEachBoard = 64;
    constexpr int boardsEachScreen = 8;
    Attempt attempt{Random(qChecksum(file))};
    const bool isDrawn = attempt.random.between(1, inputsEachBoard) == 1;
    const bool isOnScreen = attempt.random.between(1, boardsEachScreen) == 1;
    if (isDrawn || drawsAll) {
        attempt.showing = isOnScreen ? Showing::Screen : Showing::Board;
    }
    return attempt;
}

QByteArray mutated(const QByteArray& file, Random random) {
    try {
        return chosenTarget->mutated(file, random);
    } catch (const FileError&) {
        return mutatedBytes(file);
    }
}

} // namespace
} // namespace ravelin::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // It is never destroyed, because libFuzzer leaves by exit().
    new QApplication(*argc, *argv);
    ravelin::theme::apply();
    ravelin::fuzz::start();
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ravelin;
    const QByteArray file(data, static_cast<qsizetype>(size));
    fuzz::Attempt attempt = fuzz::attemptFor(file);
    try {
        fuzz::chosenTarget->run(file, attempt);
    } catch (const FileError& refusal) {
        fuzz::expect(!refusal.text().isEmpty(), "a refusal says why");
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                    unsigned int seed) {
    const QByteArray file =
        ravelin::fuzz::mutated({data, static_cast<qsizetype>(size)}, ravelin::Random(seed))
            .left(static_cast<qsizetype>(room));
    std::ranges::copy(file, data);
    return file.size();
}
}
// NOLINTEND(readability-identifier-naming)
