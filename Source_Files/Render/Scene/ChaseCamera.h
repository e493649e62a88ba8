#pragma once

#include <optional>

#include "Map/Level.h"
#include "Render/Scene/Camera.h"

namespace talus {

/// Watches from behind and above the player, on a boom. The boom shortens early for what it is about to meet, and
/// at once for what it does meet, and lengthens slowly.
class ChaseCamera {
public:
    // In world units.
    static constexpr double behind = 2.2;
    static constexpr double above = 0.4;
    /// Enough to see past the head, and too little to meet a wall that the player walks along.
    static constexpr double rightward = 0.14;
    /// It stays this far from floors, ceilings and walls, unless the player's eye is nearer.
    static constexpr double margin = 0.1;

    /// `eye` is the player's own view, and `ticks` the time of the frame.
    Camera follow(const Level& level, const Camera& eye, double ticks);
    /// How much of the boom is out, from 0 to 1.
    double extension() const { return extension_; }

private:
    double extension_ = 1;
    std::optional<double> last_ticks_;
};

}  // namespace talus
