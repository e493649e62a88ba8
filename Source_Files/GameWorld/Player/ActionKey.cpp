#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Platforms.h"
#include "GameWorld/Player/Player.h"

namespace talus {
namespace {

constexpr Units door_reach = 3 * units_per_world;

/// Measures from the player's middle to the middle of the line's opening. Pitch and texture position are ignored.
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

    // The ray is 2D, and crosses any line with a polygon behind it.
    walk_line(level, player.polygon, ray, [&](Index polygon, Index edge) {
        if (edge == none) return false;
        const Polygon& here = level.polygons[polygon];
        const Index side = here.edges[edge].side;
        if (side != none && is_control_panel(world, side) &&
            is_within(world.settings.panel_reach, world, player, here, edge) && use_panel(world, side, player))
            return false;
        const Index platform = platform_in(level, here.edges[edge].neighbour);
        if (platform == none || !is_usable_door(world, platform) ||
            !is_within(door_reach, world, player, here, edge))
            return true;
        use_door(world, platform, index_of(world, player));
        return false;
    });
}

}  // namespace talus
