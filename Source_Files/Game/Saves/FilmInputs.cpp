#include "Game/Saves/FilmInputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "Core/Error.h"
#include "Core/Text.h"

namespace talus {
namespace {

/// Ten days.
constexpr std::int64_t longest_film = std::int64_t{10} * 24 * 3600 * ticks_per_second;
constexpr std::ptrdiff_t max_film_lines = 8'000'000;
constexpr std::size_t longest_line = 200;

std::string fields_of(const PlayerInput& input) {
    return fmt::format("{} {} {} {}", input.held, input.aims_with_mouse ? 1 : 0, input.mouse_turn,
                       input.mouse_look);
}

void read_line(std::string_view line, FilmInputs& film) {
    if (line.size() > longest_line)
        throw FormatError(fmt::format("a line has more than {} characters", longest_line));
    const std::vector<std::string_view> words = split(line);
    const auto number = [&](Index word, std::int64_t least, std::int64_t most) {
        const std::optional<std::int64_t> value =
            is_index_of(word, words) ? parse_integer(words[word]) : std::nullopt;
        if (!value || *value < least || *value > most)
            throw FormatError(fmt::format("\"{}\" is no line of a film", excerpt(line)));
        return *value;
    };
    if (words.empty()) return;
    if (words.front() == "hash") {
        film.hashes.push_back(static_cast<std::uint64_t>(number(1, 0, 0xFFFFFFFF)));
        return;
    }
    constexpr std::int64_t most_turn = 4 * std::int64_t{fine_full_turn};
    const std::int64_t ticks = number(0, 1, std::numeric_limits<std::int64_t>::max());
    if (ticks > longest_film - count_of(film.inputs)) throw FormatError("it lasts more than ten days");
    film.inputs.insert(film.inputs.end(), ticks,
                       {static_cast<std::uint32_t>(number(1, 0, 0xFFFFFFFF)), number(2, 0, 1) == 1,
                        static_cast<FineAngle>(number(3, -most_turn, most_turn)),
                        static_cast<FineAngle>(number(4, -most_turn, most_turn))});
}

}  // namespace

std::string text_of(const FilmInputs& film) {
    std::string text;
    for (auto run = film.inputs.begin(); run != film.inputs.end();) {
        const auto end =
            std::find_if(run, film.inputs.end(), [&](const PlayerInput& input) { return input != *run; });
        text += fmt::format("{} {}\n", end - run, fields_of(*run));
        run = end;
    }
    for (const std::uint64_t hash : film.hashes) text += fmt::format("hash {}\n", hash);
    return text;
}

FilmInputs parse_film_inputs(std::string_view text) {
    if (std::count(text.begin(), text.end(), '\n') > max_film_lines)
        throw FormatError(fmt::format("it has more than {} lines", max_film_lines));
    FilmInputs film;
    for (const std::string_view line : lines_of(text)) read_line(line, film);
    return film;
}

}  // namespace talus
