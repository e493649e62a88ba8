// What the tests of talus-map check have in common.
#pragma once

#include "Core/Text.h"
#include "tools/map/SmallLevels.h"

namespace talus::test {

class Check : public SmallLevels {
protected:
    /// Runs check, keeps its output in `said`, and returns the kinds that it reports.
    Words check(Words arguments = {"Map.sceA"}, int status = 0) {
        arguments.insert(arguments.begin(), "check");
        const ProcessResult outcome = run(arguments);
        said = outcome.output;
        EXPECT_EQ(outcome.status, status) << said << outcome.messages;
        EXPECT_EQ(outcome.messages, "");
        Words kinds;
        for (const std::string_view line : lines_of(said)) {
            if (line.ends_with(']'))
                kinds.emplace_back(line.substr(0, line.size() - 1).substr(line.rfind('[') + 1));
        }
        return kinds;
    }

    Words check_plan(const std::string& level) {
        build({level});
        return check();
    }

    std::string said;
};

}  // namespace talus::test
