// Does with whatever has loaded what a player could: plays it, winds it, saves it and draws it.
#pragma once

#include "model/history/Script.h"

namespace ravelin::fuzz {

/// Larger games are slow rather than wrong, and have tests of their own.
constexpr std::size_t mostCells = 20'000;
constexpr std::size_t mostThings = 3000;

/// How much of the window an input is shown in. Drawing is dear, so most are not.
enum class Showing { None, Board, Screen };

/// The choices for one input. They follow from its bytes, so that a finding can be run again.
struct Attempt {
    Random random;
    Showing showing = Showing::None;
};

/// Ends the run as a finding unless it `holds`.
void expect(bool holds, const QString& promise);
/// A FileError from `work` is a finding too.
void expectNoRefusal(const std::function<void()>& work);

void exerciseSave(Timeline timeline, Attempt& attempt);
/// An unplayable level is only drawn. A game that a playable one leads to must save and load.
void exerciseLevel(const Level& level, const RuleSet& rules, Attempt& attempt,
                   const Script& script = {});

} // namespace ravelin::fuzz
