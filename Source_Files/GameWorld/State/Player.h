// State of a player.
#pragma once

#include <optional>

#include "GameWorld/State/Spot.h"
#include "GameWorld/State/Vector3.h"
#include "GameWorld/State/Weapons.h"
#include "MML/Settings/GameplaySettings.h"

namespace talus {

constexpr int full_oxygen = 10800;
/// Ticks that a player's teleport lasts. The player moves at the midpoint.
constexpr int teleport_duration = 30;

/// The floor that holds a body up, and the ceiling above it.
struct Support {
    Fine floor = 0;
    Fine ceiling = 0;
    /// The polygon with that floor. A ledge supports a body whose centre has already left it.
    Index polygon = none;
    bool is_ledge = false;
};

enum class Stance : std::uint8_t {
    /// Marathon's ordinary movement.
    firm,
    /// The body can stand, but has little traction.
    icy,
    /// The floor is too steep to stand on.
    sliding,
};

struct Vitals {
    /// Shield energy. The player is dead below 0.
    int health = 150;
    /// Ticks of air left.
    int oxygen = full_oxygen;
    std::int64_t last_hurt_tick = -ticks_per_second;
    /// The inventory: a count for each item type.
    std::array<std::int16_t, 64> items{};
    /// Ticks left of each PowerUp.
    std::array<int, 4> power_up_ticks{};
};

/// Another level, or a polygon of this level.
struct TeleportTarget {
    Index level = none;
    Index polygon = none;
};

/// What a player keeps from one level to the next.
struct PersistentPlayerState {
    Vitals vitals;
    Index weapon = none;
    Rounds rounds{};
};

/// Which parts of a player are under media.
struct Immersion {
    bool feet = false;
    bool eye = false;
};

/// A player's position in a terminal.
struct TerminalState {
    /// `none` when the player is not reading.
    Index terminal = none;
    /// The side with the control panel that opened the terminal.
    Index side = none;
    Index page = none;
    /// The text line at the top of the screen.
    int first_line = 0;
    int ticks_on_page = 0;
    /// The previous tick's action flags.
    std::uint32_t held = 0;
    /// Ticks for which a scroll key has been held.
    int ticks_scrolling = 0;

    bool is_open() const { return terminal != none; }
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

    // These speeds are relative to the yaw, so turning steers them even in mid-air.
    Fine forward_speed = 0;
    Fine rightward_speed = 0;
    /// External velocity from knock-back and currents, in map axes.
    FinePoint push;
    /// From falling, swimming or the floor's spring; following a slope does not count.
    Fine vertical_speed = 0;

    /// The stance when the player was last on the ground.
    Stance stance = Stance::firm;
    /// In a firm stance, the last tick's walk. Otherwise it replaces `forward_speed` and `rightward_speed`.
    Velocity velocity;
    /// The speed factor of the last slope walked on.
    Fixed pace = fixed_one;

    Support support;
    /// The player is not falling. Stays true through the bounce after a step or a landing.
    bool grounded = true;
    /// The feet were below the floor last tick. Marathon's floor is a spring that steps and landings press into.
    bool sunk = false;

    /// The view bob's phase, as a fraction of a cycle.
    Fixed bob_phase = 0;
    /// The eye's height above the feet, including the bob.
    Fine eye_height = 0;
    /// A decaying eye offset that smooths the view over seams.
    Fine eye_lag = 0;

    /// The last tick's horizontal displacement.
    FinePoint travelled;
    Immersion immersion;
    /// The media that the player was most recently in.
    Index last_media = none;

    Vitals vitals;
    PlayerWeapons arsenal;
    /// The state on entering this level, for restarting it. Empty in a new game.
    std::optional<PersistentPlayerState> brought;
    DamageKick::Death death = DamageKick::Death::soft;
    std::int64_t death_tick = 0;
    /// The last polygon whose triggers the player fired.
    Index last_entered = none;
    /// The player is on the ground, neither moving nor turning.
    bool is_still = false;
    bool held_action = false;
    bool held_map = false;
    bool shows_map = false;
    std::int64_t last_save_tick = -2 * ticks_per_second;
    Index recharging_side = none;
    /// Ticks left of a teleport in progress.
    int teleport_ticks = 0;
    TeleportTarget teleport_to;
    TerminalState reading;

    PersistentPlayerState persistent_state() const { return {vitals, arsenal.wanted, arsenal.rounds}; }
    bool is_alive() const { return vitals.health >= 0; }
    Spot spot() const { return {polygon, position, feet}; }
    bool has(PowerUp power_up) const { return vitals.power_up_ticks[static_cast<int>(power_up)] > 0; }
    Fine eye() const { return feet + eye_height + eye_lag; }
};

}  // namespace talus
