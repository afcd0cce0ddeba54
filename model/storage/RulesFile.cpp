#include "model/storage/RulesFile.h"

#include "model/base/NodeReader.h"
#include "model/base/NodeWriter.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/Json.h"
#include "model/storage/References.h"

#include <ranges>

namespace ravelin {
namespace {

const Format& rulesFormat() {
    static const Format format{QStringLiteral("ravelin-rules"), {}};
    return format;
}

constexpr QStringView rulesSuffix = u".rules.json";

/// Only what is inherited is searched, so the time grows no faster than `change`.
void overlay(Node& base, const Node& change);

/// Items with an id change the item of that id, or are added. Other records change the item at
/// their place, so that `[{}, {"price": 5}]` touches only the second level.
void overlayRecords(Node::List& base, const Node::List& changes) {
    Node::List added;
    for (const auto& [place, change] : std::views::enumerate(changes)) {
        const Node& id = change["id"];
        const auto match =
            id.isNull() && (base.empty() || base.front()["id"].isNull())
                ? base.begin() + std::min(place, std::ssize(base))
                : std::ranges::find(base, id, [](const Node& item) { return item["id"]; });
        // A second entry with one id is added too, and so is reported as used twice.
        if (match == base.end() || match->line() > 0) {
            added.push_back(change);
        } else {
            overlay(*match, change);
        }
    }
    base.append_range(added);
}

void overlayFields(Node& base, const Node::Record& changes) {
    Node::Record added;
    for (const Node::Member& change : changes) {
        if (Node* inherited = base.find(change.name)) {
            overlay(*inherited, change.node);
        } else {
            added.push_back(change);
        }
    }
    base.as<Node::Record>()->append_range(added);
}

void overlay(Node& base, const Node& change) {
    const auto* record = change.as<Node::Record>();
    const auto* list = change.as<Node::List>();
    if (record != nullptr && base.as<Node::Record>() != nullptr) {
        overlayFields(base, *record);
        base.setLine(change.line());
    } else if (list != nullptr && !list->empty() && list->front().as<Node::Record>() != nullptr &&
               base.as<Node::List>() != nullptr) {
        overlayRecords(*base.as<Node::List>(), *list);
    } else {
        base = change;
    }
}

RuleSet loadRulesFile(const QString& path, QStringList chain);

/// `chain` holds the files that are being read, outermost first. Only a file may extend a file.
RuleSet loadNamed(const Node& name, const QStringList& chain) {
    const QString* text = name.as<QString>();
    if (text != nullptr && isShippedRuleSet(*text)) {
        return loadRulesFile(QStringLiteral(":/rules/") + *text + rulesSuffix.toString(), {});
    }
    if (text == nullptr || chain.isEmpty() || !text->endsWith(u".json", Qt::CaseInsensitive)) {
        throw FileError(Message::tr("%1 is not a shipped rule set: they are %2")
                            .arg(inQuotes(text != nullptr ? *text : QString()),
                                 shippedRuleSets().join(QStringLiteral(", "))),
                        name.line());
    }
    const QString path = referencedPath(QFileInfo(chain.last()).dir(), *text);
    if (chain.contains(path) || chain.size() >= limits::nesting) {
        throw FileError(
            Message::tr("the rule sets extend each other in a circle, or more than %1 deep")
                .arg(limits::nesting),
            name.line());
    }
    return loadRulesFile(path, chain);
}

RuleSet resolve(const Node& stamped, const QStringList& chain) {
    Node tree = rulesFormat().open(stamped);
    const Node parent = tree.take("extends");
    if (parent.isNull()) {
        return fromNode<RuleSet>(tree);
    }
    Node merged = toNode(loadNamed(parent, chain));
    overlay(merged, tree);
    return fromNode<RuleSet>(merged);
}

RuleSet loadRulesFile(const QString& path, QStringList chain) {
    chain << QDir::cleanPath(path);
    return inFile(path, [&] { return resolve(decodeJson(readText(path)), chain); });
}

} // namespace

QStringList shippedRuleSets() {
    return QDir(QStringLiteral(":/rules")).entryList().replaceInStrings(rulesSuffix, u"");
}

bool isShippedRuleSet(const QString& name) {
    return shippedRuleSets().contains(name);
}

RuleSet loadRules(const QString& nameOrPath) {
    const bool isName = isShippedRuleSet(nameOrPath) ||
                        (!nameOrPath.contains(u'.') && !QFileInfo::exists(nameOrPath));
    return isName ? loadNamed(Node(nameOrPath), {}) : loadRulesFile(nameOrPath, {});
}

RuleSet rulesFrom(const Node& tree) {
    return tree.as<QString>() != nullptr ? loadNamed(tree, {}) : resolve(tree, {});
}

Node treeOf(const RuleSet& rules) {
    return rulesFormat().stamp(toNode(rules));
}

} // namespace ravelin
