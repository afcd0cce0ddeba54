// Orders with the ticks at which they are given, as in an orders file, and playing them.
#pragma once

#include "model/history/Timeline.h"

#include <functional>

namespace ravelin {

struct ScriptLine {
    int line = 0;
    Ticks tick;
    /// Or why the line cannot be an order under these rules, as when it names an unknown tower.
    std::variant<Order, QString> order;
};

/// Sorted by tick.
using Script = std::vector<ScriptLine>;

/// Throws a FileError with every line that is not well formed.
Script readScript(QStringView text, const RuleSet& rules);

/// As it stands in an orders file.
QString lineOf(const GivenOrder& given, const RuleSet& rules);

/// `Playable` is a Match, or a Timeline if the game is to be recorded.
/// Plays to the end, or until that many ticks have run, and returns the lines that were refused.
/// A wave that waits for the player is started. Lines for ticks already past are passed over.
template <class Playable>
std::vector<Fault> playScript(Playable& match, const Script& script,
                              std::optional<Ticks> until = {},
                              const std::function<void(const Event&)>& onEvent = {});

} // namespace ravelin
