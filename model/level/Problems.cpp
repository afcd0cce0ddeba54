#include "model/level/Problems.h"

#include "model/level/Coverage.h"

#include <QSet>

namespace ravelin {
namespace {

constexpr int mostOfOneSort = 100;

class Inspection {
public:
    Inspection(const Level& level, const Layout& layout, const RuleSet& rules)
        : m_level(level), m_layout(layout), m_rules(rules) {}

    std::vector<Problem> run() {
        checkEnds();
        checkStarts();
        if (m_level.mode == Mode::Siege) {
            checkSiege();
        } else {
            checkWaves();
        }
        checkTowers();
        if (isPlayable(m_problems) &&
            std::ranges::contains(m_layout.tiles.values(), Tile::Buildable)) {
            checkPads();
        }
        std::ranges::stable_sort(m_problems, {}, &Problem::severity);
        return std::move(m_problems);
    }

private:
    void error(const QString& message, std::optional<Cell> cell = std::nullopt) {
        m_problems.push_back({Severity::Error, message, cell});
    }

    void warn(const QString& message, std::optional<Cell> cell = std::nullopt) {
        m_problems.push_back({Severity::Warning, message, cell});
    }

    static QString at(const QString& message, Cell cell) { return message.arg(cell.x).arg(cell.y); }

    bool canSurface() const {
        bool found = false;
        m_layout.tiles.bounds().forEach(
            [&](Cell cell) { found = found || canSurfaceAt(cell, m_level, m_layout.field); });
        return found;
    }

    bool touchesMap(const Route& route) const {
        bool touches = false;
        route.forEachCell([&](Cell cell) { touches = touches || m_level.tiles.contains(cell); });
        return touches;
    }

    void checkEnds() {
        if (m_layout.starts.empty() && !m_level.town) {
            error(Message::tr("The level has no start."));
        } else if (m_layout.starts.empty() && !canSurface()) {
            error(Message::tr("The level has no start, and no cell outside the exclusion zone "
                              "reaches the town."));
        }
        const auto isDrawn = [](const Start& start) { return start.route.has_value(); };
        if (m_layout.goals.empty() &&
            (m_layout.starts.empty() || !std::ranges::all_of(m_layout.starts, isDrawn))) {
            error(Message::tr("The level has no end."));
        }
    }

    void checkStarts() {
        int cutOff = 0;
        int inZone = 0;
        int offMap = 0;
        for (const Start& start : m_layout.starts) {
            const Cell cell = start.cell();
            if (!start.route && !m_layout.goals.empty() && !m_layout.field.cost(cell) &&
                ++cutOff <= mostOfOneSort) {
                error(at(Message::tr("The road is cut: the start at %1,%2 reaches no goal."), cell),
                      cell);
            }
            if (start.route && !touchesMap(m_level.routes[*start.route]) &&
                ++offMap <= mostOfOneSort) {
                warn(at(Message::tr("The route from %1,%2 never crosses the map."), cell));
            }
            if (m_level.town && m_level.town->zone().contains(cell) && ++inZone <= mostOfOneSort) {
                warn(at(Message::tr("The start at %1,%2 lies in the exclusion zone."), cell), cell);
            }
        }
    }

    void checkSiege() {
        if (m_level.town || !m_level.routes.empty()) {
            error(Message::tr("A siege has two castles, and no town or drawn route."));
            return;
        }
        if (std::ranges::none_of(m_rules.enemies,
                                 [](const EnemyKind& kind) { return kind.troop.has_value(); })) {
            error(Message::tr("The rule set has no troops to send in a siege."));
        }
        if (m_layout.starts.empty()) {
            return;
        }
        const FlowField back(m_layout.field.map(), m_layout.startCells());
        int cutOff = 0;
        for (const Cell castle : m_layout.goals) {
            if (!back.cost(castle) && ++cutOff <= mostOfOneSort) {
                error(at(Message::tr("The castle at %1,%2 does not reach the other side."), castle),
                      castle);
            }
        }
    }

    void checkWaves() {
        const std::vector<Wave>& waves = m_level.wavesUnder(m_rules);
        if (waves.empty()) {
            error(Message::tr("Neither the level nor its rule set has any waves."));
        }
        QSet<QString> unknownEnemies;
        QSet<int> unknownStarts;
        const auto isNew = [](auto& seen, const auto& value) {
            return seen.size() < mostOfOneSort && !seen.contains(value) &&
                   seen.insert(value) != seen.end();
        };
        for (int number = 1; number <= std::ssize(waves); ++number) {
            for (const WaveEvent& event : waves[number - 1].events) {
                if (event.type == WaveEvent::Type::Spawn && !m_rules.findEnemy(event.enemy) &&
                    isNew(unknownEnemies, event.enemy)) {
                    error(Message::tr("Wave %1 has an unknown enemy, %2.")
                              .arg(QString::number(number), inQuotes(event.enemy)));
                    m_problems.back().wave = number;
                }
                if (event.start > std::ssize(m_layout.starts) &&
                    isNew(unknownStarts, event.start)) {
                    error(Message::tr("Wave %1 uses start %2, but the level has only %3.")
                              .arg(number)
                              .arg(event.start)
                              .arg(m_layout.starts.size()));
                    m_problems.back().wave = number;
                }
            }
        }
    }

    void checkTowers() {
        int unknown = 0;
        for (const QString& id : m_level.towers.value_or(std::vector<QString>{})) {
            if (!m_rules.findTower(id) && ++unknown <= mostOfOneSort) {
                warn(Message::tr("The allowed tower %1 is not in the rule set.").arg(inQuotes(id)));
            }
        }
        bool hasSite = false;
        m_layout.tiles.bounds().forEach([&](Cell cell) {
            hasSite = hasSite || (isBuildable(m_layout.tiles[cell]) && m_layout.onRoute[cell] == 0);
        });
        if (!hasSite) {
            warn(Message::tr("There is nowhere to build a tower."));
        }
    }

    void checkPads() {
        Grid<std::uint8_t> isCrossed = m_layout.onRoute;
        if (m_level.town || !m_layout.startCells().empty()) {
            isCrossed.bounds().forEach(
                [&](Cell cell) { isCrossed[cell] |= m_layout.field.cost(cell) ? 1 : 0; });
        }
        const Coverage coverage(isCrossed, longestRange(m_rules));
        int idle = 0;
        m_layout.tiles.bounds().forEach([&](Cell cell) {
            if (m_layout.tiles[cell] != Tile::Buildable || idle >= mostOfOneSort) {
                return;
            }
            if (m_layout.onRoute[cell] != 0) {
                ++idle;
                warn(at(Message::tr("The pad at %1,%2 lies on a drawn route."), cell), cell);
            } else if (coverage.at(cell) == 0) {
                ++idle;
                warn(at(Message::tr("The pad at %1,%2 reaches nothing."), cell), cell);
            }
        });
    }

    const Level& m_level;
    const Layout& m_layout;
    const RuleSet& m_rules;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> findProblems(const Level& level, const Layout& layout, const RuleSet& rules) {
    return Inspection(level, layout, rules).run();
}

bool isPlayable(const std::vector<Problem>& problems) {
    return std::ranges::none_of(
        problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace ravelin
