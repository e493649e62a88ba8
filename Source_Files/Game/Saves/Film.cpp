#include "Game/Saves/Film.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <limits>

#include "Core/Error.h"
#include "Core/Text.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/StoredGame.h"
#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1.h"
#include "Platform/Checksum.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

std::string inputs_member(Index player) {
    return fmt::format("inputs/{}.txt", player);
}

/// Hashes only what a player would see go wrong. `hash_of` covers more, but it changes whenever a new version adds
/// a field to the state.
std::uint64_t hash_for_film(const World& world) {
    ByteWriter out;
    out.i32(static_cast<std::int64_t>(world.random.state));
    for (const Player& player : world.players)
        out.i32(player.position.x).i32(player.position.y).i32(player.feet).i32(player.vitals.health);
    return crc32_of(out.bytes());
}

/// Interleaves the players' files. The first player's also holds the hashes.
FilmInputs read_inputs(const Archive& archive, Index players) {
    const auto read = [&](Index player) {
        return parse_film_inputs(ByteView(archive.read(inputs_member(player))).chars(), players);
    };
    FilmInputs all = read(0);
    if (players == 1) return all;
    const std::vector<PlayerInput> first = std::exchange(all.inputs, {});
    all.inputs.resize(first.size() * players);
    for (Index player = 0; player < players; ++player) {
        const std::vector<PlayerInput> own = player == 0 ? first : read(player).inputs;
        if (own.size() != first.size()) throw FormatError("its players' inputs differ in length");
        for (Index tick = 0; tick < count_of(own); ++tick) all.inputs[tick * players + player] = own[tick];
    }
    return all;
}

Film read_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const StoredGame stored = open_stored_game(path, film_file_type, search, warnings);
    Film film{restore_game(stored.state, share(stored.level), stored.context, warnings)};
    film.play = read_inputs(stored.archive, film.player_count());
    FilmLevels& levels = film.start.film_levels;
    levels.numbers = level_numbers_in(stored.manifest.at("levels"));
    levels.read = [archive = stored.archive, scenario = stored.context.found.scenario](int number,
                                                                                       Warnings& later) {
        return reporting_damage(archive.path(), [&] {
            return share(with_display_settings(scenario.get(), read_level(archive, number), later));
        });
    };
    return film;
}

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

std::span<const PlayerInput> Film::inputs_at(Index tick) const {
    assert(tick >= 0 && tick < length());
    return std::span(play.inputs).subspan(tick * start.world.players.size(), player_count());
}

Film begin_film(const GameState& game) {
    Film film{game};
    record_level(film, game);
    return film;
}

void record_level(Film& film, const GameState& game) {
    film.levels.emplace(game.level_number, game.levels.at(game.level_number));
}

void record_tick(Film& film, const GameState& game) {
    assert(count_of(game.last_inputs) == film.player_count());
    film.play.inputs.insert(film.play.inputs.end(), game.last_inputs.begin(), game.last_inputs.end());
    if (film.length() % ticks_per_second == 0) film.play.hashes.push_back(hash_for_film(game.world));
}

bool check_replay(const Film& film, Index ticks_played, const GameState& game, Warnings& warnings) {
    const Index second = ticks_played / ticks_per_second - 1;
    if (ticks_played % ticks_per_second != 0 || !is_index_of(second, film.play.hashes) ||
        film.play.hashes[second] == hash_for_film(game.world))
        return true;
    warnings.add({film.path},
                 is_archive(film.path)
                     ? "the replay has parted from what was recorded"
                     : "the replay has parted from what was recorded: the map, the slopes, the physics "
                       "or the Shapes have changed");
    return false;
}

bool is_film(const std::string& path) {
    return is_file_of(film_file_type, path);
}

GameSummary summarise_film(const std::string& path) {
    return summarise_stored_game(path, film_file_type);
}

void save_film(const std::string& path, const Film& film) {
    ZipMembers members =
        archive_members(path, film_file_type, film.start, film.levels, film.start.world.level.name, film.length());
    for (Index player = 0; player < film.player_count(); ++player) {
        members.emplace_back(inputs_member(player),
                             ByteView(format_film_inputs(film.play, player, film.player_count())).copy());
    }
    write_files({{path, encode_zip(members)}});
}

Film load_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    Film film = reporting_damage(path, [&] {
        return is_archive(path) ? read_film(path, search, warnings) : read_version_1_film(path, search, warnings);
    });
    film.path = path;
    return film;
}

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
