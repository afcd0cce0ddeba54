// What a player can do with a key, and which key does it.
#pragma once

#include <QCoreApplication>
#include <QKeySequence>
#include <QVariantMap>

#include <array>

namespace ravelin {

/// Of two commands on one key, the earlier gets it.
enum class Command {
    CallWave,
    Pause,
    Faster,
    Slower,
    Upgrade,
    Sell,
    Left,
    Right,
    Up,
    Down,
    Confirm,
    NextSite,
    ZoomIn,
    ZoomOut,
    Fit,
    Distances,
    TakeBack,
    WindBack,
    WindOn,
    QuickSave,
    QuickLoad,
    Troops,
    Rally,
    Charge,
    /// The first of ten, in the rule set's order.
    Tower,
    /// The first of four.
    Ability = Tower + 10,
    End = Ability + 4,
};

class KeyMap {
    Q_DECLARE_TR_FUNCTIONS(ravelin::KeyMap)
public:
    /// The default keys.
    KeyMap();

    static std::vector<Command> commands();
    static QString nameOf(Command command);
    static QString titleOf(Command command);
    /// The command for the tower or ability at that place in the rule set, if there is one.
    static std::optional<Command> forTower(int index);
    static std::optional<Command> forAbility(int index);

    const QKeySequence& key(Command command) const { return m_keys[static_cast<int>(command)]; }
    void bind(Command command, const QKeySequence& key) { m_keys[static_cast<int>(command)] = key; }
    /// As it is written on a keyboard.
    QString text(std::optional<Command> command) const;

    /// The first other command that has the same key.
    std::optional<Command> rivalOf(Command command) const;
    /// All that set it off: its key unless a rival has it, and what stands in for that key where
    /// keyboards differ.
    QList<QKeySequence> triggers(Command command) const;

    void read(const QVariantMap& values);
    /// For the settings file. A key that has its default is invalid there, and so is not stored.
    QVariantMap values() const;

    bool operator==(const KeyMap&) const = default;

private:
    std::array<QKeySequence, static_cast<int>(Command::End)> m_keys;
};

} // namespace ravelin
