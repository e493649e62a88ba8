#include "GameWorld/Player/PlayerStart.h"

#include <algorithm>

#include "GameWorld/Objects/Props.h"
#include "GameWorld/Placement.h"

namespace talus {
namespace {

PlayerStart start_from(const Level& level, const MapObject& object) {
    const Spot spot = spot_of(level, object);
    return {spot.polygon, spot.position, spot.z - floor_under(level, spot),
            (object.facing & (full_turn - 1)) * fine_step};
}

}  // namespace

PlayerStart default_start(const Level& level) {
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
