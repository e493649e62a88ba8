#pragma once

#include "Files/Physics/Physics.h"
#include "GameWorld/Mechanisms/Terminals.h"
#include "GameWorld/Movement/Footing.h"
#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/Player/PlayerStart.h"
#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/State/Velocity.h"
#include "GameWorld/State/Weapons.h"
#include "MML/Settings/GameplaySettings.h"

namespace talus {

struct World;

constexpr int full_oxygen = 10800;

struct Vitals {
    /// The shield. Below 0 is dead.
    int health = 150;
    /// In ticks.
    int oxygen = full_oxygen;
    std::int64_t last_hurt_tick = -ticks_per_second;
    /// How many are carried, by type of item.
    std::array<std::int16_t, 64> items{};
    /// Ticks left, by `PowerUp`.
    std::array<int, 4> power_up_ticks{};
};

/// Where a teleport leads: a level, or a polygon of this one.
struct TeleportTarget {
    Index level = none;
    Index polygon = none;
};

/// What a player takes from one level to the next.
struct PersistentPlayerState {
    Vitals vitals;
    Index weapon = none;
    Rounds rounds{};
};

/// How deep a player is in liquid.
struct Immersion {
    bool feet = false;
    bool eye = false;
};

struct Player {
    Index polygon = none;
    FinePoint position;
    Fine feet = 0;

    FineAngle yaw = 0;
    /// Positive looks up.
    FineAngle pitch = 0;
    FineAngle yaw_rate = 0;
    FineAngle pitch_rate = 0;

    // Tied to the body, so turning steers them, even in mid-air.
    Fine forward_speed = 0;
    Fine rightward_speed = 0;
    /// Knock-back and currents, fixed in the world.
    FinePoint push;
    /// Of a fall, a swim or the floor's spring. Following a slope is not part of it.
    Fine vertical_speed = 0;

    /// As it was when the player was last on the ground.
    Stance stance = Stance::firm;
    /// On firm ground, the last stride. Otherwise it takes the place of the two speeds above.
    Velocity velocity;
    /// What the last slope walked on did to the length of a stride.
    Fixed pace = fixed_one;

    /// As the last tick's move left it.
    Support support;
    /// Walking rather than falling. It stays so through the bounce that follows a step or a landing.
    bool grounded = true;
    /// The feet were below the floor last tick. Marathon's floor is a spring that steps and landings press into.
    bool sunk = false;

    /// Of a cycle.
    Fixed bob_phase = 0;
    /// Above the feet, with the bob.
    Fine eye_height = 0;
    /// Lets the eye glide over a seam that the feet take in one tick.
    Fine eye_lag = 0;

    /// On the map, in the last tick.
    FinePoint travelled;
    /// As it was in the last tick, and the liquid that the player was last in.
    Immersion immersion;
    Index last_media = none;

    Vitals vitals;
    PlayerWeapons arsenal;
    /// What was carried into this level, to start it again with. Nothing in a new game.
    std::optional<PersistentPlayerState> brought;
    DamageKick::Death death = DamageKick::Death::soft;
    std::int64_t death_tick = 0;
    /// The polygon whose trigger fired last.
    Index last_entered = none;
    /// On the ground, and neither moving nor turning.
    bool is_still = false;
    bool held_action = false;
    bool held_map = false;
    bool shows_map = false;
    std::int64_t last_save_tick = -2 * ticks_per_second;
    Index recharging_side = none;
    /// Left of a trip that has begun.
    int teleport_ticks = 0;
    TeleportTarget teleport_to;
    TerminalState reading;

    PersistentPlayerState persistent_state() const { return {vitals, arsenal.wanted, arsenal.rounds}; }
    bool is_alive() const { return vitals.health >= 0; }
    Spot spot() const { return {polygon, position, feet}; }
    bool has(PowerUp power_up) const { return vitals.power_up_ticks[static_cast<int>(power_up)] > 0; }
    Fine eye() const { return feet + eye_height + eye_lag; }
};

Player spawn_player(const World& world, const PlayerStart& start);
/// Puts a player somewhere, at rest, keeping only what is carried.
void place_player(const World& world, const PlayerStart& start, Player& player);
/// For a rebellion: leaves a player with fists, and little shield.
void strip(World& world, Index player);
/// Gives a player who has just come into a level what was carried out of the last.
void restore_persistent_state(World& world, const PersistentPlayerState& persistent_state, Index player);

void advance_player(World& world, const PlayerInput& keys, Player& player);
/// The part of that which is done for one who is at a terminal.
void read_terminal(World& world, const PlayerInput& keys, Index player);

/// The gap that a player holds open.
Fine height_of(const World& world, const Player& player);

}  // namespace talus
