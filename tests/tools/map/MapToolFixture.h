// What the tests of the commands that rewrite maps and slopes have in common.
#pragma once

#include <gtest/gtest.h>
#include <string>
#include "Scenario/Locate.h"
#include "Scenario/Scenario.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {

inline std::string slopes_text(const std::string& polygons) {
    return "<marathon><slopes><level>\n" + polygons + "\n</level></slopes></marathon>";
}

class MapToolFixture : public testing::Test {
protected:
    ProcessResult run(const std::vector<std::string>& arguments, int status = 0) const {
        ProcessResult outcome = scratch.run("talus-map", arguments);
        EXPECT_EQ(outcome.status, status) << outcome.messages;
        return outcome;
    }

    /// NAME.sceA and its slopes file, from a plan without its first two lines.
    void build(const std::string& name, const std::string& rooms) const {
        scratch.write(name + ".plan", "plan 1\nlevel " + name + '\n' + rooms);
        run({"build", name + ".plan", "-o", name + ".sceA"});
    }

    Level load(const std::string& map, bool with_slopes = true, int number = 0) const {
        Warnings warnings;
        return Scenario({.path = scratch.path(map), .without_slopes = !with_slopes}, warnings)
            .level(number, warnings);
    }

    static const Polygon& polygon_at(const Level& level, double x, double y) {
        Warnings warnings;
        return level.polygons[locate(level, WorldPoint{x, y}, std::nullopt, "", warnings).polygon];
    }

    static double height_at(const Level& level, double x, double y,
                            FloorOrCeiling Polygon::*cap = &Polygon::floor) {
        return fine_to_world((polygon_at(level, x, y).*cap).surface.height_at(world_to_fine(WorldPoint{x, y})));
    }

    Scratch scratch;
};

}  // namespace talus::test
