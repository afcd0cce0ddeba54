// The files that each target starts from: the project's own, and small games made of them.
#pragma once

#include "model/level/Level.h"

#include <QByteArrayList>

namespace ravelin::fuzz {

/// Few kinds, with every behaviour among them and short times, so that a few ticks do much.
const RuleSet& smallRules();
/// A road, a town and a siege, where each of the rule set's enemies comes at once.
std::vector<Level> arenasFor(const RuleSet& rules);

QByteArrayList treeSeeds();
QByteArrayList levelSeeds();
QByteArrayList rulesSeeds();
QByteArrayList arraySeeds();
QByteArrayList waveSeeds();
QByteArrayList orderSeeds();
QByteArrayList tiledSeeds();

} // namespace ravelin::fuzz
