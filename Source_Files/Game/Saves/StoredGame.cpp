#include "Game/Saves/StoredGame.h"

#include <ctime>

#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

constexpr const char* thumbnail_member = "thumbnail.png";
constexpr const char* state_member = "state.json";
/// The path has its own member, since it is raw bytes and JSON holds only Unicode.
constexpr const char* path_member = "scenario.path";

Json scenario_entry_for(const GameState& game) {
    const ScenarioOptions& options = game.options.scenario;
    return {{"name", game.reference.name},
            {"checksum", game.reference.checksum},
            {"levels", game.level_numbers},
            {"without_slopes", options.without_slopes},
            {"shapes", utf8_file_name(options.shapes_file)},
            {"sounds", utf8_file_name(options.sounds_file)}};
}

std::string given_member(std::size_t number) {
    return fmt::format("given/{}", number);
}

/// Adds the files given on the command line to `members`, and returns the manifest's list of them.
Json add_given_files(const GameState& game, ZipMembers& members) {
    const ScenarioOptions& options = game.options.scenario;
    const FileContents& contents = game.scenario ? game.scenario->given_files() : options.stored_files;
    Json list = Json::array();
    const auto add = [&](std::string_view option, const std::string& path) {
        const auto file = contents.find(path);
        if (file == contents.end()) return;
        members.emplace_back(given_member(list.size()), file->second);
        list.push_back({{"option", option}, {"name", utf8_file_name(path)}});
    };
    for (const std::string& path : options.mml_files) add("mml", path);
    for (const std::string& path : options.slopes_files) add("slopes", path);
    add("physics", options.physics_file);
    return list;
}

void read_given_files(const Archive& archive, const Json& list, ScenarioOptions& options) {
    if (list.size() > max_given_files)
        throw FormatError(fmt::format("it holds more than {} added files", max_given_files));
    for (std::size_t i = 0; i < list.size(); ++i) {
        // This path is not on disk. Messages show it, and saving again takes the file's name from it.
        const std::string path =
            fmt::format("{}/{}/{}", archive.path(), given_member(i), utf8_file_name(list.at(i).at("name")));
        options.stored_files[path] = archive.read(given_member(i));
        const Json& option = list.at(i).at("option");
        if (option == "mml") options.mml_files.push_back(path);
        if (option == "slopes") options.slopes_files.push_back(path);
        if (option == "physics") options.physics_file = path;
    }
}

GameOrigin origin_in(const Json& manifest) {
    const Json& scenario = manifest.at("scenario");
    // A separate variable, because with nested braces g++ 12 destroys the string twice if a later value throws.
    const ScenarioReference reference{scenario.at("name"), integer_in<std::uint32_t>(scenario.at("checksum"))};
    return {reference, integer_in<std::int16_t>(manifest.at("level")), manifest.at("level_name")};
}

Index player_count_in(const Json& manifest, const std::string& path) {
    const std::int64_t count = integer_in(manifest.at("players"), 1, std::numeric_limits<Index>::max());
    if (count <= max_players) return static_cast<Index>(count);
    throw InputError({path},
                     fmt::format("it has {} players, and this Talus plays with up to {}", count, max_players),
                     "Get a newer Talus.");
}

/// Whether the candidate's level matches the stored one. Leaves the level in `candidate` if it had to be read.
bool has_unchanged(FoundScenario& candidate, const LevelData& stored, const ScenarioOptions& options) {
    try {
        if (checksum_of_level(candidate.scenario->map(), stored.number) != stored.checksum) return false;
        candidate.level =
            share(read_level_data(*candidate.scenario, options, stored.number, candidate.level_warnings));
        return simulate_alike(stored, *candidate.level);
    } catch (const InputError&) {
        return false;
    }
}

GameSummary summarise_archive(const Archive& archive, const StoredFileType& type) {
    const Json manifest = archive.read_manifest(type);
    return {.origin = origin_in(manifest),
            .name = manifest.at("name"),
            .difficulty = static_cast<int>(integer_in(manifest.at("difficulty"), 0, difficulty_count - 1)),
            .ticks = integer_in(manifest.at("ticks")),
            .unix_time = integer_in(manifest.at("time")),
            .thumbnail_png = archive.has(thumbnail_member) ? archive.read(thumbnail_member) : Bytes()};
}

}  // namespace

