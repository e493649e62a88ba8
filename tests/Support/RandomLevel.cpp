#include "Support/RandomLevel.h"

#include <array>

#include "MML/Slopes/SurfaceShaping.h"
#include "Map/LevelBuilder.h"
#include "Map/SurfaceShape.h"

namespace talus::test {
namespace {

constexpr int grid_size = 5;
constexpr SurfaceTexture plain{.texture = ShapeId::of(first_wall_collection, 5), .light = 0};

WorldVertex vertex_at(Point corner, double z) {
    return {to_world(corner).x, to_world(corner).y, z};
}

/// `shared` has the heights at which the corners would meet the neighbours'.
Surface random_surface(Random& random, Outline corners, const std::array<double, 4>& shared) {
    const WorldPoint centre = to_world(centre_of(corners));
    const double z = shared[0] + between(random, -0.3, 0.3);
    SurfaceShape shape;
    switch (random.up_to(6)) {
        case 0: return Surface(world_to_units(z));
        case 1:
            shape.equation =
                Equation{between(random, -0.9, 0.9), between(random, -0.9, 0.9), z}.with_origin(centre);
            break;
        case 2:
            shape.equation =
                Equation{
                    0, 0, z, between(random, -0.3, 0.3), between(random, -0.2, 0.2), between(random, -0.3, 0.3)}
                    .with_origin(centre);
            break;
        default:
            for (int i = 0; i < 4; ++i) shape.vertices.push_back(vertex_at(corners[i], shared[i]));
    }
    return make_surface(shape, corners, 0);
}

void add(LevelBuilder& builder, const std::vector<Point>& corners, Surface floor, Surface ceiling) {
    builder.add({.corners = corners,
                 .floor = {.surface = std::move(floor), .texturing = plain},
                 .ceiling = {.surface = std::move(ceiling), .texturing = plain}},
                std::vector<WallStyle>(corners.size(), {plain}));
}

}  // namespace

double between(Random& random, double least, double most) {
    return least + (most - least) * static_cast<double>(random.up_to(1024)) / 1024;
}

Level random_level(Random& random) {
    struct Node {
        Point place;
        double floor;
        double ceiling;
    };
    const WorldPoint origin{between(random, -28, 18), between(random, -28, 18)};
    std::array<std::array<Node, grid_size + 1>, grid_size + 1> nodes{};
    for (int y = 0; y <= grid_size; ++y) {
        for (int x = 0; x <= grid_size; ++x) {
            const WorldPoint place{origin.x + 1.6 * x + between(random, -0.3, 0.3),
                                   origin.y + 1.6 * y + between(random, -0.3, 0.3)};
            const double floor = between(random, -0.5, 0.5);
            nodes[y][x] = {world_to_units(place), floor, floor + between(random, 0.5, 3)};
        }
    }
    LevelBuilder builder({.lights = {Light{}}});
    for (int i = 0; i < grid_size * grid_size; ++i) {
        const int cell = (i + grid_size * grid_size / 2) % (grid_size * grid_size);  // The middle comes first.
        const int x = cell % grid_size;
        const int y = cell / grid_size;
        const std::array n{nodes[y][x], nodes[y][x + 1], nodes[y + 1][x + 1], nodes[y + 1][x]};
        const std::vector corners{n[0].place, n[1].place, n[2].place, n[3].place};
        if (i == 0) {
            add(builder, corners, Surface(units_per_world / 4), Surface(3 * units_per_world));
        } else if (random.up_to(7) > 0) {
            Surface floor = random_surface(random, corners, {n[0].floor, n[1].floor, n[2].floor, n[3].floor});
            add(builder, corners, std::move(floor),
                random_surface(random, corners, {n[0].ceiling, n[1].ceiling, n[2].ceiling, n[3].ceiling}));
        }
    }
    return std::move(builder).finish();
}

Level random_hills(Random& random) {
    constexpr Units cell = 1500;
    std::array<std::array<double, grid_size + 1>, grid_size + 1> heights{};
    for (auto& row : heights) {
        for (double& height : row) height = between(random, -1.5, 1.5);
    }
    LevelBuilder builder({.lights = {Light{}}, .slope_settings = {.friction = to_fixed(between(random, 0, 1.1))}});
    for (int i = 0; i < grid_size * grid_size; ++i) {
        std::vector<Point> corners;
        SurfaceShape shape;
        for (const Point offset : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}}) {
            const Point node = Point{i % grid_size, i / grid_size} + offset;
            shape.vertices.push_back(
                vertex_at(corners.emplace_back(scaled(node, cell, 1)), heights[node.y][node.x]));
        }
        add(builder, corners, make_surface(shape, corners, 0), Surface(20 * units_per_world));
    }
    return std::move(builder).finish();
}

