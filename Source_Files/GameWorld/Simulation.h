// Running a World: the tick, and all that is needed to set a world up and drive it.
#pragma once

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Motions.h"
#include "GameWorld/Mechanisms/Terminals.h"
#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/Placement.h"
#include "GameWorld/Player/Player.h"
#include "GameWorld/Serialization/StateVisitor.h"

namespace talus {

/// Advances the world by 1/30 s, with one input for each player. It uses no global, clock, file or device, and only
/// exact arithmetic, so the same inputs give the same bits on every machine.
void tick(World& world, std::span<const PlayerInput> inputs, TickHooks* hooks = nullptr);

}  // namespace talus
