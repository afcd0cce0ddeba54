// Reads values from a Tiled file's tree, in which a number may be a number or its text.
#pragma once

#include "model/base/Node.h"

namespace ravelin::tiled {

/// Our own properties begin with this.
constexpr QStringView ownPrefix = u"ravelin.";

/// The fields of a level that are kept in them.
inline constexpr std::array<const char*, 11> ownFields{"version", "name",    "description", "mode",
                                                       "biome",   "scenery", "rules",       "money",
                                                       "lives",   "towers",  "waves"};

/// XML or JSON, by its first character. All of these throw a FileError.
Node decode(const QString& text);

/// Empty where there is none.
QString textOf(const Node& node);
const Node::List& listOf(const Node& node);

double numberOf(const Node& parent, std::string_view name, double fallback = 0);
std::int64_t wholeOf(const Node& parent, std::string_view name);
bool isTrue(const Node& node, bool fallback);

/// The value of a custom property, whatever its name's letter case; or a null node.
const Node& propertyOf(const Node& owner, QStringView name);
/// A tile's or an object's `type`, or since Tiled 1.9 its `class`.
QString typeOf(const Node& owner);

} // namespace ravelin::tiled
