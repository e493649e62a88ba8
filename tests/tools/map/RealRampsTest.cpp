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

/// Walks over an edge: from centre to centre, walking and running, and then in ways that `ramps` did not try
/// itself. Returns how many walks succeeded on the stairs.
int compare_at(World& stairs, World& ramps, Index polygon, Index edge, Random& random) {
    const Angle along = angle_of(to_fine(edge_of(stairs.level.polygons[polygon].corners, edge).direction()));
    int open = 0;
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
        // A runner can overshoot a goal where a walker does not, and the reverse, so either may be the one to
        // arrive.
        TrialWalk other_speed = *walk;
        other_speed.runs = !walk->runs;
        EXPECT_TRUE(can_walk(ramps, *walk) || (i >= 2 && can_walk(ramps, other_speed)))
            << "polygon " << polygon << ", edge " << edge;
        ++open;
    }
    return open;
}

using RealRamps = MapToolFixture;

TEST_F(RealRamps, LeaveNoSeamNothingForASecondRunAndEveryLineAsOpenAsItWas) {
    REQUIRE_REAL_DATA();
    int walks = 0;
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
                if (edges[edge].neighbour != none) walks += compare_at(stairs, ramps, i, edge, random);
            }
        }
    }
    EXPECT_GT(walks, 10000);
}

}  // namespace
}  // namespace talus::test
