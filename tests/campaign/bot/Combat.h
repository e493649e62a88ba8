// The bot's fighting. Like a human it has a field of view, a reaction time and an aiming error.
#pragma once

#include <vector>

#include "bot/FireModes.h"
#include "bot/Walkability.h"

namespace talus::bot {

/// Whether `monster` is alive and hostile to the player, even if it is inactive.
bool is_enemy(const World& world, const Monster& monster);
/// A point on `monster` that a shot from `eye` would reach, if there is one.
std::optional<FineVertex> aim_point(const World& world, const Spot& eye, Index monster);

class Combat {
public:
    /// Selects and tracks a target; call it every tick. Returns whether there is one, which the other methods
    /// require.
    bool update_target(const World& world, Random& random);
    /// Horizontal distance to the target.
    Fine distance(const World& world) const;
    /// Picks a weapon, aims and fires.
    void shoot(const World& world, PlayerInput& input);
    /// Strafes and keeps its range, using only ground that it can walk back from.
    void dodge(const World& world, Random& random, PlayerInput& input);

private:
    struct IgnoredEnemy {
        std::int32_t id = 0;
        std::int64_t until = 0;
    };

    void choose_target(const World& world);

    Index target_ = none;
    const FireMode* mode_ = nullptr;
    /// Height of the aim point above the target's feet.
    Fine aim_height_ = 0;
    FinePoint last_position_;
    FinePoint velocity_;
    int ticks_on_target_ = 0;
    int last_health_ = 0;
    int ticks_without_damage_ = 0;
    /// Enemies that the bot failed to hurt, and ignores for a while.
    std::vector<IgnoredEnemy> ignored_;

    Angle yaw_error_ = 0;
    Angle pitch_error_ = 0;
    /// Strafing direction: 1 is right, -1 is left.
    int side_ = 1;
    int ticks_to_side_ = 0;
    FinePoint stride_;
};

}  // namespace talus::bot
