// The scenarios, Shapes and Sounds files opened on this machine. Saved games and films hold no absolute path, so
// they search this list for their scenario.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

struct GameState;

struct RecentFile {
    /// The checksum of a scenario's map, or 0 for a Shapes or Sounds file.
    std::uint32_t checksum = 0;
    /// The scenario's name, or else the file's.
    std::string name;
    std::string path;

    friend bool operator==(const RecentFile&, const RecentFile&) = default;
};

// The list, newest first, only saves the player a question, so errors in reading or writing it are ignored.

std::vector<RecentFile> read_recent_files(const std::string& list);
void add_to_recent_files(const GameState& game, const std::string& list);

}  // namespace talus
