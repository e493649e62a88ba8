#include "GameWorld/Player/Start.h"

#include <algorithm>

#include "GameWorld/Collision/Traverse.h"

namespace talus {
namespace {

Start start_from(const Level& level, const MapObject& object) {
    Start start{.position = to_fine(object.position), .yaw = (object.facing & (full_turn - 1)) * fine_step};
    // Editors leave objects outside their polygons.
    const FinePoint centre = to_fine(centre_of(level.polygons[object.polygon].corners));
    const Traversal way = traverse(level, object.polygon, centre, start.position);
    start.polygon = way.stayed_inside ? way.polygon : object.polygon;
    if (!way.stayed_inside) start.position = centre;

    const Fine headroom = level.polygons[start.polygon].headroom_at(start.position);
    const bool hangs = (object.flags & MapObject::hangs_from_ceiling) != 0;
    start.height = std::clamp(to_fine(object.height) + (hangs ? headroom : 0), 0, std::max(headroom, 0));
    return start;
}

}  // namespace

Start default_start(const Level& level) {
    for (const MapObject& object : level.objects) {
        if (object.kind == ObjectKind::player_start) return start_from(level, object);
    }
    const auto roomy = std::find_if(level.polygons.begin(), level.polygons.end(), [](const Polygon& polygon) {
        return !polygon.detached && polygon.headroom_at(fine_centre_of(polygon.corners)) >= fine_per_world;
    });
    const auto index = static_cast<Index>(roomy == level.polygons.end() ? 0 : roomy - level.polygons.begin());
    return {index, fine_centre_of(level.polygons[index].corners)};
}

}  // namespace talus
