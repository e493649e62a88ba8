#pragma once

#include "Render/Scene/Scene.h"

namespace talus {

/// Runs Marathon's faders for one player, one at a time: damage flashes, pickup flashes and the like.
class ScreenFader {
public:
    /// Starts the faders that the last tick's events call for.
    void note_tick(const World& world, Index player, const ViewSettings& settings);
    /// The fade to draw at world time `ticks`.
    ScreenFade at(double ticks, const ViewSettings& settings) const;

private:
    double milliseconds_at(double ticks) const;

    Index fader_ = none;
    std::int64_t started_ = 0;
};

}  // namespace talus
