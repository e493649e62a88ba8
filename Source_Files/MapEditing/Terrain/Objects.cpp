// Places the player's start and the scenery on generated terrain.
#include "MapEditing/Terrain/Heightfield.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Map/PolygonTree.h"
#include "MapEditing/Terrain/Noise.h"

namespace talus::terrain {
namespace {

/// The distance that is visible along a heading, in steps of half a WU.
int view_from(const MapObject& start, Angle heading, const Level& level, const PolygonTree& tree) {
    constexpr int farthest = 60;
    const Fine eye = level.polygons[start.polygon].floor.surface.height_at(start.position) + fine_per_world / 2;
    for (int step = 1; step < farthest; ++step) {
        const Point place = start.position + scaled(Point{cosine(heading), sine(heading)}, step, 2);
        const std::vector<Index> there = tree.at(level, place);
        if (there.empty()) return step;
        const Polygon& polygon = level.polygons[there.front()];
        if (polygon.floor.surface.height_at(place) > eye || polygon.ceiling.surface.height_at(place) < eye)
            return step;
    }
    return farthest;
}

double fraction_from(Random& random) {
    return static_cast<double>(random.up_to(fixed_one - 1)) / fixed_one;
}

}  // namespace

MapObject best_start(const Heightfield& heightfield, const Level& level) {
    constexpr int max_tried = 24;
    constexpr Angle turn = full_turn / 16;
    constexpr double clear_of_rim = 3;
    const std::vector<double> depths = heightfield.mesh.depths(clear_of_rim);
    std::vector<std::pair<double, Index>> by_penalty;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Triangle& triangle = heightfield.mesh.triangles[i];
        if (triangle.is_rim) continue;
        double penalty =
            heightfield.floor.steepest(heightfield.mesh, triangle) + (level.polygons[i].media == none ? 0 : 2);
        for (const Index node : triangle.nodes) penalty += (1 - depths[node] / clear_of_rim) / 3;
        by_penalty.emplace_back(penalty, i);
    }
    std::ranges::sort(by_penalty);
    by_penalty.resize(std::clamp(count_of(by_penalty) / 8, 1, max_tried));

    const PolygonTree tree(level);
    MapObject best;
    int widest = 0;
    for (const auto& entry : by_penalty) {
        MapObject start{.polygon = entry.second, .position = centre_of(level.polygons[entry.second].corners)};
        for (; start.facing < full_turn; start.facing += turn) {
            int view = 0;
            for (const Angle aside : {-turn, 0, turn}) view += view_from(start, start.facing + aside, level, tree);
            if (view > widest) best = start;
            widest = std::max(widest, view);
        }
    }
    return best;
}

std::string scatter_scenery(const TerrainOptions& options, const Heightfield& heightfield, Random& random,
                            Level& level) {
    // Marathon 2 allowed 384 objects.
    constexpr int most = 380;
    constexpr Units clear_of_start = 3 * units_per_world;
    const Noise clustering(random, options.scale / 2);
    const Point start = level.objects.front().position;
    std::vector<MapObject> all;
    std::string mml;
    for (Index type = 0; type < count_of(options.appearance().scenery); ++type) {
        const SceneryRule& rule = options.appearance().scenery[type];
        if (rule.density == 0) continue;
        // Marathon's first scenery types are dirt, which is not solid.
        mml += fmt::format("  <object index=\"{}\"><normal><shape coll=\"{}\" seq=\"{}\"/></normal></object>\n",
                           type, rule.collection, rule.sequence);
        for (Index i = 0; i < count_of(level.polygons); ++i) {
            if (heightfield.materials[i] != rule.material) continue;
            const Polygon& polygon = level.polygons[i];
            const WorldPoint centre = to_world(centre_of(polygon.corners));
            const WorldPoint corner = to_world(polygon.corners[random.up_to(2)]);
            const Point place = world_to_units(point_between(centre, corner, 0.8 * fraction_from(random)));
            const double area =
                static_cast<double>(twice_the_area(polygon.corners)) / 2 / units_per_world / units_per_world;
            const bool is_dry = fine_to_world(polygon.floor.surface.height_at(place)) >
                                heightfield.water_level.value_or(-world_limit);
            if (fraction_from(random) < area * rule.density * (1 + 3 * clustering.at(centre)) && is_dry &&
                length_of(place - start) > clear_of_start) {
                all.push_back({.kind = ObjectKind::scenery, .type = type, .polygon = i, .position = place});
            }
        }
    }
    const Index count = std::min(count_of(all), most);
    for (Index i = 0; i < count; ++i) level.objects.push_back(all[i * count_of(all) / count]);
    return mml.empty() ? mml : "<marathon><scenery>\n" + mml + "</scenery></marathon>\n";
}

}  // namespace talus::terrain