ZipMembers archive_members(const std::string& path, const StoredFileType& type, const GameState& game,
                           const std::map<int, SharedLevelData>& levels, const std::string& name,
                           std::int64_t ticks) {
    Json manifest{{"version", archive_version},          {"name", name},
                  {"time", std::time(nullptr)},          {"ticks", ticks},
                  {"difficulty", game.world.difficulty}, {"players", game.world.players.size()},
                  {"level", game.level_number},          {"level_name", game.world.level.name},
                  {"scenario", scenario_entry_for(game)}};
    for (const auto& [number, level] : levels) manifest["levels"].push_back(number);

    ZipMembers members{{type.manifest(), {}}, {state_member, encode_json(state_to_json(game))}};
    manifest["scenario"]["given"] = add_given_files(game, members);
    members.front().second = encode_json(manifest);
    const std::string& scenario = game.options.scenario.path;
    if (const std::string way = scenario.empty() ? "" : relative_path_to(scenario, path); !way.empty())
        members.emplace_back(path_member, ByteView(way).copy());
    for (const auto& [number, level] : levels) write_level(*level, members);
    return members;
}

GameSummary summarise_stored_game(const std::string& path, const StoredFileType& type) {
    return reporting_damage(path, [&] {
        return is_archive(path) ? summarise_archive(Archive(path), type) : summarise_version_1(path, type);
    });
}

std::vector<int> level_numbers_in(const Json& stored) {
    std::vector<int> numbers;
    for (const Json& number : stored) numbers.push_back(integer_in<std::int16_t>(number));
    return numbers;
}

StoredGame open_stored_game(const std::string& path, const StoredFileType& type, const ScenarioSearch& search,
                            Warnings& warnings) {
    StoredGame stored{Archive(path)};
    stored.manifest = stored.archive.read_manifest(type);
    const Json& scenario = stored.manifest.at("scenario");
    const GameOrigin origin = origin_in(stored.manifest);
    stored.level = read_level(stored.archive, origin.level);

    LoadContext& context = stored.context;
    context.reference = origin.scenario;
    context.level_numbers = level_numbers_in(scenario.at("levels"));
    context.options.player_count = player_count_in(stored.manifest, path);
    ScenarioOptions& options = context.options.scenario;
    options.without_slopes = scenario.at("without_slopes");
    read_given_files(stored.archive, scenario.at("given"), options);
    const auto find_asset = [&](const char* key, const std::string& named_by_user) {
        const auto& name = scenario.at(key).get_ref<const std::string&>();
        if (!named_by_user.empty() || name.empty()) return named_by_user;
        std::string found = find_asset_file(name, path, search);
        if (found.empty()) {
            warnings.add({path}, fmt::format("it was played with \"{}\", which was not found; name it with --{}",
                                             excerpt(name), key));
        }
        return found;
    };
    options.shapes_file = find_asset("shapes", search.shapes_file);
    options.sounds_file = find_asset("sounds", search.sounds_file);
    stored.lacks_shapes = options.shapes_file.empty() && !scenario.at("shapes").get<std::string>().empty();

    ScenarioQuery query{
        path, origin, {}, [&](FoundScenario& found) { return has_unchanged(found, stored.level, options); }};
    if (stored.archive.has(path_member))
        query.places = {
            follow_relative_path(path, std::string(ByteView(stored.archive.read(path_member)).chars()))};
    context.found = find_scenario(query, search, options, warnings);
    stored.level = with_display_settings(context.found.scenario.get(), std::move(stored.level), warnings);
    stored.state = stored.archive.read_json(state_member);
    return stored;
}

bool is_saved_game(const std::string& path) {
    return is_file_of(save_file_type, path);
}

GameSummary summarise_saved_game(const std::string& path) {
    return summarise_stored_game(path, save_file_type);
}

void save_game(const std::string& path, const GameState& game, const std::string& name, Bytes thumbnail_png) {
    ZipMembers members =
        archive_members(path, save_file_type, game, {{game.level_number, game.levels.at(game.level_number)}},
                        name.empty() ? game.world.level.name : name, game.world.ticks);
    if (!thumbnail_png.empty()) members.emplace_back(thumbnail_member, std::move(thumbnail_png));
    write_files({{path, encode_zip(members)}});
}

GameState load_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    return reporting_damage(path, [&] {
        if (!is_archive(path)) return read_version_1_save(path, search, warnings);
        const StoredGame stored = open_stored_game(path, save_file_type, search, warnings);
        const SavedLevel saved = saved_level_of(stored.level);
        // Without the original Shapes file, the scenario's level would have different animation timing.
        return stored.lacks_shapes ? restore_game(stored.state, saved.copy, stored.context, warnings)
                                   : resume_game(path, stored.state, saved, stored.context, warnings);
    });
}

}  // namespace talus
