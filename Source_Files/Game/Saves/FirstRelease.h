// The first release's bundled levels, sprite timing, physics and settings, frozen in one file. Version 1 files
// depend on these, which leaves the current ones free to change.
#pragma once

#include <optional>

#include "Game/State/GameState.h"

namespace talus {

/// If `path` is inside any installation's bundled scenario, returns the rest of the path.
std::optional<std::string> path_within_bundle(const std::string& path);

/// A scenario bundled with the first release. Every method throws InputError if the frozen file is missing or
/// damaged.
struct FrozenScenario {
    ScenarioReference reference;
    /// The scenario's subfolder in the bundled folder.
    std::string folder;
    /// The prefix of its members in the frozen file.
    std::string prefix;
    std::vector<int> level_numbers;

    /// Finds the scenario whose level `number` has this checksum.
    static std::optional<FrozenScenario> with_level(int number, std::uint32_t checksum);

    /// The path of this scenario's current edition.
    std::string path() const;
    /// Reads a level, with any slopes, MML, physics and Shapes that `options` adds.
    LevelData level(int number, const ScenarioOptions& options, Warnings& warnings) const;
};

/// Reads a level of an unbundled scenario, with the first release's tables and sprites as its defaults.
LevelData read_with_first_release_tables(const Scenario& scenario, const ScenarioOptions& options, int number,
                                         Warnings& warnings);

}  // namespace talus
