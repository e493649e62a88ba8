// Step and headroom tests where a body meets a line or a point.
//
// Marathon compares the far polygon's heights with the body's feet. Near slopes that would mistake rising ground
// for a step, so the path to the line is walked and only its real steps count. On flat ground the two agree.
#pragma once

#include <optional>

#include "GameWorld/Collision/CollisionMap.h"
#include "Map/Level.h"

namespace talus {

/// Floor friction times the body's grip: the steepest grade that the body can stand on in this polygon.
inline Fixed traction_in(const Level& level, const Polygon& polygon, Fixed grip) {
    const std::int64_t traction =
        std::int64_t{polygon.friction.value_or(level.slope_settings.friction)} * grip / fixed_one;
    return static_cast<Fixed>(traction < 2 * gradient_bound ? traction : 2 * gradient_bound);
}

/// The only test of steepness, so that walking, sliding and path finding agree.
constexpr bool can_stand_on(Gradient grade, Fixed traction) {
    // Rotating a plane changes its rounded grade by up to this much, which must not flip the result.
    constexpr Fixed rounding = 4;
    return !is_longer_than(grade, traction + (traction > 0 ? rounding : 0));
}

/// The energy of a body that is not walking. Marathon lifts bodies onto steps for free, so a body would slide off a
/// steep step and be lifted again for ever. A coasting body must have the momentum for the step.
struct Coasting {
    /// The height that the body's momentum can carry its feet to.
    Fine highest_feet = 0;
    Fixed grip = fixed_one;
};

/// A moving upright cylinder.
struct Body {
    Index polygon = none;
    FinePoint position;
    Fine feet = 0;
    Fine height = 0;
    /// The body stands on its own polygon's floor, so its feet follow that floor downhill too.
    bool follows_floor = false;
    /// Set when the body is not walking under its own power.
    std::optional<Coasting> coasting;
};

/// How the polygon beyond a line or a point looks to a body at the point of contact.
struct Contact {
    Fine floor = 0;
    /// The sums of the real floor and ceiling steps between the body and the contact; positive is up.
    Fine floor_step = 0;
    Fine ceiling_step = 0;
    bool is_too_high = false;
    /// The far ceiling is below the top of the body.
    bool is_too_low = false;
    /// The opening between the two polygons is less than the body's height.
    bool is_too_tight = false;
};

class ContactQuery {
public:
    ContactQuery(const Level& level, const Body& body, bool has_slopes);

    /// `near` and `far` are the polygons on each side of the line; `near` is `none` for a point.
    Contact contact_at(FinePoint at, Index near, Index far) const;

private:
    const Level& level_;
    const Body& body_;
    bool has_slopes_;
    /// The floor height under the body's centre.
    Fine ground_;
};

}  // namespace talus
