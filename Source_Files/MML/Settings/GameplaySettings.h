// Gameplay settings that are not in physics files: built into the engine, and changed only by MML.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "Core/ShapeId.h"
#include "Files/Physics/Physics.h"

namespace talus {

constexpr int difficulty_count = 5;

/// The values are those of MML's `type` attribute.
enum class ItemKind : std::int16_t { nothing = -1, weapon, ammunition, power_up, special, weapon_power_up, ball };

struct ItemType {
    ItemKind kind = ItemKind::nothing;
    std::string singular;
    std::string plural;
    ShapeId shape;
    /// How many of the item a player can carry.
    int limit = 0;
    /// Replaces `limit` at that difficulty, unless it is `none`.
    std::array<int, difficulty_count> limits_by_difficulty{none, none, none, none, none};
    /// The item does not work in a level whose environment has any of these bits.
    std::uint16_t invalid_environments = 0;
    /// Indices of the names in `GameplaySettings::item_strings`.
    Index singular_string = none;
    Index plural_string = none;

    bool operator==(const ItemType&) const = default;
};

struct SceneryType {
    ShapeId shape;
    bool is_solid = false;
    bool is_breakable = false;
    Units radius = 0;
    /// A negative height hangs downward.
    Units height = 0;
    Index breaking_effect = none;
    ShapeId broken_shape;

    bool operator==(const SceneryType&) const = default;
};

enum class PowerUp : std::uint8_t { invincibility, invisibility, infravision, extravision };
constexpr int power_up_count = 4;

/// Knock-back for one type of damage: base + scale × the amount, in map units per tick.
struct DamageKick {
    int base = 0;
    Fixed scale = fixed_one;
    bool is_vertical = false;
    /// The values are those of MML's `death_action`.
    enum class Death : std::int8_t { by_amount = -1, hard = 6, soft = 7, burning = 8 };
    /// How a monster dies of this damage, if it has that death. `by_amount` is not used here.
    Death death = Death::soft;
    /// Damage above this amount kicks vertically regardless of `is_vertical`; `none` for never.
    int vertical_above = none;

    bool operator==(const DamageKick&) const = default;
};

/// What one type of damage does to a player.
struct DamageResponse {
    /// Damage above this amount uses the fader after `flash`; `none` for never.
    int threshold = none;
    /// The MML index of a fader.
    Index flash = none;
    Index sound = none;
    Index death_sound = none;
    /// `by_amount` is a hard death for a hit of over half a shield, and otherwise a soft one.
    DamageKick::Death death = DamageKick::Death::by_amount;

    bool operator==(const DamageResponse&) const = default;
};

/// The sequences of a player's body.
struct PlayerShapes {
    int collection = 6;
    Index dying_hard = 9;
    Index dying_soft = 8;
    Index dead_hard = 11;
    Index dead_soft = 10;
    /// Leg sequences for standing, walking, running, sliding and being airborne.
    std::array<Index, 5> legs{7, 0, 0, 24, 23};
    /// Torso sequences by weapon type, followed by those for two pistols and two shotguns.
    std::vector<Index> idle_torsos;
    std::vector<Index> charging_torsos;
    std::vector<Index> firing_torsos;

    bool operator==(const PlayerShapes&) const = default;
};

struct PlayerSettings {
    int starting_health = 150;
    int starting_oxygen = 10800;
    /// The most health that a player keeps on entering a rebellion level.
    int stripped_health = 37;
    /// The brightness of the player's own light when not firing.
    Fixed own_light = fixed_one / 2;
    /// Oxygen lost per tick without air, and regained per tick with it.
    int oxygen_depletion = 1;
    int oxygen_replenishment = 0;
    bool can_swim = true;
    bool guides_missiles = false;
    /// The one type of damage that gets through invincibility.
    int vulnerability = 9;
    std::vector<Index> starting_items;
    /// These two arrays are indexed by `PowerUp`.
    std::array<Index, power_up_count> power_up_items{11, 10, 12, 17};
    std::array<int, power_up_count> power_up_ticks{1500, 2100, 5400, 5400};
    /// The items that set the shield to each of `shield_levels`.
    std::array<Index, 3> shield_items{19, 20, 21};
    std::array<int, 3> shield_levels{150, 300, 450};
    Index oxygen_item = 18;
    PlayerShapes shapes;

    bool operator==(const PlayerSettings&) const = default;
};

/// A spent casing's path across the screen, in fractions of the screen and ticks.
struct ShellCasingType {
    ShapeId shape;
    Fixed across = 0;
    Fixed down = 0;
    Fixed speed_across = 0;
    Fixed speed_up = 0;
    Fixed change_across = 0;
    Fixed change_up = 0;

    bool operator==(const ShellCasingType&) const = default;
};

/// The weapon settings that are not in a physics file.
struct WeaponHandling {
    /// The distance between two weapons held at once, as a fraction of the screen.
    Fixed pair_separation = fixed_one / 4;
    int rounds_per_charge = 4;
    /// How long a full charge can be held before it overloads.
    int overload_ticks = 1800;
    /// How far to each side a fanning secondary trigger fires.
    Angle angular_variance = 32;
    /// Extra aim error for a charged shot that is released by its holder's death.
    Angle flailing_error = 30;
    /// Played when the weapon is fired under media.
    Index shorted_sound = none;

    bool operator==(const WeaponHandling&) const = default;
};

/// The splash effects of one kind of media.
struct MediaEffects {
    /// Effects for small, medium and large detonations.
    std::array<Index, 3> entering{none, none, none};
    Index emerging = none;

    bool operator==(const MediaEffects&) const = default;
};

struct DynamicLimits {
    int monsters = 512;
    int projectiles = 128;
    int effects = 128;
    int corpses = 256;
    int corpses_in_polygon = 10;

    bool operator==(const DynamicLimits&) const = default;
};

struct GameplaySettings {
    std::vector<ItemType> items;
    std::vector<SceneryType> scenery;
    /// These two lists are indexed by damage type.
    std::vector<DamageKick> kicks;
    std::vector<DamageResponse> responses;
    PlayerSettings player;
    /// The weapon types in cycling order.
    std::vector<Index> weapon_order;
    std::vector<ShellCasingType> casings;
    /// Indexed by `MediaKind`.
    std::array<MediaEffects, 5> splashes;
    /// The monster types that must all die in an extermination mission.
    std::vector<Index> must_kill;
    DynamicLimits limits;
    /// Indexed by weapon type.
    std::vector<WeaponHandling> handling;
    std::vector<std::string> item_strings;

    bool operator==(const GameplaySettings&) const = default;
};

}  // namespace talus
