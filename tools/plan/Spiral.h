#pragma once

#include "plan/GeometryValues.h"
#include "plan/Plan.h"

namespace talus::plan {

/// A `spiral` block: a ramp round a centre. Each sector becomes a room.
class Spiral {
public:
    /// Every sector starts as a copy of `model`.
    Spiral(Statement& line, Room model);

    RoomStyle& style() { return model_.style; }
    void add_rooms_to(Plan& plan) const;

private:
    struct CrossSection {
        WorldVertex inner;
        WorldVertex outer;
    };

    Room model_;
    std::vector<CrossSection> sections_;
};

}  // namespace talus::plan
