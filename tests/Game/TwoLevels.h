// A scenario of two small levels, in the folder Hills of a scratch folder.
#pragma once

#include <gtest/gtest.h>

#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"
#include "Support/StoredGames.h"

namespace talus::test {

class TwoLevels : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    /// A script that leaves the first level, and goes on in the second for a second or more.
    static constexpr std::string_view through_the_exit = "170 forward,run\n";

    TwoLevels() { build(); }

    /// Builds the map, with up to two pieces of the plans' text replaced.
    void build(std::string_view from = "", std::string_view to = "", std::string_view also_from = "",
               std::string_view also_to = "") const {
        std::string plans[] = {R"(plan 1
level Lower
room hall 0,-2 4,-2 4,2 0,2
  ceiling 4
room ramp 4,-2 8,-2 8,2 4,2
  floor 4,0,0 8,0,1
  ceiling 6
  motion floor mode=loop
    key 4 4,0,0 8,0,1.1
room way-out 8,-2 10,-2 10,2 8,2
  floor 1
  ceiling 6
  trigger exit 1
start 1,0 facing=0
monster fighter-minor 7,1.5 facing=180
)",
                               R"(plan 1
level Upper
room hall 0,-4 24,-4 24,4 0,4
  floor 2
  ceiling 6
start 1,1 facing=0
monster fighter-minor 20,2 facing=180
)"};
        for (const auto& [old_text, new_text] : {std::pair(from, to), std::pair(also_from, also_to)}) {
            std::string& plan = plans[plans[0].find(old_text) == std::string::npos ? 1 : 0];
            plan.replace(plan.find(old_text), old_text.size(), new_text);
        }
        folder.write("Hills/0.plan", plans[0]);
        folder.write("Hills/1.plan", plans[1]);
        const ProcessResult built =
            folder.run("talus-map", {"build", "Hills/0.plan", "Hills/1.plan", "-o", "Hills/Map.sceA"});
        ASSERT_EQ(built.status, 0) << built.messages;
    }

    GameState game() { return load_game({.scenario = {folder.path("Hills")}}, warnings); }

    Scratch folder;
    Warnings warnings;
};

}  // namespace talus::test
