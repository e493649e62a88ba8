// The scenarios and the art files that Talus has opened on this machine. A saved game or a film holds no path, so
// this list is how one finds a scenario that is not beside it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

struct GameState;

struct KnownFile {
    /// Of a scenario's map; 0 for a Shapes or Sounds file.
    std::uint32_t checksum = 0;
    /// A scenario's, or else the file's.
    std::string name;
    std::string path;

    friend bool operator==(const KnownFile&, const KnownFile&) = default;
};

// The list only saves the player a question, so neither of these reports a list that cannot be read or written.

/// The latest first, and each path once.
std::vector<KnownFile> read_known_files(const std::string& list);
void remember_files_of(const GameState& game, const std::string& list);

/// The list's place among the player's files; empty if the system has nowhere for those.
std::string known_files_path();

}  // namespace talus
