// The `clear` step: walks up to each enemy near a point in turn, so that `Combat` can shoot it.
#pragma once

#include <vector>

#include "bot/PathFollower.h"
#include "bot/RouteFile.h"

namespace talus::bot {

class HuntTask {
public:
    /// Reports done when every enemy left is one that the bot cannot reach or hurt.
    TaskStatus advance(const World& world, NavGrid& grid, const RouteStep& step, bool is_aiming, Random& random,
                       PlayerInput& input);

private:
    bool is_wanted(const World& world, const RouteStep& step, Index monster) const;

    Index target_ = none;
    int target_health_ = 0;
    int ticks_without_damage_ = 0;
    std::vector<std::int32_t> given_up_;
    PathFollower follower_;
};

}  // namespace talus::bot
