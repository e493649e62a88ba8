#include "Game/Saves/FilmInputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "Core/Error.h"
#include "Core/Text.h"

namespace talus {
namespace {

constexpr std::int64_t max_film_ticks = std::int64_t{10} * 24 * 3600 * ticks_per_second;
constexpr std::ptrdiff_t max_lines = 8'000'000;
constexpr std::size_t max_line_length = 200;

void read_line(std::string_view line, Index player_count, FilmInputs& film) {
    if (line.size() > max_line_length)
        throw FormatError(fmt::format("a line has more than {} characters", max_line_length));
    const std::vector<std::string_view> words = split(line);
    const auto number = [&](Index word, std::int64_t min, std::int64_t max) {
        const std::optional<std::int64_t> value =
            is_index_of(word, words) ? parse_integer(words[word]) : std::nullopt;
        if (!value || *value < min || *value > max)
            throw FormatError(fmt::format("\"{}\" is no line of a film", excerpt(line)));
        return *value;
    };
    if (words.empty()) return;
    if (words.front() == "hash") {
        film.hashes.push_back(static_cast<std::uint64_t>(number(1, 0, 0xFFFFFFFF)));
        return;
    }
    constexpr std::int64_t max_turn = 4 * std::int64_t{fine_full_turn};
    const std::int64_t ticks = number(0, 1, std::numeric_limits<std::int64_t>::max());
    if (ticks > max_film_ticks / player_count - count_of(film.inputs))
        throw FormatError(player_count == 1 ? "it lasts more than ten days" : "it has more than ten days of input");
    film.inputs.insert(film.inputs.end(), ticks,
                       {static_cast<std::uint32_t>(number(1, 0, 0xFFFFFFFF)), number(2, 0, 1) == 1,
                        static_cast<FineAngle>(number(3, -max_turn, max_turn)),
                        static_cast<FineAngle>(number(4, -max_turn, max_turn))});
}

}  // namespace

std::string format_film_inputs(const FilmInputs& film, Index player, Index player_count) {
    std::string text;
    for (Index i = player; i < count_of(film.inputs);) {
        const PlayerInput& input = film.inputs[i];
        Index ticks = 0;
        for (; i < count_of(film.inputs) && film.inputs[i] == input; i += player_count) ++ticks;
        text += fmt::format("{} {} {:d} {} {}\n", ticks, input.held, input.aims_with_mouse, input.mouse_turn,
                            input.mouse_look);
    }
    if (player > 0) return text;
    for (const std::uint64_t hash : film.hashes) text += fmt::format("hash {}\n", hash);
    return text;
}

FilmInputs parse_film_inputs(std::string_view text, Index player_count) {
    if (std::ranges::count(text, '\n') > max_lines)
        throw FormatError(fmt::format("it has more than {} lines", max_lines));
    FilmInputs film;
    for (const std::string_view line : lines_of(text)) read_line(line, player_count, film);
    return film;
}

}  // namespace talus
