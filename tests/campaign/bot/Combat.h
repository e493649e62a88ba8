// Fights as a fair player does: it must notice a foe, takes a moment to react, and its aim wavers.
#pragma once

#include <vector>

#include "bot/FireModes.h"
#include "bot/Walkability.h"

namespace talus::bot {

/// Whether it is there to be fought, awake or not.
bool is_foe(const World& world, const Monster& monster);
/// A point of it that a shot from there would reach.
std::optional<FineVertex> mark_on(const World& world, const Spot& eye, Index monster);

class Combat {
public:
    /// Call it in every tick. Returns whether there is a foe to shoot at.
    bool watch(const World& world, Random& random);
    /// The rest need one.
    Fine distance(const World& world) const;
    /// Picks a weapon, aims and fires.
    void shoot(const World& world, PlayerInput& input);
    /// Sidesteps and keeps its distance, on ground that it can come back from.
    void dodge(const World& world, Random& random, PlayerInput& input);

private:
    struct IgnoredEnemy {
        std::int32_t id = 0;
        std::int64_t until = 0;
    };

    void choose_target(const World& world);

    Index target_ = none;
    const FireMode* arm_ = nullptr;
    /// Above its feet.
    Fine mark_height_ = 0;
    FinePoint last_position_;
    FinePoint velocity_;
    int ticks_on_target_ = 0;
    int last_health_ = 0;
    int fruitless_ticks_ = 0;
    /// Foes that it has failed to hurt, and leaves alone for a while.
    std::vector<IgnoredEnemy> lapses_;

    Angle waver_across_ = 0;
    Angle waver_up_ = 0;
    /// 1 for the right, -1 for the left.
    int side_ = 1;
    int ticks_to_side_ = 0;
    FinePoint stride_;
};

}  // namespace talus::bot
