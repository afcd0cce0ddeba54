#include "views/settings/KeyMap.h"

namespace ravelin {
namespace {

struct NamedCommand {
    const char* name;
    const char* key;
    const char* title;
};

constexpr int firstTower = static_cast<int>(Command::Tower);
constexpr int firstAbility = static_cast<int>(Command::Ability);
constexpr int commandCount = static_cast<int>(Command::End);

constexpr std::array<NamedCommand, firstTower> namedCommands{{
    {"callWave", "S", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Start or call a wave")},
    {"pause", "Space", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Pause")},
    {"faster", "L", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Faster")},
    {"slower", "K", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Slower")},
    {"upgrade", "U", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Upgrade")},
    {"sell", "Del", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Sell")},
    {"left", "Left", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Cursor left")},
    {"right", "Right", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Cursor right")},
    {"up", "Up", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Cursor up")},
    {"down", "Down", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Cursor down")},
    {"confirm", "Return", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Act at the cursor")},
    {"nextSite", "N", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Next pad or tower")},
    {"zoomIn", "+", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Zoom in")},
    {"zoomOut", "-", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Zoom out")},
    {"fit", "Home", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Fit the map")},
    {"distances", "D", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Distance map")},
    {"takeBack", "Ctrl+Z", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Take back an order")},
    {"windBack", ",", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Wind back")},
    {"windOn", ".", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Wind forward")},
    {"quickSave", "F5", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Quick save")},
    {"quickLoad", "F9", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Quick load")},
    {"troops", "T", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Go to the troops")},
    {"rally", "G", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Rally point")},
    {"charge", "C", QT_TRANSLATE_NOOP("ravelin::KeyMap", "Charge")},
}};

QString settingFor(Command command) {
    return QStringLiteral("keys/") + KeyMap::nameOf(command);
}

QList<QKeySequence> standInsFor(const QKeySequence& key) {
    switch (key[0].toCombined()) {
    case Qt::Key_Return:
        return {Qt::Key_Enter};
    case Qt::Key_Delete:
        return {Qt::Key_Backspace};
    case Qt::Key_Plus:
        return {Qt::Key_Equal};
    default:
        return {};
    }
}

} // namespace

KeyMap::KeyMap() {
    constexpr QStringView numberedKeys = u"1234567890QWER";
    for (int index = 0; index < commandCount; ++index) {
        m_keys[index] = QKeySequence::fromString(index < firstTower
                                                     ? QString(namedCommands[index].key)
                                                     : QString(numberedKeys[index - firstTower]));
    }
}

std::vector<Command> KeyMap::commands() {
    std::vector<Command> all(commandCount);
    std::ranges::generate(all, [index = 0]() mutable { return static_cast<Command>(index++); });
    return all;
}

QString KeyMap::nameOf(Command command) {
    const int index = static_cast<int>(command);
    if (index < firstTower) {
        return namedCommands[index].name;
    }
    return index < firstAbility ? QStringLiteral("tower%1").arg(index - firstTower + 1)
                                : QStringLiteral("ability%1").arg(index - firstAbility + 1);
}

QString KeyMap::titleOf(Command command) {
    const int index = static_cast<int>(command);
    if (index < firstTower) {
        return tr(namedCommands[index].title);
    }
    return index < firstAbility ? tr("Tower %1").arg(index - firstTower + 1)
                                : tr("Ability %1").arg(index - firstAbility + 1);
}

std::optional<Command> KeyMap::forTower(int index) {
    return firstTower + index < firstAbility ? std::optional(Command{firstTower + index})
                                             : std::nullopt;
}

std::optional<Command> KeyMap::forAbility(int index) {
    return firstAbility + index < commandCount ? std::optional(Command{firstAbility + index})
                                               : std::nullopt;
}

QString KeyMap::text(std::optional<Command> command) const {
    if (command && key(*command) == Qt::Key_Return) {
        return QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText);
    }
    return command ? key(*command).toString(QKeySequence::NativeText) : QString();
}

std::optional<Command> KeyMap::rivalOf(Command command) const {
    for (const Command other : commands()) {
        if (other != command && key(other) == key(command)) {
            return other;
        }
    }
    return std::nullopt;
}

QList<QKeySequence> KeyMap::triggers(Command command) const {
    if (rivalOf(command).value_or(Command::End) < command) {
        return {};
    }
    QList<QKeySequence> keys = standInsFor(key(command));
    keys.removeIf(
        [this](const QKeySequence& spare) { return std::ranges::contains(m_keys, spare); });
    return keys << key(command);
}

void KeyMap::read(const QVariantMap& values) {
    for (const Command command : commands()) {
        const auto stored = QKeySequence::fromString(values.value(settingFor(command)).toString());
        if (stored.count() == 1 && stored[0].key() != Qt::Key_unknown &&
            stored[0].key() != Qt::Key_Escape) {
            bind(command, stored);
        }
    }
}

QVariantMap KeyMap::values() const {
    const KeyMap defaults;
    QVariantMap all;
    for (const Command command : commands()) {
        all.insert(settingFor(command),
                   key(command) == defaults.key(command) ? QVariant() : key(command).toString());
    }
    return all;
}

} // namespace ravelin
