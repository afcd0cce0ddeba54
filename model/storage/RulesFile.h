// Rule sets: the shipped ones, and *.rules.json files, which may extend another.
#pragma once

#include "model/base/Node.h"
#include "model/rules/RuleSet.h"

namespace ravelin {

QStringList shippedRuleSets();
bool isShippedRuleSet(const QString& name);

/// A shipped set's name, or a path. Throws a FileError.
RuleSet loadRules(const QString& nameOrPath);

/// What a level holds as its rules: a shipped set's name, or a rule set that may extend one.
RuleSet rulesFrom(const Node& tree);

/// The whole set, with nothing left to another, as a level or a save embeds it.
Node treeOf(const RuleSet& rules);

} // namespace ravelin
