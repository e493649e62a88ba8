// The state of a player's weapons.
#pragma once

#include <array>
#include <vector>
#include "GameWorld/Objects/Animation.h"

namespace talus {

enum class WeaponPhase : std::uint8_t {
    /// Not in hand.
    away,
    raising,
    idle,
    charging,
    charged,
    firing,
    recovering,
    /// The three parts of a reload.
    awaiting,
    loading,
    finishing,
    lowering,
};

/// One trigger of the weapon in hand; or one gun of a pair.
struct TriggerState {
    WeaponPhase phase = WeaponPhase::away;
    int ticks_in_phase = 0;
    int phase_ticks = 0;
    /// Since the weapon was raised.
    int shots = 0;

    void enter(WeaponPhase next, int ticks) { *this = {next, 0, ticks, shots}; }
    bool is_shooting() const { return phase == WeaponPhase::firing || phase == WeaponPhase::recovering; }
    bool is_reloading() const { return phase >= WeaponPhase::awaiting && phase <= WeaponPhase::finishing; }
    bool is_charging() const { return phase == WeaponPhase::charging || phase == WeaponPhase::charged; }
    bool is_at_rest() const { return phase == WeaponPhase::away || phase == WeaponPhase::idle; }
};

/// A spent casing. Where it is follows from its age.
struct ShellCasing {
    std::int32_t id = 0;
    Index type = none;
    int age = 0;
    /// Added to its speeds.
    Fixed scatter = 0;
};

constexpr int max_weapon_types = 10;

/// What is loaded, by type of weapon and by trigger.
using Rounds = std::array<std::array<int, 2>, max_weapon_types>;

struct PlayerWeapons {
    /// These are types of weapon.
    Index current = none;
    Index wanted = none;
    Index last_thrown = none;
    Rounds rounds{};
    std::array<TriggerState, 2> triggers;
    std::vector<ShellCasing> casings;
    /// The light of the last shot.
    Fixed flash = 0;
    Fixed flash_decay = 0;
    /// Last tick's.
    std::uint32_t held = 0;
    std::int64_t last_alarm_tick = -ticks_per_second;
};

}  // namespace talus
