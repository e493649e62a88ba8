#pragma once

#include "GameWorld/Simulation.h"
#include "Scenario/Scenario.h"
#include "Support/RealData.h"

namespace talus::test {

/// The level that a row of levels.tsv names, with no players or objects.
inline World real_world(const std::vector<std::string>& row) {
    Warnings warnings;
    const Scenario scenario({real_file(row.at(0))}, warnings);
    const int number = std::stoi(row.at(1));
    return {scenario.level(number, warnings), scenario.physics(number), scenario.settings(number, warnings), 1};
}

}  // namespace talus::test
