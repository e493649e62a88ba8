#include "Support/Site.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Map/LevelBuilder.h"

namespace talus::test {
namespace {

WorldPoint turned(WorldPoint p, Angle angle) {
    // Exact on the axes, so that a flat cell turned by a right angle is still flat.
    const auto rounded = [angle](double value) { return angle % 128 == 0 ? std::round(value) : value; };
    const double cos = rounded(std::cos(angle * 2 * std::numbers::pi / full_turn));
    const double sin = rounded(std::sin(angle * 2 * std::numbers::pi / full_turn));
    return {p.x * cos - p.y * sin, p.x * sin + p.y * cos};
}

}  // namespace

WorldPoint Site::to_map(WorldPoint local) const {
    const WorldPoint p = turned({local.x, mirrored ? -local.y : local.y}, turn);
    return {origin.x + p.x, origin.y + p.y};
}

WorldPoint Site::to_local(WorldPoint place) const {
    const WorldPoint p = turned({place.x - origin.x, place.y - origin.y}, -turn);
    return {p.x, mirrored ? -p.y : p.y};
}

FineAngle Site::yaw(double degrees) const {
    return turn * fine_step + from_degrees(mirrored ? -degrees : degrees);
}

Equation Site::equation(const Height& height) const {
    const auto z = [&](double x, double y) {
        const WorldPoint local = to_local({origin.x + x, origin.y + y});
        return height(local.x, local.y);
    };
    const Equation local{.sx = (z(1, 0) - z(-1, 0)) / 2,
                         .sy = (z(0, 1) - z(0, -1)) / 2,
                         .b = z(0, 0),
                         .sxx = (z(1, 0) + z(-1, 0)) / 2 - z(0, 0),
                         .sxy = z(1, 1) - z(1, 0) - z(0, 1) + z(0, 0),
                         .syy = (z(0, 1) + z(0, -1)) / 2 - z(0, 0)};
    return local.with_origin(origin);
}

std::vector<Site> sites() {
    return {{},
            {.mirrored = true},
            {.turn = 128},
            {.turn = 53},
            {.turn = 309, .mirrored = true, .origin = {-11.3, 9.7}}};
}

std::ostream& operator<<(std::ostream& out, const Site& site) {
    return out << (site.mirrored ? "mirrored" : "turned") << site.turn;
}

Level build_level(const Site& site, const std::vector<Cell>& cells) {
    LevelBuilder builder({.lights = {Light{}}});
    const SurfaceTexture texturing{.texture = ShapeId::of(first_wall_collection, 5), .light = 0};
    for (const Cell& cell : cells) {
        Polygon polygon{
            .floor = {.surface = Surface(Polynomial(site.equation(cell.floor))), .texturing = texturing},
            .ceiling = {.surface = Surface(Polynomial(site.equation(cell.ceiling))), .texturing = texturing}};
        for (const WorldPoint corner : {WorldPoint{cell.from_u, cell.from_v},
                                        {cell.to_u, cell.from_v},
                                        {cell.to_u, cell.to_v},
                                        {cell.from_u, cell.to_v}}) {
            polygon.corners.push_back(world_to_units(site.to_map(corner)));
        }
        if (site.mirrored) std::reverse(polygon.corners.begin(), polygon.corners.end());
        builder.add(polygon, std::vector<WallStyle>(4, {texturing}));
    }
    return std::move(builder).finish();
}

}  // namespace talus::test
