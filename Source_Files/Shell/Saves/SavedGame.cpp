#include "Shell/Saves/SavedGame.h"

#include <fmt/core.h>
#include <algorithm>
#include <ctime>
#include <nlohmann/json.hpp>
#include <utility>
#include "Core/Text.h"
#include "Files/Disk.h"
#include "Files/Writing.h"
#include "Files/Limits.h"
#include "GameWorld/State.h"
#include "Shell/Saves/Envelope.h"
#include "Shell/Saves/Landing.h"
#include "Shell/Saves/Provenance.h"

namespace talus {
namespace {

using Json = nlohmann::json;

constexpr EnvelopeKind saved_game{"save", "saved game", 1};
constexpr std::ptrdiff_t most_values = 4'000'000;
constexpr std::size_t most_named_files = 1000;

/// The library would cast a fraction, or a number that does not fit, without a word.
template <typename Whole = std::int64_t>
Whole whole(const Json& stored) {
    if (!stored.is_number_integer() || !std::in_range<Whole>(stored.get<std::int64_t>()))
        throw FormatError(fmt::format("it has a {} where a whole number belongs",
                                      stored.is_number() ? "fraction or a vast number" : stored.type_name()));
    return stored.get<Whole>();
}

class StateWriter final : public StateVisitor {
public:
    explicit StateWriter(Json& root) : open_{&root} {}

    std::int64_t number(std::string_view name, std::int64_t value, std::int64_t, std::int64_t) override {
        member(name) = value;
        return value;
    }
    Index length(std::string_view name, Index value, Index, Index) override {
        member(name) = Json::array();
        return value;
    }
    void enter(std::string_view name, Index element) override {
        open_.push_back(element == none ? &member(name) : &member(name)[element]);
    }
    void leave() override { open_.pop_back(); }

private:
    Json& member(std::string_view name) {
        return name.empty() ? *open_.back() : (*open_.back())[std::string(name)];
    }

    std::vector<Json*> open_;
};

/// What an older version did not write keeps the value that a new game has.
class StateReader final : public StateVisitor {
public:
    explicit StateReader(const Json& root) : open_{&root} {}

    std::int64_t number(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) override {
        const Json* const stored = member(name);
        const std::int64_t kept = stored != nullptr ? whole(*stored) : value;
        if (kept < least || kept > most)
            throw FormatError(fmt::format("\"{}\" is {}, and must be from {} to {}", name, kept, least, most));
        return kept;
    }
    Index length(std::string_view name, Index, Index least, Index most) override {
        const Json* const stored = member(name);
        if (stored == nullptr) return none;
        const Index kept = count_of(*stored);
        if (kept < least || kept > most)
            throw FormatError(fmt::format("it has {} entries for \"{}\", and the level has {}", kept, name, most));
        return kept;
    }
    void enter(std::string_view name, Index element) override {
        const Json* const stored = member(name);
        open_.push_back(stored != nullptr && element != none ? &stored->at(element) : stored);
    }
    void leave() override { open_.pop_back(); }

private:
    const Json* member(std::string_view name) const {
        const Json* const record = open_.back();
        if (record == nullptr || name.empty()) return record;
        const auto found = record->find(name);
        return found == record->end() ? nullptr : &*found;
    }

