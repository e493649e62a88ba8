#include "Benchmarks/Field.h"

#include <array>
#include <cstdlib>

#include "Core/Random.h"
#include "Files/Map/MapWriter.h"
#include "MML/Slopes/SlopesWriter.h"
#include "Map/LevelBuilder.h"

namespace talus::test {
namespace {

constexpr SurfaceTexture plain{.texture = ShapeId::of(first_wall_collection, 5), .light = 0};
/// A compiler, two fighters, a hunter and a trooper.
constexpr std::array aliens{4, 8, 10, 27, 29};
/// The gradient along each axis, gentle enough that monsters can path everywhere, as on flat ground.
constexpr double grade = 1.0 / 8;

/// Ridges along x added to ridges along y, so that each square is a plane.
double height_at(Point corner, Units cell) {
    const auto ridge = [cell](Units along) { return std::abs((along / cell & 7) - 4) * units_to_world(cell); };
    return grade * (ridge(corner.x) + ridge(corner.y));
}

std::vector<WorldVertex> vertices_of(Outline corners, Units cell, double relief) {
    std::vector<WorldVertex> vertices;
    for (const Point corner : corners)
        vertices.push_back({to_world(corner).x, to_world(corner).y, relief * height_at(corner, cell)});
    return vertices;
}

Level lay_out(const Field& field) {
    const int columns = static_cast<int>(rounded_sqrt(field.polygons * 16 / 15)) + 1;
    LevelBuilder builder({.name = "Field", .lights = {Light{}}});
    for (int square = 0, laid = 0; laid < field.polygons; ++square) {
        const Point place{square % columns, square / columns};
        if (place.x % 4 == 1 && place.y % 4 == 1) continue;
        std::vector<Point> corners;
        for (const Point offset : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}})
            corners.push_back(scaled(place + offset - Point{columns / 2, columns / 2}, field.cell, 1));
        builder.add({.corners = corners,
                     .floor = {.surface = Surface(0), .texturing = plain},
                     .ceiling = {.surface = Surface(6 * units_per_world), .texturing = plain}},
                    std::vector<WallStyle>(corners.size(), {plain}));
        ++laid;
    }
    return std::move(builder).finish();
}

void add_objects(const Field& field, Level& level) {
    Random random{1};
    const auto add = [&](ObjectKind kind, int type, Index polygon) {
        level.objects.push_back({kind, type, static_cast<Angle>(random.up_to(full_turn - 1)), polygon,
                                 centre_of(level.polygons[polygon].corners)});
    };
    const auto is_central = [](const Polygon& polygon) { return contains(polygon.corners, {1, 1}); };
    Index start = 0;
    while (start + 1 < field.polygons && !is_central(level.polygons[start])) ++start;
    add(ObjectKind::player_start, 0, start);

    level.monster_placements.resize(aliens.back() + 1);
    for (int i = 0; i < field.monsters; ++i) {
        const int type = aliens[i % aliens.size()];
        add(ObjectKind::monster, type, (start + (i + 1) * field.polygons / (field.monsters + 1)) % field.polygons);
        ++level.monster_placements[type].initial_count;
    }
}

Slopes slopes_of(const Field& field, const Level& level) {
    LevelSlopes slopes{.index = 0};
    for (Index i = 0; i < field.polygons && field.is_sloped; ++i) {
        const Outline corners = level.polygons[i].corners;
        SurfaceSlope floor{.shape = {.vertices = vertices_of(corners, field.cell, 1)}};
        if (i < field.moving_floors) {
            floor.motion = {{.mode = MotionMode::loop},
                            {{.seconds = 2, .vertices = vertices_of(corners, field.cell, 0.5)}}};
        }
        slopes.polygons.push_back({.indices = {{i, i}}, .floor = std::move(floor)});
    }
    return {.levels = {std::move(slopes)}};
}

}  // namespace

std::string write_field(const Field& field, const Scratch& scratch) {
    Level level = lay_out(field);
    add_objects(field, level);
    scratch.write("Field.slopes.mml", write_slopes(slopes_of(field, level)));
    return scratch.write("Field.sceA", encode_map("Field", {&level, 1}));
}

}  // namespace talus::test
