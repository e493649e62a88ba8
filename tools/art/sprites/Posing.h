// Applies a pose to a model's bones and parts.
#pragma once

#include <optional>
#include <vector>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

struct PosedModel {
    /// Omits the parts that have shrunk to nothing.
    std::vector<Part> parts;
    /// Pivot of the bone called `key`, where another sprite attaches.
    std::optional<Vec3> key;
};

PosedModel pose_model(const Model& model, const Pose& pose, const std::vector<Paint>& paints);

}  // namespace talus::art::sprites
