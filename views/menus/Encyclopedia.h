// Every tower, enemy and ability of a rule set, with its pictures and its numbers.
#pragma once

#include "model/level/Level.h"
#include "views/menus/Sheet.h"

class QListWidget;
class QScrollArea;

namespace ravelin {

struct StatLine;

class Encyclopedia : public Sheet {
    Q_OBJECT
public:
    Encyclopedia(QWidget* window, RuleSet rules);

private:
    void addHeading(const QString& text);
    void addEntry(const auto& kind);
    /// Replaces the page, and returns the column under its heading.
    QVBoxLayout* turnTo(const QIcon& picture, const QString& title, const QString& description);
    void showPage(const TowerKind& kind);
    void showPage(const EnemyKind& kind);
    void showPage(const AbilityKind& kind);
    QStringList traitsOf(const EnemyKind& kind) const;

    RuleSet m_rules;
    QListWidget* m_index;
    QScrollArea* m_page;
    /// One for each row of the index; empty for a heading.
    std::vector<std::function<void()>> m_turns;
};

} // namespace ravelin
