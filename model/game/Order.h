// Everything that a player or a bot can ask of a game.
#pragma once

#include "model/game/Game.h"
#include "model/game/Refusal.h"

#include <variant>

namespace ravelin {

namespace order {

struct Build {
    TowerKindId kind;
    Cell cell;
};

struct Upgrade {
    Cell cell;
};

struct Specialise {
    Cell cell;
    /// From 0.
    int choice = 0;
};

struct Sell {
    Cell cell;
};

struct Target {
    Cell cell;
    Targeting targeting = Targeting::First;
};

/// Starts the first wave or a siege, or calls the next wave early.
struct CallWave {};

/// Lets the waves go on past the last, also once the game is won.
struct Endless {};

struct Use {
    AbilityKindId kind;
    Cell cell;
};

struct Send {
    EnemyKindId kind;
    int count = 1;
};

/// Troops that leave the castle from now on gather at the cell.
struct Rally {
    Cell cell;
};

/// Takes the rally point down, and sends those who gathered there to the attack.
struct Charge {};

} // namespace order

using Order = std::variant<order::Build, order::Upgrade, order::Specialise, order::Sell,
                           order::Target, order::CallWave, order::Endless, order::Use, order::Send,
                           order::Rally, order::Charge>;

/// An order that was carried out before the tick ran.
struct GivenOrder {
    Ticks tick;
    Order order;
};

/// The order that takes a tower to `grade`: an upgrade or a specialisation.
Order orderFor(const Game& game, const Tower& tower, Grade grade);

/// What the order would cost; nothing for one that makes no sense.
Money priceOf(const Game& game, const Order& order);

/// Why the order would be refused. The price is looked at last.
std::optional<Refusal> check(const Game& game, const Order& order, Side side = Side::Player);

/// Carries the order out, or says why not and changes nothing.
std::optional<Refusal> give(Game& game, const Order& order, Side side = Side::Player);

} // namespace ravelin
