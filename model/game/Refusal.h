// Why an order cannot be carried out.
#pragma once

#include <QString>

namespace ravelin {

enum class Refusal {
    GameOver,
    TooDear,
    OffMap,
    NotBuildable,
    OtherHalf,
    Occupied,
    OnDrawnRoute,
    OnBurrow,
    OnWalker,
    SealsRoute,
    TrapsWalker,
    TowerNotAllowed,
    NoTower,
    FullyUpgraded,
    MustSpecialise,
    CannotSpecialise,
    CannotSell,
    DoesNotAim,
    NoMoreWaves,
    WaveStillRunning,
    NotOpenGround,
    NotReady,
    OnlyInSiege,
    NotInSiege,
    NotATroop,
    BarracksFull,
    Unreachable,
    NoRally,
};

/// One translated sentence.
QString explain(Refusal refusal);

} // namespace ravelin
