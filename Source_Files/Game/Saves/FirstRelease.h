// What the first release bundled, frozen in one file: its scenarios' levels, the timing of its sprites, and its
// built-in physics and settings. Files of version 1 depend on these, and today's are free to change.
#pragma once

#include <optional>

#include "Game/State/GameState.h"

namespace talus {

/// For a path inside the bundled scenario's folder, of this installation or another: the rest of the path.
std::optional<std::string> path_within_bundle(const std::string& path);

/// Every function throws InputError if the frozen file is missing or damaged.
class FrozenScenario {
public:
    /// The one whose level of that number has that checksum, if any has.
    static std::optional<FrozenScenario> with_level(int number, std::uint32_t checksum);

    const ScenarioReference& reference() const { return reference_; }
    const std::vector<int>& level_numbers() const { return level_numbers_; }
    /// Where today's edition of it is.
    std::string place() const;
    /// With the slopes, MML, physics and Shapes that `choice` adds.
    LevelData level(int number, const ScenarioOptions& choice, Warnings& warnings) const;

private:
    ScenarioReference reference_;
    std::vector<int> level_numbers_;
    /// Of the bundled scenario's folder, and of the frozen file.
    std::string folder_;
    std::string prefix_;
};

/// A level of any other scenario, with the first release's tables and sprites for what that lacks.
LevelData read_with_first_release_tables(const Scenario& scenario, const ScenarioOptions& choice, int number,
                                         Warnings& warnings);

}  // namespace talus
