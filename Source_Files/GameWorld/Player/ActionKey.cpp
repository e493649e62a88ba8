#include "GameWorld/Player/ActionKey.h"

#include <algorithm>

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

constexpr Units door_reach = 3 * units_per_world;

/// From the player's middle to the middle of the line's opening. Pitch and the picture's place do not count.
bool is_within(Units reach, const World& world, const Player& player, const Polygon& near, Index edge) {
    const Polygon& far =
        near.edges[edge].neighbour == none ? near : world.level.polygons[near.edges[edge].neighbour];
    const FinePoint middle = edge_of(near.corners, edge).point_at(1, 2);
    const Fine sill = std::max(near.floor.surface.height_at(middle), far.floor.surface.height_at(middle));
    const Fine lintel = std::min(near.ceiling.surface.height_at(middle), far.ceiling.surface.height_at(middle));
    const std::int64_t up =
        std::int64_t{to_units((sill + lintel - world.physics.walking.height) / 2 - player.feet)} *
        world.settings.reach_height_weight;
    const Point across = to_units(middle - player.position);
    return dot(across, across) + up * up < std::int64_t{reach} * reach;
}

}  // namespace

void use_action_key(World& world, Player& player) {
    const Level& level = world.level;
    const Point eye = to_units(player.position);
    const Angle facing = to_whole_angle(player.yaw);
    const Segment ray{eye, eye + scaled(Point{cosine(facing), sine(facing)}, door_reach, trig_one)};

    // The ray is flat, and crosses any line with a polygon behind it.
    Index polygon = player.polygon;
    for (Index entered = 0; polygon != none && entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[polygon];
        const Index edge = exit_edge(here, ray);
        if (edge == none) return;
        const Index side = here.edges[edge].side;
        if (side != none && is_control_panel(world, side) &&
            is_within(world.settings.panel_reach, world, player, here, edge) && use_panel(world, side, player)) {
            return;
        }
        polygon = here.edges[edge].neighbour;
        const Index platform = platform_in(level, polygon);
        if (platform != none && is_usable_door(world, platform) &&
            is_within(door_reach, world, player, here, edge)) {
            use_door(world, platform, index_of(world, player));
            return;
        }
    }
}

}  // namespace talus
