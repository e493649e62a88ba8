// The state of a player's weapons.
#pragma once

#include <array>
#include <vector>

#include "Core/Units.h"

namespace talus {

enum class WeaponPhase : std::uint8_t {
    away,
    raising,
    idle,
    charging,
    charged,
    firing,
    recovering,
    /// The three phases of a reload.
    awaiting,
    loading,
    finishing,
    lowering,
};

/// The state of one trigger of the current weapon, or of one gun of a pair.
struct TriggerState {
    WeaponPhase phase = WeaponPhase::away;
    int ticks_in_phase = 0;
    int phase_ticks = 0;
    /// Shots fired since the weapon was raised.
    int shots = 0;

    void enter(WeaponPhase next, int ticks) { *this = {next, 0, ticks, shots}; }
    bool is_shooting() const { return phase == WeaponPhase::firing || phase == WeaponPhase::recovering; }
    bool is_reloading() const { return phase >= WeaponPhase::awaiting && phase <= WeaponPhase::finishing; }
    bool is_charging() const { return phase == WeaponPhase::charging || phase == WeaponPhase::charged; }
    bool is_at_rest() const { return phase == WeaponPhase::away || phase == WeaponPhase::idle; }
};

/// An ejected shell casing. Its screen position is computed from its age.
struct ShellCasing {
    std::int32_t id = 0;
    Index type = none;
    int age = 0;
    /// A random addition to the casing's speeds.
    Fixed scatter = 0;
};

constexpr int max_weapon_types = 10;

/// Rounds loaded, by weapon type and trigger.
using Rounds = std::array<std::array<int, 2>, max_weapon_types>;

struct PlayerWeapons {
    /// Weapon types.
    Index current = none;
    Index wanted = none;
    Index last_thrown = none;
    Rounds rounds{};
    std::array<TriggerState, 2> triggers;
    std::vector<ShellCasing> casings;
    /// Muzzle flash intensity, and its decay per tick.
    Fixed flash = 0;
    Fixed flash_decay = 0;
    /// The previous tick's action flags.
    std::uint32_t held = 0;
    std::int64_t last_alert_tick = -ticks_per_second;
};

}  // namespace talus
