// The levels that the tests of check and plot are made on.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "Support/Scratch.h"

namespace talus::test {

class SmallLevels : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    /// Polygon 0, to the west of x = 0.
    static inline const std::string hall = "start -2,1\nroom hall -8,0 0,0 0,2 -8,2\n";
    /// Polygon 1.
    static inline const std::string middle = "room middle 0,0 4,0 4,2 0,2\n";
    /// Polygon 2.
    static inline const std::string beyond = "room beyond 4,0 8,0 8,2 4,2\n";
    /// The ramp climbs 0.3 WU, which is no more than a step.
    static inline const std::string gentle = hall + middle + "floor 0,0,0 4,0,0.3\n" + beyond + "floor 0.3\n";
    static inline const std::string long_ramp =
        hall + middle + "floor 0,0,0 4,0,1\nceiling 4\n" + beyond + "floor 1\n";
    static inline const std::string pit = hall + "room side 0,0 1,0 1,2 0,2\nfloor 0,0,0 1,0,-3\nceiling 2\n" +
                                          "room bottom 1,0 3,0 3,2 1,2\nfloor -3\nceiling 2\n";
    static inline const std::string talus_only = "accept closed-route\n";

    ProcessResult run(const Words& arguments) const { return scratch.run("talus-map", arguments); }

    void build(const Words& levels, const std::string& map = "Map.sceA") const {
        Words arguments{"build", "-o", map};
        for (const std::string& level : levels) {
            const std::string name = fmt::format("L{}", arguments.size() - 3);
            arguments.push_back(scratch.write(name + ".plan", fmt::format("plan 1\nlevel {}\n{}", name, level)));
        }
        scratch.write(map, "");
        const ProcessResult outcome = run(arguments);
        ASSERT_EQ(outcome.status, 0) << outcome.messages;
    }

    Scratch scratch;
};

}  // namespace talus::test
