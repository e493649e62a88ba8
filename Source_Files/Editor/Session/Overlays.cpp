#include "Editor/Session/Overlays.h"

#include "GameWorld/Player/PlayerStart.h"
#include "MapEditing/Geometry/Unwalkable.h"
#include "MapEditing/Reachability/MonsterReachability.h"

namespace talus::editor {
namespace {

std::vector<bool> open_to_monsters(const Level& level, const Physics& physics) {
    std::vector<bool> reach = monster_reachability(level, physics);
    if (!reach.empty()) return reach;
    const PlayerStart start = default_start(level);
    const Waypoint from{.polygon = start.polygon, .position = start.position};
    return polygons_reachable_by(level, NavAgent{}, {&from, 1});
}

}  // namespace

std::vector<std::vector<Winding>> overlay_windings(OverlayKind overlay, const Level& level,
                                                   const Physics& physics) {
    const std::vector<bool> is_open =
        overlay == OverlayKind::closed_to_monsters ? open_to_monsters(level, physics) : std::vector<bool>{};
    std::vector<std::vector<Winding>> parts(level.polygons.size());
    for (Index i = 0; i < count_of(parts); ++i) {
        const Polygon& polygon = level.polygons[i];
        if (overlay == OverlayKind::steep) parts[i] = steep_parts(level, i, level.slope_settings.grip_of(0));
        // Only slopes count as pinches: windows and shut doors are low on purpose.
        if (overlay == OverlayKind::pinched && polygon.is_sloped() && polygon.type != PolygonType::platform)
            parts[i] = low_headroom_parts(polygon, to_units(physics.walking.height));
        if (overlay == OverlayKind::closed_to_monsters && !is_open[i]) parts[i] = {winding_of(polygon.corners)};
    }
    return parts;
}

}  // namespace talus::editor
