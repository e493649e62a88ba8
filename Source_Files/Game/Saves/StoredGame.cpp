#include "Game/Saves/StoredGame.h"

#include <ctime>

#include "Client/Thumbnail.h"
#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1.h"

namespace talus {
namespace {

constexpr const char* state_member = "state.json";
/// A file of its own, since a path is bytes and JSON holds only Unicode.
constexpr const char* path_member = "scenario.path";

Json scenario_entry_for(const GameState& game) {
    const ScenarioOptions& choice = game.options.scenario;
    return {{"name", game.reference.name},
            {"checksum", game.reference.checksum},
            {"levels", game.level_numbers},
            {"without_slopes", choice.without_slopes},
            {"shapes", stored_name_of(choice.shapes_file)},
            {"sounds", stored_name_of(choice.sounds_file)}};
}

std::string given_member(std::size_t number) {
    return fmt::format("given/{}", number);
}

/// Lists the files that the command line added, each with its option, and adds them to `members`.
Json add_given_files(const GameState& game, ZipMembers& members) {
    const ScenarioOptions& choice = game.options.scenario;
    const FileContents& contents = game.scenario ? game.scenario->given_files() : choice.stored_files;
    Json list = Json::array();
    const auto add = [&](std::string_view option, const std::string& path) {
        const auto file = contents.find(path);
        if (file == contents.end()) return;
        members.emplace_back(given_member(list.size()), file->second);
        list.push_back({{"option", option}, {"name", stored_name_of(path)}});
    };
    for (const std::string& path : choice.mml_files) add("mml", path);
    for (const std::string& path : choice.slopes_files) add("slopes", path);
    add("physics", choice.physics_file);
    return list;
}

void read_given_files(const Archive& archive, const Json& list, ScenarioOptions& choice) {
    if (list.size() > most_given_files)
        throw FormatError(fmt::format("it holds more than {} added files", most_given_files));
    for (std::size_t i = 0; i < list.size(); ++i) {
        // No such file is on disk. Messages show this path, and saving again takes the name from its end.
        const std::string path =
            fmt::format("{}/{}/{}", archive.path(), given_member(i), stored_name_of(list.at(i).at("name")));
        choice.stored_files[path] = archive.read(given_member(i));
        const Json& option = list.at(i).at("option");
        if (option == "mml") choice.mml_files.push_back(path);
        if (option == "slopes") choice.slopes_files.push_back(path);
        if (option == "physics") choice.physics_file = path;
    }
}

GameOrigin origin_in(const Json& manifest) {
    const Json& scenario = manifest.at("scenario");
    // Not in nested braces: if a later value throws, g++ 12 destroys the inner string twice.
    const ScenarioReference reference{scenario.at("name"), integer_in<std::uint32_t>(scenario.at("checksum"))};
    return {reference, integer_in<std::int16_t>(manifest.at("level")), manifest.at("level_name")};
}

GameSummary summarise_archive(const Archive& archive, const StoredFileType& kind) {
    const Json manifest = archive.read_manifest(kind);
    return {
        .origin = origin_in(manifest),
        .name = manifest.at("name"),
        .difficulty = static_cast<int>(integer_in(manifest.at("difficulty"), 0, difficulty_count - 1)),
        .ticks = integer_in(manifest.at("ticks")),
        .unix_time = integer_in(manifest.at("time")),
        .thumbnail = archive.has(thumbnail_member) ? decode_thumbnail(archive.read(thumbnail_member)) : nullptr};
}

}  // namespace

ZipMembers members_for(const std::string& path, const StoredFileType& kind, const GameState& game,
                       const std::map<int, SharedLevelData>& levels, const Caption& caption) {
    Json manifest{{"version", archive_version},          {"name", caption.name},
                  {"time", std::time(nullptr)},          {"ticks", caption.ticks},
                  {"difficulty", game.world.difficulty}, {"players", game.world.players.size()},
                  {"level", game.level_number},          {"level_name", game.world.level.name},
                  {"scenario", scenario_entry_for(game)}};
    for (const auto& [number, level] : levels) manifest["levels"].push_back(number);

    ZipMembers members{{kind.manifest(), {}}, {state_member, encode_json(state_to_json(game))}};
    manifest["scenario"]["given"] = add_given_files(game, members);
    members.front().second = encode_json(manifest);
    const std::string& scenario = game.options.scenario.path;
    if (const std::string way = scenario.empty() ? "" : relative_path_to(scenario, path); !way.empty())
        members.emplace_back(path_member, ByteView(way).copy());
    for (const auto& [number, level] : levels) write_level(*level, members);
    return members;
}

GameSummary summarise_stored_game(const std::string& path, const StoredFileType& kind) {
    return reporting_damage(path, [&] {
        return is_archive(path) ? summarise_archive(Archive(path), kind) : summarise_version_1(path, kind);
    });
}

std::vector<int> level_numbers_in(const Json& stored) {
    std::vector<int> numbers;
    for (const Json& number : stored) numbers.push_back(integer_in<std::int16_t>(number));
    return numbers;
}

StoredGameReader::StoredGameReader(const std::string& path, const StoredFileType& kind,
                                   const ScenarioSearch& search, Warnings& warnings)
    : archive_(path),
      manifest_(archive_.read_manifest(kind)),
      origin_(origin_in(manifest_)),
      level_(read_level(archive_, origin_.level)) {
    if (manifest_.at("players") != 1)
        throw InputError({path}, "it has several players, and this Talus plays with one", "Get a newer Talus.");
    ScenarioOptions& choice = setting_.options.scenario;
    choice.without_slopes = manifest_.at("scenario").at("without_slopes");
    read_given_files(archive_, manifest_.at("scenario").at("given"), choice);
    choice.shapes_file = art_file("shapes", search.shapes_file, search, warnings);
    choice.sounds_file = art_file("sounds", search.sounds_file, search, warnings);

    ScenarioQuery query{path, origin_, {}, [this](const Scenario& scenario) { return is_unchanged_in(scenario); }};
    if (archive_.has(path_member))
        query.places.push_back(
            follow_relative_path(path, std::string(ByteView(archive_.read(path_member)).chars())));
    setting_.scenario = find_scenario(query, search, choice, warnings);
    level_ = with_looks_of(setting_.scenario.get(), std::move(level_), warnings);
}

Json StoredGameReader::state() const {
    return archive_.read_json(state_member);
}

bool StoredGameReader::lacks_shapes() const {
    return setting_.options.scenario.shapes_file.empty() &&
           !manifest_.at("scenario").at("shapes").get<std::string>().empty();
}

GameState StoredGameReader::completed(GameState game) const {
    if (game.scenario) return game;
    game.reference = origin_.scenario;
    game.level_numbers = level_numbers_in(manifest_.at("scenario").at("levels"));
    return game;
}

std::string StoredGameReader::art_file(const char* key, const std::string& named, const ScenarioSearch& search,
                                       Warnings& warnings) const {
    const auto& name = manifest_.at("scenario").at(key).get_ref<const std::string&>();
    if (!named.empty() || name.empty()) return named;
    std::string path = find_art(name, archive_.path(), search);
    if (path.empty()) {
        warnings.add(
            {archive_.path()},
            fmt::format("it was played with \"{}\", which was not found; name it with --{}", excerpt(name), key));
    }
    return path;
}

bool StoredGameReader::is_unchanged_in(const Scenario& scenario) const {
    try {
        Warnings given_if_it_is_taken;
        return checksum_of_level(scenario.map(), origin_.level) == level_.checksum &&
               have_the_same_data(level_, read_level_data(scenario, setting_.options.scenario, origin_.level,
                                                          given_if_it_is_taken));
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace talus
