#include "Shell/Saves/Film.h"

#include "Files/Checksum.h"
#include "Files/Writing.h"
#include "Shell/Saves/Json.h"
#include "Shell/Saves/StoredGame.h"
#include "Shell/Saves/StoredLevel.h"
#include "Shell/Saves/Version1.h"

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
    const StoredGameReader reader(path, film_kind, search, warnings);
    Film film{reader.completed(restore_game(reader.state(), std::make_shared<const LevelData>(reader.level()),
                                            reader.setting(), warnings)),
              parse_film_inputs(ByteView(reader.archive().read(first_players_inputs)).chars())};
    StoredLevels& stored = film.start.stored_levels;
    stored.numbers = level_numbers_in(reader.manifest().at("levels"));
    stored.read = [archive = reader.archive(), scenario = reader.setting().scenario](int number, Warnings& later) {
        return naming_damage(archive.path(), [&] {
            return std::make_shared<const LevelData>(
                with_looks_of(scenario.get(), read_level(archive, number), later));
        });
    };
    return film;
}

}  // namespace

Film begin_film(const Game& game) {
    Film film{game};
    record_level(film, game);
    return film;
}

void record_level(Film& film, const Game& game) {
    film.levels.emplace(game.level_number, game.levels.at(game.level_number));
}

void record_tick(Film& film, const Input& input, const Game& game) {
    film.play.inputs.push_back(input);
    if (film.length() % ticks_per_second == 0) film.play.hashes.push_back(hash_for_film(game.world));
}

bool check_replay(const Film& film, Index ticks_played, const Game& game, Warnings& warnings) {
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
    return is_file_of(film_kind, path);
}

GameSummary summarise_film(const std::string& path) {
    return summarise_stored_game(path, film_kind);
}

void save_film(const std::string& path, const Film& film) {
    ZipMembers members = members_for(path, film_kind, film.start, film.levels,
                                     {.name = film.start.world.level.name, .ticks = film.length()});
    members.emplace_back(first_players_inputs, ByteView(text_of(film.play)).copy());
    const Bytes bytes = encode_zip(members);
    write_files({{path, bytes}});
}

Film load_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    Film film = naming_damage(path, [&] {
        return is_archive(path) ? read_film(path, search, warnings) : read_version_1_film(path, search, warnings);
    });
    film.path = path;
    return film;
}

}  // namespace talus
