// A player's inputs and the checks on a replay, as the lines of text that films of both versions hold.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "GameWorld/State/PlayerInput.h"

namespace talus {

struct FilmInputs {
    /// One for each tick.
    std::vector<PlayerInput> inputs;
    /// A check on the world at the end of each whole second, to tell a replay that has gone astray.
    std::vector<std::uint64_t> hashes;
};

std::string text_of(const FilmInputs& film);
/// Throws FormatError.
FilmInputs parse_film_inputs(std::string_view text);

}  // namespace talus