    std::vector<const Json*> open_;
};

Json files_of(const ScenarioChoice& choice) {
    const auto absolute = [](const std::string& path) { return path.empty() ? path : absolute_path(path); };
    Json files{{"scenario", is_landing(choice.path) ? "" : absolute(choice.path)},
               {"without_slopes", choice.without_slopes},
               {"shapes", absolute(choice.shapes_file)},
               {"physics", absolute(choice.physics_file)},
               {"sounds", absolute(choice.sounds_file)},
               {"slopes", Json::array()},
               {"mml", Json::array()}};
    for (const std::string& path : choice.slopes_files) files["slopes"].push_back(absolute(path));
    for (const std::string& path : choice.mml_files) files["mml"].push_back(absolute(path));
    return files;
}

ScenarioChoice choice_in(const Json& files, const std::string& saved_file) {
    const auto found = [&](const Json& stored) {
        std::string path = stored.get<std::string>();
        if (path.empty() || is_file(path) || is_folder(path)) return path;
        if (std::optional<std::string> beside = find_in(folder_of(saved_file), file_name_of(path))) return *beside;
        throw InputError({saved_file},
                         fmt::format("it was played with \"{}\", which is not there", printable(path)),
                         "Put that back, or put it beside this file.");
    };
    if (files.at("slopes").size() + files.at("mml").size() > most_named_files)
        throw FormatError(fmt::format("it names more than {} files", most_named_files));
    ScenarioChoice choice;
    choice.path = found(files.at("scenario"));
    choice.without_slopes = files.at("without_slopes");
    choice.shapes_file = found(files.at("shapes"));
    choice.physics_file = found(files.at("physics"));
    choice.sounds_file = found(files.at("sounds"));
    for (const Json& path : files.at("slopes")) choice.slopes_files.push_back(found(path));
    for (const Json& path : files.at("mml")) choice.mml_files.push_back(found(path));
    return choice;
}

bool is_of_landing(const Json& saved) {
    return was_played_on_landing(saved.at("files").at("scenario"), saved.at("level_name").get<std::string>());
}

template <typename Read>
auto read_saved(const std::string& file, ByteView bytes, const Read& read) {
    constexpr std::string_view remedy = "Use another, or a copy of this one from a backup.";
    const std::string text = unseal(saved_game, file, bytes);
    // A value takes up to a hundred times the room of its text, so they are counted before they are parsed.
    const auto precedes_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    if (std::count_if(text.begin(), text.end(), precedes_value) > most_values)
        throw LimitError({file}, fmt::format("this saved game has more than {} values", most_values), remedy);
    try {
        return read(Json::parse(text));
    } catch (const Json::exception& error) {
        throw InputError({file}, fmt::format("this saved game is damaged: {}", excerpt(error.what())), remedy);
    } catch (const FormatError& error) {
        throw InputError({file}, fmt::format("this saved game is damaged: {}", error.what()), remedy);
    }
}

void restore(const std::string& file, const Json& saved, Game& game, Warnings& warnings) {
    const Provenance now = provenance_of(game);
    const bool has_new_map = saved.at("map_checksum") != now.map;
    const bool has_new_slopes = saved.at("slopes_checksum") != now.slopes;
    const std::string& map = game.scenario->map().path();
    try {
        StateReader reader(saved.at("state"));
        restore_state(game.world, reader);
    } catch (const FormatError& error) {
        throw InputError({file},
                         fmt::format("{} has changed too much since this was saved: {}",
                                     has_new_map ? map : "the scenario", error.what()),
                         "Put back the files that it was played with, or start the level again.");
    }
    drop_loose_ends(game.world);
    if (has_new_map)
        warnings.add({file}, fmt::format("{} has changed since this was saved, so play may differ", map));
    if (has_new_slopes)
        warnings.add({file}, "the level's slopes have changed since this was saved, so play may differ");
    if (has_new_map || has_new_slopes) reseat(game.world);

    const std::string mapped = saved.at("mapped");
    for (Index i = 0; i < std::min(count_of(mapped), count_of(game.mapped)); ++i) game.mapped[i] = mapped[i] == '1';
}

}  // namespace

Bytes encode_game(const Game& game) {
    const Provenance provenance = provenance_of(game);
    std::string mapped;
    for (const bool is_mapped : game.mapped) mapped += is_mapped ? '1' : '0';
    Json saved{{"files", files_of(game.options.scenario)},
               {"map", absolute_path(game.scenario->map().path())},
               {"level", game.level_number},
               {"level_name", game.world.level.name},
               {"map_checksum", provenance.map},
               {"slopes_checksum", provenance.slopes},
               {"seed", game.options.seed},
               {"time", std::time(nullptr)},
               {"mapped", mapped}};
    StateWriter writer(saved["state"]);
    show_state(game.world, writer);
    return seal(saved_game, saved.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

Game decode_game(const std::string& file, ByteView bytes, Rules rules, Warnings& warnings) {
    return read_saved(file, bytes, [&](const Json& saved) {
        Options options;
        options.scenario = choice_in(saved.at("files"), file);
        options.scenario.rules = rules;
        if (is_of_landing(saved)) options.scenario.path = landing_folder();
        options.level = whole<int>(saved.at("level"));
        options.seed = whole(saved.at("seed"));
        Game game = load_game(options, warnings);
        restore(file, saved, game, warnings);
        game.options.difficulty = game.world.difficulty;
        game.options.without_monsters = !game.world.population.has_monsters;
        return game;
    });
}

GameSummary summarise_game(const std::string& file, ByteView bytes) {
    return read_saved(file, bytes, [](const Json& saved) {
        const Json& state = saved.at("state");
        return GameSummary{is_of_landing(saved) ? landing_map() : saved.at("map").get<std::string>(),
                           saved.at("level_name"),
                           std::clamp(whole<int>(state.at("difficulty")), 0, difficulty_count - 1),
                           whole(state.at("ticks")), whole(saved.at("time"))};
    });
}

bool is_saved_game(const std::string& path) {
    return is_file_of(saved_game, path);
}

GameSummary summarise_saved_game(const std::string& path) {
    return summarise_game(path, read_file(path));
}

void save_game(const std::string& path, const Game& game) {
    const Bytes bytes = encode_game(game);
    write_files({{path, bytes}});
}

Game load_saved_game(const std::string& path, Warnings& warnings) {
    return decode_game(path, read_file(path), marathon_rules, warnings);
}

}  // namespace talus
