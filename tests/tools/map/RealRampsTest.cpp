// `ramps` on every real level.
#include <gmock/gmock.h>

#include "GameWorld/State/Vector3.h"
#include "MapEditing/Ramps/TrialWalks.h"
#include "Platform/Disk.h"
#include "Support/RandomLevel.h"
#include "Support/RealWorld.h"
#include "tools/map/MapToolFixture.h"

namespace talus::test {
namespace {

struct Tally {
    int open = 0;
    int lost = 0;
};

/// Walks over an edge: from centre to centre, walking and running, and then in ways that `ramps` did not try
/// itself.
void compare_at(World& stairs, World& ramps, Index polygon, Index edge, Random& random, Tally& total) {
    const Angle along = angle_of(to_fine(edge_of(stairs.level.polygons[polygon].corners, edge).direction()));
    Tally here;
    for (int i = 0; i < 10; ++i) {
        std::optional<TrialWalk> walk = walk_between_centres(stairs.level, polygon, edge, fixed_one / 2);
        if (i >= 2) {
            const Fixed place = to_fixed(between(random, 0.02, 0.98));
            const Angle heading = along - quarter_turn / 2 - static_cast<Angle>(random.up_to(quarter_turn));
            walk = walk_across(stairs.level, polygon, edge, place,
                               from_polar(heading, world_to_fine(between(random, 0.3, 0.8))));
        }
        if (!walk) continue;
        walk->runs = i % 2 == 1;
        if (!can_stand_at(stairs, walk->start) || !can_stand_at(stairs, walk->goal) || !can_walk(stairs, *walk))
            continue;
        const bool is_lost = !can_walk(ramps, *walk);
        EXPECT_FALSE(is_lost && i < 2) << "polygon " << polygon << ", edge " << edge;
        ++here.open;
        here.lost += is_lost ? 1 : 0;
    }
    EXPECT_TRUE(here.open == 0 || here.lost < here.open) << "polygon " << polygon << ", edge " << edge;
    total = {total.open + here.open, total.lost + here.lost};
}

using RealRamps = MapToolFixture;

TEST_F(RealRamps, LeaveNoSeamNothingForASecondRunAndEveryLineAsOpenAsItWas) {
    REQUIRE_REAL_DATA();
    Tally total;
    for (const std::vector<std::string>& row : read_table(real_file("levels.tsv"))) {
        SCOPED_TRACE(row[0] + " level " + row[1]);
        const std::string map = real_file(row[0]);
        run({"ramps", map, "--level", row[1], "-o", "first.mml"});
        Warnings warnings;
        Level level = Scenario({map, {scratch.path("first.mml")}}, warnings).level(std::stoi(row[1]), warnings);
        if (count_sloped_polygons(level) == 0) continue;
        EXPECT_THAT(run({"ramps", map, "--level", row[1], "--slopes", "first.mml", "-o", "second.mml"}).output,
                    testing::HasSubstr(" 0 polygons"));
        const ProcessResult checked =
            scratch.run("talus-map", {"check", map, "--level", row[1], "--slopes", "first.mml"});
        EXPECT_THAT(checked.output + checked.messages, testing::Not(testing::HasSubstr("[seam]")));

        World stairs = real_world(row);
        World ramps(std::move(level), stairs.physics, stairs.settings, 1);
        Random random{1};
        for (Index i = 0; i < count_of(ramps.level.polygons); ++i) {
            const std::vector<Edge>& edges = ramps.level.polygons[i].edges;
            for (Index edge = 0; edge < count_of(edges) && ramps.collision.surroundings[i].has_slopes; ++edge) {
                if (edges[edge].neighbour != none) compare_at(stairs, ramps, i, edge, random, total);
            }
        }
    }
    // A slanting walk that only just gets up a step at the side of a flight can fall between those that `ramps`
    // tries.
    EXPECT_GT(total.open, 10000);
    EXPECT_LT(total.lost, total.open / 5000);
}

}  // namespace
}  // namespace talus::test
