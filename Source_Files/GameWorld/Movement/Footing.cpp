#include "GameWorld/Movement/Footing.h"

#include <algorithm>

namespace talus {
namespace {

/// A body braces against a crease or a wall within 1/32 WU along the floor, unless it approaches or leaves faster
/// than that per tick.
constexpr Fine bracing_distance = fine_per_world / 32;
/// The probe must be longer than the rounding of a move against a wall.
constexpr Fine shortest_probe = 4 * fine_per_unit;
/// A smaller change of grade within `bracing_distance` is a curve, not a crease.
constexpr Fixed min_crease = fixed_one / 8;
/// The fraction of its speed that a walker would lose going straight up, or gain going straight down.
constexpr Fixed climbing_cost = fixed_one / 4;

std::int64_t secant_of(std::int64_t grade) {
    return rounded_sqrt(std::int64_t{fixed_one} * fixed_one + grade * grade);
}

/// The unit normal of whatever stops a body from sliding down the gradient `pull`; zero if nothing does.
Gradient obstacle_below(const Level& level, const CollisionMap& map, const Body& body, Gradient floor,
                        Gradient pull, Fixed traction) {
    const std::int64_t reach = std::max<std::int64_t>(
        std::int64_t{bracing_distance} * fixed_one / secant_of(length_of(pull)), shortest_probe);
    const MoveResult probe = move_body(level, map, body, body.position - scaled(pull, reach, length_of(pull)));
    for (const FinePoint normal : probe.blocks.normals()) {
        // A wall that runs down the slope, to within rounding, is no obstacle.
        if (dot(unit_vector(normal), unit_vector(pull)) > fixed_one * std::int64_t{fixed_one / 64})
            return unit_vector(normal);
    }
    const Gradient beyond = level.polygons[probe.support.polygon].floor.surface.gradient_at(probe.position);
    // A crease may itself run steeply downhill, with both sides falling toward it.
    const bool is_valley = pull == floor && dot(beyond, floor - beyond) < 0 && dot(floor, floor - beyond) > 0;
    const bool rises_again = is_valley || dot(beyond, pull) < 0;
    const bool is_foot_of_slope = can_stand_on(beyond, traction) && length_of(floor - beyond) > min_crease;
    // Over a step down, the two floors make no crease.
    const bool is_joined = std::abs(probe.support.floor - probe.slope_rise - body.feet) < fine_per_world / 16 &&
                           probe.support.polygon == probe.polygon;
    return is_joined && (rises_again || is_foot_of_slope) ? unit_vector(floor - beyond) : Gradient{};
}

}  // namespace

Gradient unit_vector(FinePoint direction) {
    if (direction == FinePoint{}) return {};
    // Lengthened first, since a short vector's length rounds badly.
    const Fine size = std::max(std::abs(direction.x), std::abs(direction.y));
    const FinePoint long_enough = scaled(direction, 1 << 24, size);
    return scaled(long_enough, fixed_one, length_of(long_enough));
}

FinePoint remove_component(Gradient unit, FinePoint v) {
    return v - scaled(unit, dot(v, unit) / fixed_one, fixed_one);
}

Footing footing_of(const Level& level, const CollisionMap& map, const Body& body, Index supporter, Fixed grip,
                   FinePoint travel) {
    const Polygon& polygon = level.polygons[supporter];
    const Gradient floor = polygon.floor.surface.gradient_at(body.position);
    Footing footing{.traction = traction_in(level, polygon, grip), .grade = floor};
    const auto holds = [&] {
        return !level.slope_settings.gravity || can_stand_on(footing.grade, footing.traction);
    };

    // One obstacle leaves a line to slide along. A second, across that line, leaves nowhere to go.
    for (int obstacles = 0; obstacles < 2 && !holds(); ++obstacles) {
        const Gradient obstacle = obstacle_below(level, map, body, floor, footing.grade, footing.traction);
        if (obstacle == Gradient{} || std::abs(dot(travel, obstacle)) > std::int64_t{bracing_distance} * fixed_one)
            break;
        // In a corner, the way out may run along the second obstacle and away from the first.
        const bool follows_it =
            obstacles == 0 || (map.rules.corners_open_along_both_sides &&
                               can_stand_on(remove_component(obstacle, floor), footing.traction));
        if (follows_it) footing.barrier = obstacle;
        footing.grade = follows_it ? remove_component(obstacle, floor) : Gradient{};
    }
    if (footing.traction < fixed_one) footing.stance = Stance::icy;
    if (!holds()) footing.stance = Stance::sliding;
    return footing;
}

Fixed slope_speed_factor(FinePoint direction, Gradient grade, const SlopeSettings& rules) {
    const std::int64_t climb = dot(grade, unit_vector(direction)) / fixed_one;
    const std::int64_t secant = secant_of(climb);
    const std::int64_t speed = fixed_one - (rules.gravity ? climbing_cost * climb / secant : 0);
    return static_cast<Fixed>(rules.runs_along_surface ? speed * fixed_one / secant : speed);
}

}  // namespace talus
