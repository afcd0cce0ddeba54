// A level on its way in from any file or text: read, but perhaps with symbols and enemy names that
// still need a mapping. The window and the command line both come through here.
#pragma once

#include "model/exchange/ForeignMap.h"
#include "model/exchange/LevelOptions.h"

namespace ravelin {

/// Whether the text is waves rather than a map.
bool holdsWaves(QStringView text);

/// Whatever reads or finishes throws a FileError.
class Import {
public:
    /// `source` is a path or the id of a shipped level.
    static Import ofFile(const QString& source, const LevelOptions& options);
    /// `origin` names the text in messages.
    static Import ofText(const QString& text, const QString& origin);
    static Import ofLevel(Level level);

    void setWaves(const QString& text, const QString& origin);

    const ForeignMap& map() const { return m_map; }
    const RuleSet& rules() const { return m_rules; }
    /// What was odd about the files, each as `file:line: cause`.
    QStringList warnings() const;

    /// The names in a waves file that the rule set does not have, in order of first use.
    QStringList foreignEnemies() const;
    bool isCompleteWith(const Mapping& mapping) const;

    /// With ground for each symbol that has no meaning yet.
    Level draft(const Mapping& mapping) const;
    /// Lists every symbol and enemy that is not known.
    Level finish(const Mapping& mapping) const;

private:
    Import(ForeignMap map, QString origin, const QString& rules);

    std::vector<Fault> unknownSymbols(const Mapping& mapping) const;
    std::vector<Fault> unknownEnemies(const Mapping& mapping) const;

    ForeignMap m_map;
    QString m_origin;
    RuleSet m_rules;
    QString m_wavesOrigin;
    WaveReading m_waves;
};

} // namespace ravelin
