#pragma once

#include "Render/Scene/Scene.h"

namespace talus {

/// The flash that a player's view is in. There is one at a time, started by what happens to that player.
class ScreenFader {
public:
    /// Call it after every tick.
    void note_tick(const World& world, Index player, const ViewSettings& settings);
    /// `ticks` is on the world's clock.
    ScreenFade at(double ticks, const ViewSettings& settings) const;

private:
    void start(Index fader, std::int64_t tick, const ViewSettings& settings);
    double milliseconds_at(double ticks) const;

    Index fader_ = none;
    std::int64_t started_ = 0;
};

}  // namespace talus
