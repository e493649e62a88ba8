#pragma once

#include "plan/Plan.h"
#include "plan/Statement.h"

namespace talus::plan {

/// Uneven ground, given as a grid of heights. Each cell becomes a room.
struct Ground {
    /// What the cells have in common.
    Room model;
    /// The north-west corner.
    Point origin;
    Units cell = units_per_world;
    /// From north to south. A corner with no height is left out, and so is a cell with fewer than three corners.
    std::vector<std::vector<std::optional<double>>> rows;

    void add_row(Statement& statement);
    void add_rooms_to(Plan& plan) const;
};

}  // namespace talus::plan
