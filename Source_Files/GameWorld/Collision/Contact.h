// Judges steps and headroom where a body meets a line or a point.
//
// Marathon compares the far polygon's heights with the body's feet. Near slopes that would mistake the rise of the
// ground on the way to the line for a step. So the way there is followed, and only the real steps on it count.
// On flat ground the two are the same.
#pragma once

#include <optional>

#include "GameWorld/Collision/CollisionMap.h"

namespace talus {

/// Marathon lifts a body onto a step for nothing. If the floor up there is too steep to hold it, it slides back off
/// and is lifted again, for ever. So a body that is only coasting needs the momentum for such a step.
struct Coasting {
    /// How high its feet can get on its momentum.
    Fine highest_feet = 0;
    Fixed grip = fixed_one;
};

/// An upright cylinder, and where it is.
struct Body {
    Index polygon = none;
    FinePoint position;
    Fine feet = 0;
    Fine height = 0;
    /// On the floor of its own polygon, so that its feet follow that floor downhill too.
    bool follows_floor = false;
    /// Set if its legs are not driving it.
    std::optional<Coasting> coasting;
};

/// The polygon beyond a line or a point, as a body finds it there.
struct Contact {
    /// Its true floor.
    Fine floor = 0;
    /// The real steps on the way to it: up to its floor, and up to its ceiling.
    Fine floor_step = 0;
    Fine ceiling_step = 0;
    bool is_too_high = false;
    /// Its ceiling is below the top of the body.
    bool is_too_low = false;
    /// The opening between it and the body's own polygon is less than the body's height.
    bool is_too_tight = false;
};

class ContactQuery {
public:
    ContactQuery(const Level& level, const Body& body, bool has_slopes);

    /// `near` is the polygon before the line, if there is one.
    Contact judge(FinePoint at, Index near, Index far) const;

private:
    const Level& level_;
    const Body& body_;
    bool has_slopes_;
    /// The floor of the body's own polygon, under its centre.
    Fine ground_;
};

}  // namespace talus
