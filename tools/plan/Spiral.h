#pragma once

#include "plan/Circles.h"
#include "plan/Plan.h"

namespace talus::plan {

/// A ramp round a centre. Each sector becomes a room.
class Spiral {
public:
    /// `model` is what the sectors have in common.
    Spiral(Statement& statement, Room model);

    RoomStyle& style() { return model_.style; }
    void add_rooms_to(Plan& plan) const;

private:
    /// One line across the ramp.
    struct CrossSection {
        WorldVertex inner;
        WorldVertex outer;
    };

    Room model_;
    std::vector<CrossSection> spokes_;
};

}  // namespace talus::plan