Level random_terraces(Random& random) {
    const double cell = between(random, 0.6, 3);
    const double steepest = between(random, 0.1, 1.5);
    const double roughness = between(random, 0, 0.4);
    std::array<std::array<Point, grid_size + 1>, grid_size + 1> nodes{};
    for (int y = 0; y <= grid_size; ++y) {
        for (int x = 0; x <= grid_size; ++x) {
            nodes[y][x] = world_to_units(
                WorldPoint{cell * (x + between(random, -0.2, 0.2)), cell * (y + between(random, -0.2, 0.2))});
        }
    }
    LevelBuilder builder(
        {.lights = {Light{}}, .slope_settings = {.friction = to_fixed(between(random, 0.02, 0.3))}});
    for (int i = 0; i < grid_size * grid_size; ++i) {
        const int x = i % grid_size;
        const int y = i / grid_size;
        const std::vector corners{nodes[y][x], nodes[y][x + 1], nodes[y + 1][x + 1], nodes[y + 1][x]};
        const double grade = random.up_to(4) == 0 ? 0 : steepest;
        const Equation floor{between(random, -grade, grade), between(random, -grade, grade),
                             between(random, -roughness, roughness)};
        add(builder, corners, make_surface({floor.with_origin(to_world(centre_of(corners)))}, corners, 0),
            Surface(20 * units_per_world));
    }
    Level level = std::move(builder).finish();
    for (Polygon& polygon : level.polygons) {
        if (random.up_to(5) == 0) polygon.friction = fixed_one;
    }
    return level;
}

void enliven(Level& level, Random& random) {
    for (Index i = 1; i < count_of(level.polygons); ++i) {
        Polygon& polygon = level.polygons[i];
        if (random.up_to(3) == 0) polygon.friction = to_fixed(between(random, 0, 0.6));
        if (random.up_to(3) > 0) continue;

        const SurfaceKind kind = random.up_to(1) == 0 ? SurfaceKind::floor : SurfaceKind::ceiling;
        const FinePoint centre = fine_centre_of(polygon.corners);
        const double z = fine_to_world(polygon.surface_of(kind).height_at(centre));
        SurfaceSlope slope{.shape = {Equation{.b = z}}, .origin = to_world(centre)};
        if (random.up_to(2) == 0) {
            slope.shape.waves.push_back(
                {between(random, 0, 0.15), between(random, 1, 3), between(random, 1, 3), between(random, 0, 360)});
        } else {
            const auto blocked = static_cast<WhenBlocked>(random.up_to(1));
            const MotionKey key{
                between(random, 0.7, 3),
                {{between(random, -1.2, 1.2), between(random, -1.2, 1.2), z + between(random, -1, 1)}}};
            slope.motion = {{.mode = MotionMode::loop, .blocked = blocked}, {key}};
        }
        shape_surfaces(slope, kind, std::array{i}, "random", level);
    }
}

PlayerInput random_input(Random& random) {
    const std::uint64_t bits = random.next();
    PlayerInput input{static_cast<std::uint32_t>(bits & bits >> 8 & 0x3F)};
    return random.up_to(2) > 0 ? input.hold(ActionFlag::forward).hold(ActionFlag::run) : input;
}

PlayerInput random_fighting(Random& random) {
    PlayerInput input = random_input(random);
    for (const ActionFlag control : {ActionFlag::fire, ActionFlag::fire, ActionFlag::fire2, ActionFlag::action,
                                     ActionFlag::action, ActionFlag::next_weapon}) {
        if (random.up_to(5) == 0) input.hold(control);
    }
    return input;
}

Level double_loop(Random& random) {
    constexpr int sectors = 16;
    // The second lap is a little wider, so that its lines are its own.
    const auto corner = [](int spoke, Units radius) {
        const Angle angle = spoke * 2 * full_turn / sectors;
        return scaled(Point{cosine(angle), sine(angle)}, radius + (spoke % sectors) / (sectors / 2) * 70, trig_one);
    };
    LevelBuilder builder({.lights = {Light{}}});
    for (int i = 0; i < sectors; ++i) {
        const std::vector corners{corner(i, 300), corner(i, 4000), corner(i + 1, 4000), corner(i + 1, 300)};
        Surface floor = i == 0 ? Surface(0) : random_surface(random, corners, {0, 0.3, -0.2, 0});
        add(builder, corners, std::move(floor), random_surface(random, corners, {2.5, 2, 3, 2.5}));
    }
    return std::move(builder).finish();
}

}  // namespace talus::test
