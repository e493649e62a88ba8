#include "GameWorld/Player/PlayerStart.h"

#include "GameWorld/Objects/Props.h"

namespace talus {

PlayerStart default_start(const Level& level, Index player) {
    const auto is_start = [](const MapObject& object) { return object.kind == ObjectKind::player_start; };
    auto skipped = player % std::max<std::ptrdiff_t>(std::ranges::count_if(level.objects, is_start), 1);
    for (const MapObject& object : level.objects) {
        if (!is_start(object) || skipped-- > 0) continue;
        const Spot spot = spot_of(level, object);
        return {spot.polygon, spot.position, spot.z - floor_under(level, spot),
                (object.facing & (full_turn - 1)) * fine_step};
    }
    const auto roomy = std::ranges::find_if(level.polygons, [](const Polygon& polygon) {
        return !polygon.detached && polygon.headroom_at(fine_centre_of(polygon.corners)) >= fine_per_world;
    });
    const auto index = static_cast<Index>(roomy == level.polygons.end() ? 0 : roomy - level.polygons.begin());
    return {index, fine_centre_of(level.polygons[index].corners)};
}

}  // namespace talus
