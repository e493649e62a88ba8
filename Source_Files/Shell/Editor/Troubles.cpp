#include "Shell/Editor/Troubles.h"

#include "GameWorld/Player/Start.h"
#include "Survey/Hazards.h"
#include "Survey/MonsterReach.h"

namespace talus::editor {
namespace {

std::vector<bool> open_to_monsters(const Level& level, const Physics& physics) {
    std::vector<bool> reach = monster_reach(level, physics);
    if (!reach.empty()) return reach;
    const Start start = default_start(level);
    const Waypoint from{.polygon = start.polygon, .position = start.position};
    return polygons_open_to(level, Traveller{}, {&from, 1});
}

}  // namespace

std::vector<std::vector<Piece>> parts_with(Trouble trouble, const Level& level, const Physics& physics) {
    const std::vector<bool> is_open =
        trouble == Trouble::shunned ? open_to_monsters(level, physics) : std::vector<bool>{};
    std::vector<std::vector<Piece>> parts(level.polygons.size());
    for (Index i = 0; i < count_of(parts); ++i) {
        const Polygon& polygon = level.polygons[i];
        if (trouble == Trouble::steep) parts[i] = steep_parts(level, i, level.slope_rules.grip_of(0));
        // Windows and shut doors are low on purpose.
        if (trouble == Trouble::pinched && polygon.is_sloped() && polygon.type != PolygonType::platform)
            parts[i] = pinched_parts(polygon, to_units(physics.walking.height));
        if (trouble == Trouble::shunned && !is_open[i]) parts[i] = {whole_of(polygon.corners)};
    }
    return parts;
}

}  // namespace talus::editor
