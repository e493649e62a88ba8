// Spawning players, and running each for a tick.
#pragma once

#include "GameWorld/Player/PlayerStart.h"
#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/World/World.h"

namespace talus {

Player spawn_player(const World& world, const PlayerStart& start);
/// Moves a player to a start, at rest. Health, inventory and weapons are kept.
void place_player(const World& world, const PlayerStart& start, Player& player);
/// For a rebellion level: leaves a player with only melee weapons and little health.
void strip(World& world, Index player);
/// Gives a player who has just entered a level the state that was carried out of the last.
void restore_persistent_state(World& world, const PersistentPlayerState& state, Index player);

void advance_player(World& world, const PlayerInput& keys, Player& player);
/// The part of `advance_player` that runs an open terminal.
void read_terminal(World& world, const PlayerInput& keys, Index player);
/// Uses the first door or control panel within reach in the direction that the player faces.
void use_action_key(World& world, Player& player);
/// Uses oxygen in a vacuum or under media, and replenishes it elsewhere.
void breathe(World& world, const PlayerInput& input, Player& player);
/// Raises events for entering and leaving media, and applies its current and its damage.
void update_immersion(World& world, Player& player);

}  // namespace talus
