// Computes a polygon's floor, ceiling or liquid shape from its room's plan.
#pragma once

#include "plan/Plan.h"

namespace talus::plan {

// The next three functions throw ShapeError.

/// The room's ceiling with `above=` resolved.
SurfacePlan ceiling_of(const RoomStyle& style);
/// The shape over `piece`, with the curve added. `as_equation` is for polygons that share one slopes element.
SurfaceShape shape_over(Outline piece, const SurfacePlan& surface, const Room& room, bool as_equation);
/// The motion's keys, with the curves added.
std::vector<MotionKey> keys_of(const SurfacePlan& surface, const MotionPlan& motion);

Index light_on_trigger(const Surface& surface, Outline piece, const Sunlight& sun);

}  // namespace talus::plan
