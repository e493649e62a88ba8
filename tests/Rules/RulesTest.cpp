// A switch that changes nothing is dead code, and one that has no case may be.
#include <gtest/gtest.h>

#include <algorithm>

#include "Rules/Demonstration.h"

namespace talus::test {
namespace {

class RuleSwitch : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Each, RuleSwitch, testing::Range(std::size_t{0}, named_rules.size()),
                         [](const auto& each) { return std::string(named_rules[each.param].name); });

TEST_P(RuleSwitch, ChangesAResultWhenItAloneIsTurnedOff) {
    std::vector<Demonstration> cases = loading_demonstrations();
    for (const Demonstration& one : simulation_demonstrations()) cases.push_back(one);
    std::erase_if(cases, [](const Demonstration& one) { return one.rule != named_rules[GetParam()].is_on; });
    ASSERT_FALSE(cases.empty()) << "Add a case to tests/Rules, or remove the switch.";
    Rules without = marathon_rules;
    without.*named_rules[GetParam()].is_on = false;
    for (const Demonstration& one : cases) EXPECT_NE(one.observe(without), one.observe(marathon_rules));
}

}  // namespace
}  // namespace talus::test
