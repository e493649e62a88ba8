// Properties that flatten and stairs must have for any slopes.
#include <fmt/core.h>

#include <cmath>
#include <set>
#include "MapEditing/EditableMap.h"
#include "MapEditing/Release/Release.h"
#include "Platform/Disk.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealData.h"
#include "tools/map/MapToolFixture.h"

namespace talus::test {
namespace {

/// How far, in WU, the corners of a twisted surface stray from a plane.
constexpr double max_twist = 0.05;

/// Slopes that tilt, twist or arch a floor or ceiling of one polygon in `one_in`, near its flat height.
std::string random_slopes(const Level& level, int number, int one_in, Random& random) {
    std::string text = fmt::format("<marathon><slopes><level index='{}'>\n", number);
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Polygon& polygon = level.polygons[i];
        const Box bounds = bounds_of(polygon.corners);
        const Units size = length_of(bounds.high - bounds.low);
        if (random.up_to(one_in - 1) != 0 || polygon.detached || !is_convex(polygon.corners) ||
            twice_the_area(polygon.corners) < 64 * std::max(size, 1))
            continue;
        const bool is_floor = random.up_to(2) != 0;
        const double height = units_to_world((is_floor ? polygon.floor : polygon.ceiling).current_flat_height());
        if (std::abs(height) > 24) continue;
        const WorldPoint centre = to_world(centre_of(polygon.corners));
        const double steepest = std::min(0.7, 2048.0 / size);
        const Equation plane =
            Equation{between(random, -steepest, steepest), between(random, -steepest, steepest), height}
                .with_origin(centre);
        std::string attributes;
        std::string children;
        switch (random.up_to(3)) {
            case 0:
                for (const Point corner : polygon.corners) {
                    const WorldPoint p = to_world(corner);
                    children += fmt::format("<vertex x='{}' y='{}' z='{}'/>", p.x, p.y,
                                            plane.at(p) + max_twist * std::sin(p.x + 2 * p.y));
                }
                break;
            case 1:
                children =
                    fmt::format("<arch from='{0},{1}' to='{2},{3}' width='3' rise='{4}'/>", centre.x, centre.y,
                                centre.x + 1, centre.y + between(random, -1, 1), between(random, -0.6, 0.6));
                break;
            default: attributes = fmt::format("sx='{}' sy='{}' b='{}'", plane.sx, plane.sy, plane.b);
        }
        text += fmt::format("<polygon index='{0}'><{1} {2}>{3}</{1}></polygon>\n", i,
                            is_floor ? "floor" : "ceiling", attributes, children);
    }
    return text + "</level></slopes></marathon>";
}

void expect_steps_covered(const Level& flat, const Level& sloped) {
    for (Index i = 0; i < count_of(flat.polygons); ++i) {
        const Polygon& near = flat.polygons[i];
        for (const Edge& edge : near.edges) {
            if (edge.neighbour == none || near.detached) continue;
            const Polygon& far = flat.polygons[edge.neighbour];
            const Polygon& shaped = sloped.polygons[edge.neighbour];
            if (!shaped.floor.is_shaped && !shaped.ceiling.is_shaped) continue;
            const Side side = edge.side == none ? Side{} : flat.sides[edge.side];
            const bool is_low = side.kind == SideKind::low || side.kind == SideKind::full;
            if (far.floor.current_flat_height() > near.floor.current_flat_height()) {
                EXPECT_TRUE((is_low && side.primary.texture.exists()) ||
                            (side.kind == SideKind::split && side.secondary.texture.exists()))
                    << "line " << edge.line;
            }
            if (far.ceiling.current_flat_height() < near.ceiling.current_flat_height()) {
                EXPECT_TRUE(side.kind != SideKind::low && side.primary.texture.exists()) << "line " << edge.line;
            }
        }
    }
}

void expect_worst_case(const Level& flat, const Level& sloped) {
    for (Index i = 0; i < count_of(flat.polygons); ++i) {
        const Polygon& polygon = sloped.polygons[i];
        if (polygon.type == PolygonType::platform || !(polygon.floor.is_shaped || polygon.ceiling.is_shaped))
            continue;
        const Fine floor = to_fine(flat.polygons[i].floor.flat_height);
        const Fine ceiling = to_fine(flat.polygons[i].ceiling.flat_height);
        EXPECT_LE(floor, ceiling);
        for (const Point corner : polygon.corners) {
            EXPECT_GE(floor + 2, polygon.floor.surface.height_at(corner)) << i;
            EXPECT_TRUE(ceiling == floor || ceiling - 2 <= polygon.ceiling.surface.height_at(corner)) << i;
        }
    }
}

/// Checks that platforms move between the same heights, to the 4 map units within which vertices fit a plane. The
/// closed end of a door that shuts is hidden, and may differ.
void expect_same_travel(const Level& before, const Level& after) {
    ASSERT_EQ(before.platforms.size(), after.platforms.size());
    for (Index i = 0; i < count_of(before.platforms); ++i) {
        const Platform& old = before.platforms[i];
        const Platform& now = after.platforms[i];
        const auto shuts = [](const Platform& platform) { return platform.floor.high >= platform.ceiling.low; };
        for (const auto& [part, travel] :
             {std::pair(&Polygon::floor, &Platform::floor), std::pair(&Polygon::ceiling, &Platform::ceiling)}) {
            const auto ends = [&, part = part, travel = travel](const Level& level, const Platform& platform) {
                const Polygon& polygon = level.polygons[platform.polygon];
                const Units offset =
                    to_units((polygon.*part).surface.height_at(before.polygons[old.polygon].corners[0])) -
                    (polygon.*part).current_flat_height();
                return TravelRange{(platform.*travel).low + offset, (platform.*travel).high + offset};
            };
            const bool is_floor = part == &Polygon::floor;
            if (!old.has(is_floor ? PlatformFlag::moves_floor : PlatformFlag::moves_ceiling)) continue;
            if (is_floor || !shuts(old)) {
                EXPECT_NEAR(ends(before, old).low, ends(after, now).low, 4) << "polygon " << old.polygon;
            }
            if (!is_floor || !shuts(old)) {
                EXPECT_NEAR(ends(before, old).high, ends(after, now).high, 4) << "polygon " << old.polygon;
            }
        }
    }
}

/// Checks that the pieces of each old polygon are valid, cover it and have its surfaces.
void expect_same_space(const Level& before, const Level& after) {
    std::int64_t area = 0;
    std::int64_t allowance = 0;
    for (Index i = 0; i < count_of(after.polygons); ++i) {
        const Polygon& piece = after.polygons[i];
        area += twice_the_area(piece.corners) -
                (i < count_of(before.polygons) ? twice_the_area(before.polygons[i].corners) : 0);
        if (i < count_of(before.polygons) && piece.corners == before.polygons[i].corners) continue;
        EXPECT_TRUE(is_convex(piece.corners) && twice_the_area(piece.corners) > 0) << i;
        allowance += 8 * std::int64_t{length_of(bounds_of(piece.corners).high - bounds_of(piece.corners).low)};
        if (i >= count_of(before.polygons) || piece.type == PolygonType::platform) continue;
        const FinePoint centre = fine_centre_of(piece.corners);
        for (const auto part : {&Polygon::floor, &Polygon::ceiling}) {
            const Surface& old = (before.polygons[i].*part).surface;
            EXPECT_NEAR((piece.*part).surface.height_at(centre), old.height_at(centre),
                        old.is_twisted() ? world_to_fine(2 * max_twist) : 0)
                << i;
        }
    }
    EXPECT_LE(std::abs(area), allowance);
}

class ReleaseProperties : public MapToolFixture {
protected:
    void check_properties_on(const std::string& map, int number, int one_in, Random& random) const {
        scratch.write("Map.sceA", read_file(map));
        scratch.write("Map.slopes.mml", random_slopes(load("Map.sceA", false, number), number, one_in, random));
        const Level before = load("Map.sceA", true, number);
        for (const bool cuts : {false, true}) {
            SCOPED_TRACE(cuts ? "stairs" : "flatten");
            release("Map", "Out", number, cuts);
            const Level after = load("Out.sceA", true, number);
            const Level flat = load("Out.sceA", false, number);
            expect_worst_case(flat, after);
            expect_steps_covered(flat, after);
            expect_same_travel(before, after);
            expect_same_space(before, after);
            for (const bool cuts_again : std::set{false, cuts}) {
                release("Out", "Again", number, cuts_again);
                EXPECT_TRUE(scratch.read("Again.sceA") == scratch.read("Out.sceA"));
                EXPECT_TRUE(scratch.read("Again.slopes.mml") == scratch.read("Out.slopes.mml"));
            }
        }
    }

private:
    void release(const std::string& from, const std::string& to, int number, bool cuts) const {
        Warnings warnings;
        EditableMap map({.path = scratch.path(from + ".sceA")}, warnings);
        ReleaseCounts counts;
        if (cuts) make_stairs(map.level(number), fine_per_world / 4, FlatHeightRule::worst_case, counts);
        if (!cuts) flatten(map.level(number), FlatHeightRule::worst_case, MovingPose::at_rest, counts);
        scratch.write(to + ".sceA", map.map_file());
        scratch.write(to + ".slopes.mml", map.side_file().value_or(Bytes{}));
    }
};

TEST_F(ReleaseProperties, ARingOfRoomsWithDoorsAndLifts) {
    build("Ring", R"(
room hub 0,0 3,-1 5,1 4,4 1,4.5 -1,2
room door 3,-1 0,0 -0.1,-0.3 2.9,-1.3
  platform ceiling door player fills starts-extended
room north 2.9,-1.3 -0.1,-0.3 -1,-4 3,-4.5
room lift 5,1 3,-1 4,-2 6,0
  floor -0.5
  platform floor player
room east 6,0 4,-2 7,-4 9,-1
  floor 0.6
room split 4,4 5,1 5.3,1.1 4.3,4.1
  platform floor ceiling door player
room annex 4.3,4.1 5.3,1.1 8,3 7,6
room hatch 1,4.5 4,4 4,4.3 1,4.8
  platform floor door fills starts-extended
room south 1,4.8 4,4.3 5,8 0,8.3
start 2,2
)");
    for_all_seeds(25, [&](Random& random) { check_properties_on(scratch.path("Ring.sceA"), 0, 2, random); });
}

TEST_F(ReleaseProperties, RealMaps) {
    REQUIRE_REAL_DATA();
    for_all_seeds(1, [&](Random& random) {
        for (const std::vector<std::string>& row : read_table(real_file("levels.tsv"))) {
            // Take every ninth level: they are much alike, and trying one loads its whole map.
            if (std::stoi(row[1]) % 9 != 0) continue;
            SCOPED_TRACE(row[0] + ' ' + row[1]);
            check_properties_on(real_file(row[0]), std::stoi(row[1]), 8, random);
        }
    });
}

}  // namespace

}  // namespace talus::test
