#include "MapEditing/Ramps/TrialWalks.h"

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/State/Vector3.h"

namespace talus {
namespace {

/// A player who is this near to a place (1/8 WU, a tick's run) has arrived.
constexpr Fine arrival_distance = fine_per_world / 8;
/// The walk fails after this many ticks without progress. Climbing the highest step takes 14 ticks.
constexpr int patience_ticks = 20;
/// A smaller gain in distance is only the rounding of a slide along a wall.
constexpr Fine min_progress = 4 * fine_per_unit;

Body standing_at(const World& world, const Waypoint& place) {
    return {place.polygon, place.position,
            world.level.polygons[place.polygon].floor.surface.height_at(place.position),
            world.physics.walking.height, true};
}

/// Heads for a place until the player is there. With a polygon, the place must be reached on that storey.
bool walk_to(World& world, const PlayerInput& input, const Waypoint& place) {
    Player& player = world.players.front();
    Fine nearest = std::numeric_limits<Fine>::max();
    for (int stalled = 0; stalled < patience_ticks; ++stalled) {
        const FinePoint way = place.position - player.position;
        const Fine distance = length_of(way);
        if (distance <= arrival_distance &&
            (place.polygon == none ||
             traverse(world.level, player.polygon, player.position, place.position).polygon == place.polygon))
            return true;
        if (distance < nearest - min_progress) {
            nearest = distance;
            stalled = 0;
        }
        player.yaw = angle_of(way) * fine_step;
        move_player(world, input, player);
    }
    return false;
}

}  // namespace

std::optional<TrialWalk> walk_across(const Level& level, Index polygon, Index edge, Fixed along, FinePoint offset) {
    const Outline corners = level.polygons[polygon].corners;
    const FinePoint place = edge_of(corners, edge).point_at(along, fixed_one);
    const Traversal back = traverse(level, polygon, place, place - offset);
    const Traversal on = traverse(level, level.polygons[polygon].edges[edge].neighbour, place, place + offset);
    if (!back.stayed_inside || !on.stayed_inside) return std::nullopt;
    return TrialWalk{{back.polygon, place - offset}, {}, {on.polygon, place + offset}};
}

TrialWalk walk_between_centres(const Level& level, Index polygon, Index edge, Fixed along) {
    const auto centre = [&](Index of) { return Waypoint{of, fine_centre_of(level.polygons[of].corners)}; };
    return {centre(polygon),
            {edge_of(level.polygons[polygon].corners, edge).point_at(along, fixed_one)},
            centre(level.polygons[polygon].edges[edge].neighbour)};
}

bool can_stand_at(const World& world, const Waypoint& place) {
    const Body body = standing_at(world, place);
    const Polygon& polygon = world.level.polygons[place.polygon];
    const MoveResult move = move_body(world.level, world.collision, body, place.position);
    return contains(polygon.corners, to_units(place.position)) && move.blocks.count == 0 &&
           !move.blocks.is_wedged &&
           polygon.ceiling.surface.height_at(place.position) - move.support.floor >= body.height;
}

bool can_step(const World& world, const Waypoint& place, FinePoint step) {
    Body body = standing_at(world, place);
    body.feet = move_body(world.level, world.collision, body, place.position).support.floor;
    const MoveResult move = move_body(world.level, world.collision, body, place.position + step);
    return move.blocks.count == 0 && !move.blocks.is_wedged;
}

bool can_walk(World& world, const TrialWalk& walk) {
    world.players = {spawn_player(world, {walk.start.polygon, walk.start.position})};
    world.players.front().feet = world.players.front().support.floor;
    PlayerInput input = PlayerInput{}.hold(ActionFlag::forward);
    if (walk.runs) input.hold(ActionFlag::run);
    for (const FinePoint turn : walk.turns) walk_to(world, input, {none, turn});
    return walk_to(world, input, walk.goal);
}

}  // namespace talus
