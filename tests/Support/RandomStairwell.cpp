#include "Support/RandomStairwell.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Map/LevelBuilder.h"
#include "Map/SurfaceShape.h"
#include "Support/RandomLevel.h"

namespace talus::test {
namespace {

constexpr SurfaceTexture stair_texture{.texture = ShapeId::of(first_wall_collection, 5), .light = 0};
/// The height of the highest stair, in WU.
constexpr double highest_riser = 0.25;

/// A line across the corridor, in WU, and the height of the floor along it.
struct CrossLine {
    WorldPoint left;
    WorldPoint right;
    double z = 0;
};

WorldPoint interpolate(WorldPoint from, WorldPoint to, double part) {
    return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

CrossLine interpolate(const CrossLine& from, const CrossLine& to, double part) {
    return {interpolate(from.left, to.left, part), interpolate(from.right, to.right, part),
            std::lerp(from.z, to.z, part)};
}

class Corridor {
public:
    explicit Corridor(double width) : width_(width), lines_{{{0, 0}, {0, width}}} {}

    const std::vector<CrossLine>& lines() const { return lines_; }

    void go_straight(double length, double rise) {
        const auto [left, right, z] = lines_.back();
        const WorldPoint step{(right.y - left.y) * length / width_, (left.x - right.x) * length / width_};
        lines_.push_back({{left.x + step.x, left.y + step.y}, {right.x + step.x, right.y + step.y}, z + rise});
    }

    /// One winder, to the right if `angle` is positive, round a newel of that radius.
    void wind(double angle, double radius, double rise) {
        const CrossLine last = lines_.back();
        const WorldPoint pivot =
            interpolate(last.left, last.right, angle > 0 ? 1 + radius / width_ : -radius / width_);
        const auto turned = [&](WorldPoint p) {
            return WorldPoint{pivot.x + (p.x - pivot.x) * std::cos(angle) - (p.y - pivot.y) * std::sin(angle),
                              pivot.y + (p.x - pivot.x) * std::sin(angle) + (p.y - pivot.y) * std::cos(angle)};
        };
        lines_.push_back({turned(last.left), turned(last.right), last.z + rise});
    }

private:
    double width_;
    std::vector<CrossLine> lines_;
};

std::vector<CrossLine> random_corridor(Random& random) {
    const double width = between(random, 0.6, 1.5);
    const double hand = random.up_to(1) == 0 ? 1 : -1;
    // One stairwell in three goes up and down at random, so that its storeys pass through each other.
    const bool is_5d = random.up_to(2) == 0;
    const auto way = [&] { return is_5d && random.up_to(1) == 0 ? -1 : 1; };
    Corridor corridor(width);
    corridor.go_straight(1.5, 0);
    for (int flight = 0; flight < 5; ++flight) {
        const double length = between(random, 0.8, 4);
        corridor.go_straight(length, way() * length * between(random, 0.1, 0.7));
        if (random.up_to(1) == 0) corridor.go_straight(between(random, 0.1, 1.5), 0);

        const double radius = random.up_to(3) == 0 ? between(random, 0.3, 1) : between(random, 0.03, 0.2);
        const double angle = std::numbers::pi / between(random, 4, 8);
        // A turn is a level landing, or winders that are gentle where the player's centre can get to.
        const double rise = random.up_to(1) == 0 ? 0 : way() * angle * (radius + 0.25) * between(random, 0.3, 0.7);
        for (std::int64_t i = 2 + random.up_to(random.up_to(3) == 0 ? 20 : 6); i > 0; --i)
            corridor.wind(hand * angle, radius, rise);
    }
    corridor.go_straight(1.5, 0);
    return corridor.lines();
}

/// A corridor polygon between two cross lines, with its floor at each line's own height.
Index add_section(LevelBuilder& builder, const CrossLine& from, const CrossLine& to, double headroom) {
    const std::vector corners{world_to_units(from.left), world_to_units(to.left), world_to_units(to.right),
                              world_to_units(from.right)};
    const auto surface = [&](double lift) {
        if (from.z == to.z) return Surface(world_to_units(from.z + lift));
        SurfaceShape shape;
        for (Index i = 0; i < count_of(corners); ++i) {
            shape.vertices.push_back(
                {to_world(corners[i]).x, to_world(corners[i]).y, (i == 0 || i == 3 ? from.z : to.z) + lift});
        }
        return make_surface(shape, corners, 0);
    };
    return builder.add({.corners = corners,
                        .floor = {.surface = surface(0), .texturing = stair_texture},
                        .ceiling = {.surface = surface(headroom), .texturing = stair_texture}},
                       std::vector<WallStyle>(corners.size(), {stair_texture}));
}

}  // namespace

Stairwell random_stairwell(Random& random) {
    const std::vector<CrossLine> lines = random_corridor(random);
    const double headroom = between(random, 1.1, 2);
    // The inner edge of a winder is steeper than any grade, so the ramps get the friction that `ramps` would give.
    LevelBuilder ramps({.lights = {Light{}}, .slope_settings = {.friction = 16 * fixed_one}});
    LevelBuilder stairs({.lights = {Light{}}});
    Stairwell stairwell;
    for (Index i = 0; i + 1 < count_of(lines); ++i) {
        add_section(ramps, lines[i], lines[i + 1], headroom);
        const int treads = static_cast<int>(std::abs(lines[i + 1].z - lines[i].z) / highest_riser) + 1;
        for (int tread = 0; tread < treads; ++tread) {
            CrossLine from = interpolate(lines[i], lines[i + 1], static_cast<double>(tread) / treads);
            CrossLine to =
                tread + 1 < treads ? interpolate(lines[i], lines[i + 1], (tread + 1.0) / treads) : lines[i + 1];
            from.z = to.z = (from.z + to.z) / 2;
            stairwell.top_of_stairs = add_section(stairs, from, to, headroom);
        }
    }
    for (const CrossLine& line : lines)
        stairwell.cross_lines.push_back({world_to_units(line.left), world_to_units(line.right)});
    stairwell.stairs = std::move(stairs).finish();
    stairwell.ramps = std::move(ramps).finish();
    return stairwell;
}

}  // namespace talus::test
