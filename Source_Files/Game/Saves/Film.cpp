#include "Game/Saves/Film.h"

#include "Game/Saves/Json.h"
#include "Game/Saves/StoredGame.h"
#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1.h"
#include "Platform/Checksum.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

/// Each player has a file of inputs, by number.
constexpr const char* first_players_inputs = "inputs/0.txt";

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
    return crc32_of(out.bytes());
}

Film read_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const StoredGameReader reader(path, film_file_type, search, warnings);
    Film film{reader.completed(restore_game(reader.state(), std::make_shared<const LevelData>(reader.level()),
                                            reader.setting(), warnings)),
              parse_film_inputs(ByteView(reader.archive().read(first_players_inputs)).chars())};
    FilmLevels& stored = film.start.film_levels;
    stored.numbers = level_numbers_in(reader.manifest().at("levels"));
    stored.read = [archive = reader.archive(), scenario = reader.setting().scenario](int number, Warnings& later) {
        return reporting_damage(archive.path(), [&] {
            return std::make_shared<const LevelData>(
                with_looks_of(scenario.get(), read_level(archive, number), later));
        });
    };
    return film;
}

}  // namespace

Film begin_film(const GameState& game) {
    Film film{game};
    record_level(film, game);
    return film;
}

void record_level(Film& film, const GameState& game) {
    film.levels.emplace(game.level_number, game.levels.at(game.level_number));
}

void record_tick(Film& film, const PlayerInput& input, const GameState& game) {
    film.play.inputs.push_back(input);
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
    ZipMembers members = members_for(path, film_file_type, film.start, film.levels,
                                     {.name = film.start.world.level.name, .ticks = film.length()});
    members.emplace_back(first_players_inputs, ByteView(text_of(film.play)).copy());
    const Bytes bytes = encode_zip(members);
    write_files({{path, bytes}});
}

Film load_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    Film film = reporting_damage(path, [&] {
        return is_archive(path) ? read_film(path, search, warnings) : read_version_1_film(path, search, warnings);
    });
    film.path = path;
    return film;
}

}  // namespace talus
