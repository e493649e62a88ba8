// Seeks out the foes near a point, one by one, for the fighter to deal with.
#pragma once

#include <vector>

#include "bot/PathFollower.h"
#include "bot/RouteFile.h"

namespace talus::bot {

class HuntTask {
public:
    /// It is done when the only ones left are those that it cannot get a shot at, or cannot hurt.
    TaskStatus advance(const World& world, NavGrid& chart, const RouteStep& step, bool is_aiming, Random& random,
                       PlayerInput& input);

private:
    bool is_wanted(const World& world, const RouteStep& step, Index monster) const;

    Index quarry_ = none;
    int quarry_health_ = 0;
    int fruitless_ticks_ = 0;
    std::vector<std::int32_t> spared_;
    PathFollower walker_;
};

}  // namespace talus::bot
