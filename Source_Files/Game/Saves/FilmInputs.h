// A film's inputs and sync checks, and the text in which both versions store them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "Core/Units.h"
#include "GameWorld/State/PlayerInput.h"

namespace talus {

struct FilmInputs {
    /// Every player's input for the first tick, then for the second, and so on.
    std::vector<PlayerInput> inputs;
    /// A hash of the world at the end of each second, to detect a replay that is out of sync.
    std::vector<std::uint64_t> hashes;
};

/// Writes one player's inputs, run-length encoded. The first player's text also holds the hashes.
std::string format_film_inputs(const FilmInputs& film, Index player, Index player_count);
/// Reads one player's text. The limit on its length is shared among `player_count`. Throws FormatError.
FilmInputs parse_film_inputs(std::string_view text, Index player_count = 1);

}  // namespace talus
