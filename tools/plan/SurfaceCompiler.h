// From what a plan says of a room's floor, ceiling or liquid to the shape over one of its polygons.
#pragma once

#include "plan/Plan.h"

namespace talus::plan {

// These three throw ShapeError.

/// With `above=` worked out.
SurfacePlan ceiling_of(const RoomStyle& style);
/// The part that lies over `piece`, with the curve added. `as_equation` is for polygons that share one element.
SurfaceShape shape_over(Outline piece, const SurfacePlan& cap, const Room& room, bool as_equation);
/// The keys of its motion, with the curves added.
std::vector<MotionKey> keys_of(const SurfacePlan& cap, const MotionPlan& motion);

Index light_on_trigger(const Surface& surface, Outline piece, const Sunlight& sun);

}  // namespace talus::plan
