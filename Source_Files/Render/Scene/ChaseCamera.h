#pragma once

#include <optional>

#include "Map/Level.h"
#include "Render/Scene/Camera.h"

namespace talus {

/// Third-person camera on a boom behind and above the player. The boom shortens gradually near obstacles, at once
/// on contact, and lengthens slowly.
class ChaseCamera {
public:
    // Offsets and distances are in WU.
    static constexpr double behind = 2.2;
    static constexpr double above = 0.4;
    /// Far enough right to see past the head, but not to hit a wall that the player walks along.
    static constexpr double rightward = 0.14;
    /// Distance kept from floors, ceilings and walls, unless the player's eye is nearer.
    static constexpr double margin = 0.1;

    /// The chase view for the first-person camera `eye`, at world time `ticks`.
    Camera follow(const Level& level, const Camera& eye, double ticks);
    /// The fraction of the boom's full length that is in use.
    double extension() const { return extension_; }

private:
    double extension_ = 1;
    std::optional<double> last_ticks_;
};

}  // namespace talus
