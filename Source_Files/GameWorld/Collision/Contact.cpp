#include "GameWorld/Collision/Contact.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus {

ContactQuery::ContactQuery(const Level& level, const Body& body, bool has_slopes)
    : level_(level),
      body_(body),
      has_slopes_(has_slopes),
      ground_(level.polygons[body.polygon].floor.surface.height_at(body.position)) {}

Contact ContactQuery::contact_at(FinePoint at, Index near, Index far) const {
    const Traversal path =
        has_slopes_ ? traverse(level_, body_.polygon, body_.position, at) : Traversal{body_.polygon};
    const Polygon& beyond = level_.polygons[far];
    // A slope cannot be extrapolated past a wall, so the line's near polygon is used instead.
    const bool is_cut_off = !path.stayed_inside && near != none &&
                            (level_.polygons[path.polygon].is_sloped() || level_.polygons[near].is_sloped());
    const Polygon& before = level_.polygons[is_cut_off ? near : path.polygon];

    Contact contact{.floor = beyond.floor.surface.height_at(at),
                    .floor_step = path.floor_steps + step_between(before.floor, beyond.floor, at),
                    .ceiling_step = path.ceiling_steps + step_between(before.ceiling, beyond.ceiling, at)};
    const bool involves_slope =
        beyond.is_sloped() || before.is_sloped() || level_.polygons[body_.polygon].is_sloped();
    // With no step up and no lintel, the line is no obstacle.
    if (involves_slope && contact.floor_step <= 0 && contact.ceiling_step >= 0) return contact;

    // The feet's height on arrival: rising ground lifts them once it reaches them.
    const Fine rise = contact.floor - contact.floor_step - ground_;
    const Fine lift = body_.follows_floor ? rise : std::max(0, rise - std::max(0, body_.feet - ground_));
    const Units feet = to_units(body_.feet + lift);
    const Units height = to_units(body_.height);
    const Fine ceiling = beyond.ceiling.surface.height_at(at);
    const Fine opening =
        (ceiling - std::max(contact.ceiling_step, 0)) - (contact.floor - std::min(contact.floor_step, 0));

    contact.is_too_high = to_units(contact.floor) - feet > max_step_height;
    contact.is_too_low = to_units(ceiling) - feet < height;
    contact.is_too_tight = to_units(opening) < height;
    return contact;
}

}  // namespace talus
