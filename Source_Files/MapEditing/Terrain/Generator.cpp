#include "MapEditing/Terrain/Generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "Map/ConstantLight.h"
#include "Map/LevelBuilder.h"
#include "MapEditing/Terrain/Heightfield.h"
#include "MapEditing/Terrain/Noise.h"

namespace talus::terrain {
namespace {

/// Light n has an intensity of n / (light_count - 1). Marathon 2 allowed no more lights.
constexpr int light_count = 64;

Index light_of(double intensity) {
    return static_cast<Index>(round_to_integer(std::clamp(intensity, 0.0, 1.0) * (light_count - 1)));
}

Level empty_level(const TerrainOptions& options, const Heightfield& heightfield) {
    Level level{.name = fmt::format("{} {}", options.is_cave ? "Caves" : "Hills", options.seed),
                .texture_set = options.theme.texture_set,
                .landscape = options.theme.landscape};
    for (int i = 0; i < light_count; ++i) level.lights.push_back(constant_light(fixed_one * i / (light_count - 1)));
    if (heightfield.water_level) {
        const Units surface = world_to_units(*heightfield.water_level);
        level.medias.push_back({options.theme.media, light_of(1), surface, surface});
    }
    constexpr Index wind = 5;
    constexpr Index drip = 0;
    level.ambient_sounds.push_back({.sound = wind, .volume = options.is_cave ? 40 : 110});
    if (options.is_cave) {
        level.random_sounds.push_back({.sound = drip,
                                       .volume = 100,
                                       .extra_volume = 100,
                                       .ticks = 60,
                                       .extra_ticks = 180,
                                       .extra_direction = full_turn - 1});
    }
    return level;
}

/// Turns the heightfield's triangles into polygons.
class LevelMaker {
public:
    LevelMaker(const TerrainOptions& options, const Heightfield& heightfield, Random& random)
        : options_(options),
          heightfield_(heightfield),
          builder_(empty_level(options, heightfield)),
          brightness_noise_(random, options.scale),
          lowest_(std::ranges::min(heightfield.floor.heights)),
          highest_(std::ranges::max(heightfield.floor.heights)) {}

    Terrain build() && {
        for (Index i = 0; i < count_of(heightfield_.mesh.triangles); ++i) add_polygon(i);
        return {std::move(builder_).finish(), std::move(slopes_)};
    }

private:
    SurfaceSlope slope_of(const QuadraticField& field, const Triangle& triangle) const {
        return {.shape = {field.over(heightfield_.mesh, triangle)}};
    }

    /// Outdoors, hollows and steep faces see less of the sky. A cave has bright stretches and dark ones.
    double brightness_of(const Triangle& triangle, WorldPoint centre) const {
        if (options_.is_cave) return 0.92 + 0.15 * brightness_noise_.at(centre);
        const double height =
            (heightfield_.floor.over(heightfield_.mesh, triangle).at(centre) - lowest_) / (highest_ - lowest_);
        return 0.84 + 0.16 * height -
               0.05 * std::min(heightfield_.floor.steepest(heightfield_.mesh, triangle), 1.0);
    }

    SurfaceTexture paint_of(Material material, Index light) const {
        return {.texture = options_.appearance().textures[static_cast<int>(material)],
                .mode = options_.theme.mode,
                .light = light};
    }

    void add_polygon(Index index) {
        constexpr double room_under_sky = 3;
        const Triangle& triangle = heightfield_.mesh.triangles[index];
        Polygon polygon{.ambient_sound = 0, .random_sound = options_.is_cave ? 0 : none};
        PolygonSlopes slopes{.indices = {{index, index}}};
        for (const Index node : triangle.nodes) {
            slopes.corners.push_back(heightfield_.mesh.nodes[node].place);
            polygon.corners.push_back(world_to_units(slopes.corners.back()));
        }
        const Index light = light_of(brightness_of(triangle, to_world(centre_of(polygon.corners))));
        const SurfaceTexture sky{ShapeId::of(first_landscape_collection + options_.theme.landscape, 0),
                                 {},
                                 TransferMode::landscape,
                                 light};
        const SurfaceTexture rock = paint_of(Material::rim, light);

        slopes.floor = slope_of(heightfield_.floor, triangle);
        polygon.floor = {.surface = make_surface(slopes.floor->shape, polygon.corners, 0),
                         .texturing = paint_of(heightfield_.materials[index], light)};
        polygon.ceiling = {.surface = Surface(world_to_units(highest_ + room_under_sky)), .texturing = sky};
        if (heightfield_.ceiling) {
            slopes.ceiling = slope_of(*heightfield_.ceiling, triangle);
            polygon.ceiling = {.surface = make_surface(slopes.ceiling->shape, polygon.corners, 0),
                               .texturing = rock};
        }
        if (heightfield_.water_level &&
            fine_to_world(polygon.floor.surface.range_over(polygon.corners).low) < *heightfield_.water_level) {
            polygon.media = 0;
            polygon.media_light = options_.is_cave ? light : light_of(0.9);
        }
        // Only an engine without slopes shows the steps between polygons.
        std::vector<WallStyle> walls;
        for (const Index edge : triangle.edges) {
            const bool is_horizon = !options_.is_cave && heightfield_.mesh.edges[edge].triangles == 1;
            walls.push_back({is_horizon ? sky : rock});
        }
        builder_.add(std::move(polygon), std::move(walls));
        slopes_.push_back(std::move(slopes));
    }

    const TerrainOptions& options_;
    const Heightfield& heightfield_;
    LevelBuilder builder_;
    Noise brightness_noise_;
    double lowest_;
    double highest_;
    std::vector<PolygonSlopes> slopes_;
};

}  // namespace

Terrain generate(const TerrainOptions& options, const std::function<void(std::string_view)>& report) {
    assert(options.polygons >= min_polygons &&
           options.polygons <= (options.is_cave ? max_cave_polygons : max_hill_polygons));
    Random random{static_cast<std::uint64_t>(options.seed)};
    report("laying out the ground");
    Mesh mesh = grow_footprint(options, random);
    report("shaping it");
    const Heightfield heightfield = make_heightfield(std::move(mesh), options, random);
    report("finding the flat heights");
    Terrain terrain = LevelMaker(options, heightfield, random).build();
    terrain.level.objects.push_back(best_start(heightfield, terrain.level));
    if (options.has_scenery)
        terrain.scripts.push_back(scatter_scenery(options, heightfield, random, terrain.level));
    std::erase(terrain.scripts, "");
    return terrain;
}

}  // namespace talus::terrain
