#include "map/terrain/Generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Map/LevelBuilder.h"
#include "map/terrain/Footprint.h"
#include "map/terrain/Heightfield.h"
#include "map/terrain/Noise.h"
#include "map/terrain/Objects.h"
#include "plan/LevelResources.h"
#include "plan/LevelStatements.h"

namespace talus::terrain {
namespace {

/// Light n is n / (this - 1) bright. Marathon 2 allowed no more.
constexpr int light_count = 64;

Index light_of(double intensity) {
    return static_cast<Index>(round_to_integer(std::clamp(intensity, 0.0, 1.0) * (light_count - 1)));
}

Level empty_level(const Recipe& recipe, const Land& land) {
    Level level{.name = fmt::format("{} {}", recipe.is_cave ? "Caves" : "Hills", recipe.seed),
                .texture_set = recipe.theme.texture_set,
                .landscape = recipe.theme.landscape};
    for (int i = 0; i < light_count; ++i)
        level.lights.push_back(plan::constant_light(fixed_one * i / (light_count - 1)));
    if (land.water_level) {
        const Units surface = world_to_units(*land.water_level);
        level.medias.push_back({recipe.theme.media, light_of(1), surface, surface});
    }
    constexpr Index wind = 5;
    constexpr Index drip = 0;
    level.ambient_sounds.push_back({.sound = wind, .volume = recipe.is_cave ? 40 : 110});
    if (recipe.is_cave) {
        level.random_sounds.push_back({.sound = drip,
                                       .volume = 100,
                                       .extra_volume = 100,
                                       .ticks = 60,
                                       .extra_ticks = 180,
                                       .extra_direction = full_turn - 1});
    }
    return level;
}

/// Turns the land's triangles into polygons.
class Mason {
public:
    Mason(const Recipe& recipe, const Land& land, Random& random)
        : recipe_(recipe),
          land_(land),
          builder_(empty_level(recipe, land)),
          glow_(random, recipe.scale),
          lowest_(*std::min_element(land.floor.heights.begin(), land.floor.heights.end())),
          highest_(*std::max_element(land.floor.heights.begin(), land.floor.heights.end())) {}

    Terrain build() && {
        for (Index i = 0; i < count_of(land_.mesh.triangles); ++i) add_polygon(i);
        return {std::move(builder_).finish(), std::move(slopes_)};
    }

private:
    SurfaceSlope slope_of(const Field& field, const Triangle& triangle) const {
        return {.shape = {field.over(land_.mesh, triangle)}};
    }

    /// Outdoors, hollows and steep faces see less of the sky. A cave has bright stretches and dark ones.
    double brightness_of(const Triangle& triangle, WorldPoint centre) const {
        if (recipe_.is_cave) return 0.92 + 0.15 * glow_.at(centre);
        const double height = (land_.floor.over(land_.mesh, triangle).at(centre) - lowest_) / (highest_ - lowest_);
        return 0.84 + 0.16 * height - 0.05 * std::min(land_.floor.steepest(land_.mesh, triangle), 1.0);
    }

    SurfaceTexture paint_of(Cover cover, Index light) const {
        return {.texture = recipe_.look().textures[static_cast<int>(cover)],
                .mode = recipe_.theme.mode,
                .light = light};
    }

    void add_polygon(Index index) {
        constexpr double room_under_sky = 3;
        const Triangle& triangle = land_.mesh.triangles[index];
        Polygon polygon{.ambient_sound = 0, .random_sound = recipe_.is_cave ? 0 : none};
        PolygonSlopes slopes{.indices = {{index, index}}};
        for (const Index node : triangle.nodes) {
            slopes.corners.push_back(land_.mesh.nodes[node].place);
            polygon.corners.push_back(world_to_units(slopes.corners.back()));
        }
        const Index light = light_of(brightness_of(triangle, to_world(centre_of(polygon.corners))));
        const SurfaceTexture sky{ShapeId::of(first_landscape_collection + recipe_.theme.landscape, 0),
                                 {},
                                 TransferMode::landscape,
                                 light};
        const SurfaceTexture rock = paint_of(Cover::rim, light);

        slopes.floor = slope_of(land_.floor, triangle);
        polygon.floor = {.surface = make_surface(slopes.floor->shape, polygon.corners, 0),
                         .texturing = paint_of(land_.covers[index], light)};
        polygon.ceiling = {.surface = Surface(world_to_units(highest_ + room_under_sky)), .texturing = sky};
        if (land_.roof) {
            slopes.ceiling = slope_of(*land_.roof, triangle);
            polygon.ceiling = {.surface = make_surface(slopes.ceiling->shape, polygon.corners, 0),
                               .texturing = rock};
        }
        if (land_.water_level &&
            fine_to_world(polygon.floor.surface.range_over(polygon.corners).low) < *land_.water_level) {
            polygon.media = 0;
            polygon.media_light = recipe_.is_cave ? light : light_of(0.9);
        }
        // Only an engine without slopes shows the steps between polygons.
        std::vector<WallStyle> walls;
        for (const Index edge : triangle.edges) {
            const bool is_horizon = !recipe_.is_cave && land_.mesh.edges[edge].triangles == 1;
            walls.push_back({is_horizon ? sky : rock});
        }
        builder_.add(std::move(polygon), std::move(walls));
        slopes_.push_back(std::move(slopes));
    }

    const Recipe& recipe_;
    const Land& land_;
    LevelBuilder builder_;
    Noise glow_;
    double lowest_;
    double highest_;
    std::vector<PolygonSlopes> slopes_;
};

}  // namespace

Terrain generate(const Recipe& recipe, const std::function<void(std::string_view)>& report) {
    Random random{static_cast<std::uint64_t>(recipe.seed)};
    report("laying out the ground");
    Mesh mesh = grow_region(recipe, random);
    report("shaping it");
    const Land land = shape_land(std::move(mesh), recipe, random);
    report("finding the flat heights");
    Terrain terrain = Mason(recipe, land, random).build();
    terrain.level.objects.push_back(best_start(land, terrain.level));
    if (recipe.has_scenery) terrain.scripts.push_back(scatter_scenery(recipe, land, random, terrain.level));
    if (recipe.has_fog)
        terrain.scripts.push_back(plan::fog_to_mml({recipe.look().fog, recipe.is_cave ? 30.0 : 110.0}));
    std::erase(terrain.scripts, "");
    return terrain;
}

}  // namespace talus::terrain
