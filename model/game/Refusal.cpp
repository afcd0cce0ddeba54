#include "model/game/Refusal.h"

#include "model/base/Message.h"

#include <utility>

namespace ravelin {

QString explain(Refusal refusal) {
    switch (refusal) {
    case Refusal::GameOver:
        return Message::tr("The game is over.");
    case Refusal::TooDear:
        return Message::tr("Not enough money.");
    case Refusal::OffMap:
        return Message::tr("That cell is off the map.");
    case Refusal::NotBuildable:
        return Message::tr("Towers stand on pads and open field only.");
    case Refusal::OtherHalf:
        return Message::tr("That cell is not on your half.");
    case Refusal::Occupied:
        return Message::tr("A tower already stands there.");
    case Refusal::OnDrawnRoute:
        return Message::tr("Nothing is built on a drawn route.");
    case Refusal::OnBurrow:
        return Message::tr("Creatures will surface there.");
    case Refusal::OnWalker:
        return Message::tr("A walker is standing there.");
    case Refusal::SealsRoute:
        return Message::tr("That would seal the route.");
    case Refusal::TrapsWalker:
        return Message::tr("That would wall in a walker.");
    case Refusal::TowerNotAllowed:
        return Message::tr("This level does not allow that tower.");
    case Refusal::NoTower:
        return Message::tr("You have no tower there.");
    case Refusal::FullyUpgraded:
        return Message::tr("This tower cannot be upgraded further.");
    case Refusal::MustSpecialise:
        return Message::tr("This tower is at its top level: choose a specialisation.");
    case Refusal::CannotSpecialise:
        return Message::tr("This tower cannot take that specialisation now.");
    case Refusal::CannotSell:
        return Message::tr("Towers do not sell under these rules.");
    case Refusal::DoesNotAim:
        return Message::tr("This tower does not aim.");
    case Refusal::NoMoreWaves:
        return Message::tr("There are no more waves to call.");
    case Refusal::WaveStillRunning:
        return Message::tr("The next wave waits until this one is over.");
    case Refusal::NotOpenGround:
        return Message::tr("Aim it at open ground that enemies can walk on.");
    case Refusal::NotReady:
        return Message::tr("That ability is not ready yet.");
    case Refusal::OnlyInSiege:
        return Message::tr("Only a siege has troops.");
    case Refusal::NotInSiege:
        return Message::tr("A siege has no endless play.");
    case Refusal::NotATroop:
        return Message::tr("That kind cannot be sent as a troop.");
    case Refusal::BarracksFull:
        return Message::tr("The barracks cannot hold that many.");
    case Refusal::Unreachable:
        return Message::tr("Troops cannot reach that cell.");
    case Refusal::NoRally:
        return Message::tr("No troops are gathering.");
    }
    std::unreachable();
}

} // namespace ravelin
