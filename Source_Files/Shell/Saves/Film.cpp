#include "Shell/Saves/Film.h"

#include <fmt/core.h>
#include <algorithm>
#include <limits>
#include "Core/Text.h"
#include "Files/Disk.h"
#include "Files/Writing.h"
#include "Shell/Saves/Envelope.h"

namespace talus {
namespace {

constexpr EnvelopeKind film_kind{"film", "film", 1};
/// Ten days.
constexpr std::int64_t longest_film = std::int64_t{10} * 24 * 3600 * ticks_per_second;
constexpr std::ptrdiff_t most_lines = 8'000'000;
constexpr std::size_t longest_line = 200;

std::string fields_of(const Input& input) {
    return fmt::format("{} {} {} {}", input.held, input.aims_with_mouse ? 1 : 0, input.mouse_turn,
                       input.mouse_look);
}

void read_line(std::string_view line, Film& film) {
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

/// Of what a player would see go wrong. The world's own hash covers more, but changes whenever a version of the
/// program adds to the state.
std::uint64_t hash_for_film(const World& world) {
    const Player& player = world.players.front();
    ByteWriter out;
    out.i32(static_cast<std::int64_t>(world.random.state))
        .i32(player.position.x)
        .i32(player.position.y)
        .i32(player.feet)
        .i32(player.vitals.health);
    return checksum_of(out.bytes());
}

}  // namespace

Film begin_film(const Game& game) {
    return {encode_game(game)};
}

void record_tick(Film& film, const Input& input, const Game& game) {
    film.inputs.push_back(input);
    if (film.inputs.size() % ticks_per_second == 0) film.hashes.push_back(hash_for_film(game.world));
}

bool check_replay(const Film& film, Index ticks_played, const Game& game, Warnings& warnings) {
    const Index second = ticks_played / ticks_per_second - 1;
    if (ticks_played % ticks_per_second != 0 || !is_index_of(second, film.hashes) ||
        film.hashes[second] == hash_for_film(game.world))
        return true;
    warnings.add({film.path},
                 "the replay has parted from what was recorded: the map, the slopes, the physics or the Shapes "
                 "have changed");
    return false;
}

bool is_film(const std::string& path) {
    return is_file_of(film_kind, path);
}

GameSummary summarise_film(const std::string& path) {
    const Film film = load_film(path);
    GameSummary summary = summarise_game(path, film.start);
    summary.ticks = count_of(film.inputs);
    return summary;
}

void save_film(const std::string& path, const Film& film) {
    std::string text(ByteView(film.start).chars());
    for (auto run = film.inputs.begin(); run != film.inputs.end();) {
        const auto end = std::find_if(run, film.inputs.end(), [&](const Input& input) { return input != *run; });
        text += fmt::format("{} {}\n", end - run, fields_of(*run));
        run = end;
    }
    for (const std::uint64_t hash : film.hashes) text += fmt::format("hash {}\n", hash);
    const Bytes bytes = seal(film_kind, text);
    write_files({{path, bytes}});
}

Film load_film(const std::string& path) {
    // A saved game is two lines.
    constexpr int first_input = 2;
    const std::string text = unseal(film_kind, path, read_file(path));
    Film film{.path = path};
    naming_file(path, "Use another film, or a copy of this one from a backup.", [&] {
        if (std::count(text.begin(), text.end(), '\n') > most_lines)
            throw FormatError(fmt::format("it has more than {} lines", most_lines));
        const std::vector<std::string_view> lines = lines_of(text);
        if (count_of(lines) < first_input) throw FormatError("it has no game to start from");
        film.start = ByteView(fmt::format("{}\n{}\n", lines[0], lines[1])).copy();
        for (Index i = first_input; i < count_of(lines); ++i) read_line(lines[i], film);
    });
    return film;
}

Game start_of(const Film& film, Warnings& warnings) {
    return decode_game(film.path, film.start, first_release_rules, warnings);
}

}  // namespace talus
