// Seeks out the foes near a point, one by one, for the fighter to deal with.
#pragma once

#include <vector>

#include "bot/RouteFile.h"
#include "bot/Walker.h"

namespace talus::bot {

class Hunt {
public:
    /// It is done when the only ones left are those that it cannot get a shot at, or cannot hurt.
    Outcome advance(const World& world, Chart& chart, const Step& step, bool is_aiming, Random& random,
                    Input& input);

private:
    bool is_wanted(const World& world, const Step& step, Index monster) const;

    Index quarry_ = none;
    int quarry_health_ = 0;
    int fruitless_ticks_ = 0;
    std::vector<std::int32_t> spared_;
    Walker walker_;
};

}  // namespace talus::bot
