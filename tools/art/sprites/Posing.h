#pragma once

#include <optional>
#include <vector>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// A model in a pose.
struct PosedModel {
    /// Without those that have shrunk to nothing.
    std::vector<Part> parts;
    /// The pivot of the bone called `key`, where another sprite attaches.
    std::optional<Vec3> key;
};

PosedModel pose_model(const Model& model, const Pose& pose, const std::vector<Paint>& paints);

}  // namespace talus::art::sprites
