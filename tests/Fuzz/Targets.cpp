#include "Fuzz/Targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <functional>
#include <stdexcept>

#include "Core/Text.h"
#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/StandardPhysics.h"
#include "Files/Pictures/Pict.h"
#include "Files/Sounds/SoundsReader.h"
#include "Files/Terminals/TerminalChunk.h"
#include "Files/Terminals/TerminalCompiler.h"
#include "Files/Terminals/TerminalText.h"
#include "Files/Wad/Wad.h"
#include "Fuzz/Seeds.h"
#include "Game/Saves/Film.h"
#include "Game/Saves/Version1Header.h"
#include "MML/Settings/SettingsReader.h"
#include "MML/Settings/SoundSettings.h"
#include "MML/Slopes/SlopesApplier.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Xml/XmlEditor.h"
#include "Platform/Checksum.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/MacForks.h"
#include "Platform/SafeWrite.h"
#include "Render/Level/LevelMesh.h"
#include "Scenario/Plugins.h"
#include "Scenario/TerminalLoader.h"
#include "Support/RandomLevel.h"
#include "Support/Scratch.h"
#include "Support/StoredGames.h"

namespace talus::fuzz {
namespace {

constexpr int ticks_to_survive = 100;

/// Returns false on InputError. A FormatError is a fault here, since it would reach the user with no file name.
bool succeeds(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Also accepts FormatError, for a decoder whose callers add the file name.
bool decodes(const std::function<void()>& action) {
    return succeeds([&] { with_file_name("input", "", action); });
}

/// Runs work on input that has been accepted, for which any InputError is a fault.
void insist(std::string_view what, const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        throw std::logic_error(fmt::format("{}: {}", what, error.what()));
    }
}

std::string put_in_yard(const std::string& name, ByteView contents) {
    std::string path = joined_path(yard_folder(), name);
    // Avoids `write_files`, which waits for the disk.
    std::ofstream(path, std::ios::binary) << contents.chars();
    return path;
}

void step(World& world, const PlayerInput& input) {
    tick(world, {&input, 1});
    if (world.ticks_in_level % 10 != 0) return;
    collect_sprites(world);
    capture_scene(world, 0);
}

void play(World& world) {
    Random random{7};
    PlayerInput input;
    for (int i = 0; i < ticks_to_survive; ++i) {
        if (i % 4 == 0) input = test::random_fighting(random);
        step(world, input);
    }
}

/// The inputs of a World. Each is the yard's until a target replaces it.
struct WorldSetup {
    Level level = yard_level();
    Physics physics = standard_physics();
    ScenarioSettings settings = standard_settings(false);
    Sequences sequences;

    static const Level& yard_level() {
        static const Level level = [] {
            Warnings warnings;
            return Scenario({yard_folder()}, warnings).level(0, warnings);
        }();
        return level;
    }

    World start() && {
        World world(std::move(level), std::move(physics), std::move(settings), 1, marathon_rules,
                    std::move(sequences));
        world.players.push_back(spawn_player(world, default_start(world.level)));
        populate(world, true);
        return world;
    }
};

void play_setup(WorldSetup setup) {
    World world = std::move(setup).start();
    play(world);
}

/// The mesh is built at the start, and again wherever the level has moved by the end.
void play_and_draw(WorldSetup setup) {
    World world = std::move(setup).start();
    LevelMesh mesh(world);
    play(world);
    mesh.pose(capture_scene(world, 0));
    for (Index i = 0; i < count_of(world.level.polygons); ++i) mesh.parts_of(i);
}

void apply_document(const XmlDocument& document, SlopesSource source, const MapFile& map, WorldSetup& setup) {
    Warnings warnings;
    for (const Slopes& slopes : read_slopes(document, warnings))
        apply_slopes(slopes, source, map, map.level_numbers().front(), setup.level, warnings);
    apply_mml(document, setup.settings);
}

WorldSetup stage_of(const MapFile& map) {
    Warnings warnings;
    const int number = map.level_numbers().front();
    WorldSetup setup{.level = map.level(number), .settings = standard_settings(map.is_marathon_1())};
    setup.level.terminals = load_terminals(map, number, {}, warnings);
    return setup;
}

void read_pictures(const Scenario& scenario) {
    constexpr int id = 128;
    const auto resource = [&](std::string_view type) { return scenario.map_resource(type, id).value_or(Bytes{}); };
    decodes([&] { decode_pict(resource("PICT"), [](ByteView) { return Raster(2, 2); }); });
    decodes([&] { decode_wad_picture(resource("pict"), resource("clut")); });
}

/// Fuzzes a whole map file: its wrapper, resources, scripts and pictures.
bool run_wad(ByteView input) {
    decodes([&] {
        const Bytes data = unwrap_mac_file(input.copy()).data;
        const Wad wad = parse_wad(data);
        replace_data_fork(input, replace_wad_entries(data, {wad.entries.data(), 1}));
    });
    return succeeds([&] {
        Warnings warnings;
        GameState game = load_game({{put_in_yard("Input.sceA", input)}}, warnings);
        game.scenario->music_for(game.level_number);
        game.scenario->end_screens();
        for (const PatchFile& patch : game.scenario->sounds_patches(game.level_number))
            decodes([&] { decode_sounds_patch(patch.bytes); });
        read_pictures(*game.scenario);
        play(game.world);
    });
}

/// Fuzzes a level's records. Half of all inputs also get the yard's slopes, if those still fit.
bool run_map(ByteView input) {
    return succeeds([&] {
        static const XmlDocument slopes = parse_xml("Map.slopes.mml", ByteView(yard().slopes));
        const MapFile map("Map.sceA", input.copy());
        WorldSetup flat = stage_of(map);
        WorldSetup sloped = flat;
        const bool takes_slopes = crc32_of(input) % 2 == 0 &&
                                  succeeds([&] { apply_document(slopes, SlopesSource::side_file, map, sloped); });
        play_and_draw(std::move(takes_slopes ? sloped : flat));
    });
}

bool run_shapes(ByteView input) {
    std::optional<ShapesFile> file;
    std::vector<CollectionPatch> patches;
    if (!succeeds([&] { patches = read_shapes_patch("Patch", input); }) &&
        !decodes([&] { file.emplace("Shapes", unwrap_mac_file(input.copy())); }))
        return false;
    return succeeds([&] {
        ShapeLibrary library(
            file, [] { return ShapesFile("Plain", {plain_shapes()}); }, patches);
        for (int collection = 0; collection < collection_count; ++collection) {
            for (Index frame = 0; frame < 2; ++frame) library.own().bitmap_of(collection, frame);
            if (library.own().without_bitmaps(collection) != nullptr) library.sprite(ShapeId::of(collection, 0), 1);
        }
        play_setup({.sequences = library.sequences()});
    });
}

bool run_sounds(ByteView input) {
    if (decodes([&] { decode_sounds_patch(input); })) return true;
    return decodes([&] {
        const SoundsFile file("Sounds", unwrap_mac_file(input.copy()));
        for (Index number = none; number < 8; ++number) file.sound(number);
    });
}

bool run_physics(ByteView input) {
    return succeeds([&] {
        play_setup({.physics = fill_from_standard_physics(read_physics_file(put_in_yard("Input.phyA", input)))});
    });
}

/// Reads the first terminal for as long as it stays open, and then plays on.
void read_and_play(std::vector<Terminal> terminals) {
    for (const Terminal& terminal : terminals) {
        for (const TerminalPage& page : terminal.pages) wrapped_lines(page);
    }
    WorldSetup setup;
    setup.level.terminals = std::move(terminals);
    World world = std::move(setup).start();
    open_terminal(world, 0, world.panels.front().side, world.players.front().reading);
    for (int i = 0; i < ticks_to_survive; ++i)
        step(world, i % 2 == 0 ? PlayerInput{}
                               : PlayerInput{}.hold(i % 8 == 1 ? ActionFlag::backward : ActionFlag::action));
}

bool run_terminals(ByteView input) {
    std::vector<Terminal> terminals;
    const bool is_read = succeeds([&] { terminals = compile_terminals("Terminals", decode_text(input)); }) ||
                         decodes([&] { terminals = read_terminals(input); }) ||
                         decodes([&] { terminals = {compile_marathon_1_terminal(input)}; });
    if (!is_read) return false;
    Bytes chunk;
    decodes([&] { chunk = encode_terminals(terminals); });
    read_terminals(chunk);
    read_and_play(std::move(terminals));
    return true;
}

/// Fuzzes the MML readers and XmlEditor.
bool run_slopes(ByteView input) {
    return succeeds([&] {
        static const MapFile map("Map.sceA", yard().map);
        const XmlDocument document = parse_xml("Map.slopes.mml", input);
        succeeds([&] {
            XmlEditor text("Map.slopes.mml", input);
            for (const XmlElement* slopes : slopes_elements(text.document())) {
                text.set_attribute(*slopes, "version", "1");
                text.append_to(*slopes, text.source_of(*slopes));
            }
            text.bytes();
        });
        read_view_settings({&document, 1});
        sound_settings(false, {&document, 1});
        WorldSetup setup = stage_of(map);
        apply_document(document, SlopesSource::side_file, map, setup);
        play_and_draw(std::move(setup));
    });
}

/// Returns the folder of a scenario with two plugins. Nothing on the disk takes its name from the input.
std::string scenario_with_plugins(ByteView input) {
    static const test::Scratch scratch;
    static const std::string folder = [] {
        scratch.write("MML/a.mml", "<marathon><scenario name='Yard' id='yard' version='1'/></marathon>");
        scratch.write("Plugins/loose/a.mml", "<marathon><player energy='300'/></marathon>");
        scratch.write("Plugins/loose/Music/Été", "");
        return folder_of(scratch.write("Map.sceA", test::wad_of({test::Corridor(2).chunks()})));
    }();
    const bool is_archive = input.chars().starts_with("PK");
    const PluginListing listing = is_archive ? PluginListing{} : read_listing(input.chars());
    scratch.write("Plugins/loose/Plugin.xml", listing.manifest);
    scratch.write("Plugins/a.zip", is_archive ? input.copy() : test::zip_of(listing.zipped));
    return folder;
}

void insist_on_confinement(const Plugin& plugin) {
    std::vector<std::string> paths = plugin.mml;
    for (const auto* patches : {&plugin.shapes_patches, &plugin.sounds_patches})
        paths.insert(paths.end(), patches->begin(), patches->end());
    for (const ResourcePatch& resource : plugin.resources) paths.push_back(resource.path);

    // An archive may spell one folder in several ways.
    const auto plain = [](const std::string& path) {
        std::string text;
        for (const std::string_view step : split(path, "/\\")) text += step == "." ? "" : case_folded(step) + '/';
        return text;
    };
    const std::string folder = plain(plugin.folder);
    for (const std::string& path : paths) {
        if (!plain(path).starts_with(folder) || plain(path).find("/../", folder.size() - 1) != std::string::npos)
            throw std::logic_error(fmt::format("{} is outside {}", path, plugin.folder));
    }
}

/// Accepts an input that has a plugin in use. What their MML and patches do in play is for the other targets.
bool run_plugins(ByteView input) {
    const std::string folder = scenario_with_plugins(input);
    std::vector<Plugin> plugins;
    const bool loads = succeeds([&] {
        Warnings warnings;
        UnsupportedFeatures unsupported;
        plugins = find_plugins(folder, {"Yard", "yard", "1"}, unsupported, warnings);
        for (const Plugin& plugin : plugins) insist_on_confinement(plugin);
        const Scenario scenario({folder}, warnings);
        scenario.level(0, warnings);
        scenario.shapes_patches(0);
        scenario.sounds_patches(0);
        for (const std::string& song : scenario.music_for(0).paths) read_file(song);
    });
    return loads && !plugins.empty();
}

bool run_plans(ByteView input) {
    return succeeds([&] {
        const BuiltPlan built = build_plan(input);
        WorldSetup setup;
        insist("a plan compiles to files that do not load", [&] {
            const MapFile map("Map.sceA", built.map);
            setup = stage_of(map);
            apply_document(parse_xml("Map.slopes.mml", ByteView(built.slopes)), SlopesSource::side_file, map,
                           setup);
        });
        play_and_draw(std::move(setup));
    });
}

/// The last of two JSON members with one name wins, so the fuzzer cannot make it open any file but the yard's.
Bytes saved_game_of(ByteView open_json) {
    std::string text(open_json.chars());
    std::erase_if(text, [](char letter) { return letter == '\0' || letter == '\r'; });
    return test::wrap_version_1(save_file_type,
                                fmt::format(R"({},"files":{{"scenario":"{}","without_slopes":false,"shapes":"",)"
                                            R"("physics":"","sounds":"","slopes":[],"mml":[]}}}})"
                                            "\n",
                                            text, yard_folder()));
}

bool plays_saved_game(const std::string& path) {
    succeeds([&] { summarise_saved_game(path); });
    return succeeds([&] {
        Warnings warnings;
        GameState game = load_saved_game(path, {}, warnings);
        play(game.world);
    });
}

bool run_saves(ByteView input) {
    return plays_saved_game(put_in_yard("a.save", saved_game_of(input)));
}

bool run_archives(ByteView input) {
    // The file is written away from the yard, so that the game uses the archive's own copy of the level.
    static const test::Scratch scratch;
    const std::string_view text = input.chars();
    const std::string name(text.substr(0, text.find('\n')));
    if (name.size() == text.size() || name.find('\0') != std::string::npos || !ZipArchive(yard_save()).has(name))
        return false;
    return plays_saved_game(
        scratch.write("a.save", test::with_member(yard_save(), name, text.substr(name.size() + 1))));
}

bool run_films(ByteView input) {
    succeeds(
        [&] { unwrap_version_1(film_file_type, "a.film", ByteView(fmt::format("Talus film {}", input.chars()))); });
    return succeeds([&] {
        Warnings warnings;
        Film film{yard_game(), with_file_name("a.film", "", [&] { return parse_film_inputs(input.chars()); })};
        for (Index i = 0; i < std::min(film.length(), ticks_to_survive); ++i) {
            step(film.start.world, film.play.inputs[i]);
            check_replay(film, i + 1, film.start, warnings);
        }
    });
}

constexpr std::array all_targets{
    Target{"wad", run_wad, wad_seeds},
    Target{"map", run_map, map_seeds},
    Target{"shapes", run_shapes, shapes_seeds},
    Target{"sounds", run_sounds, sounds_seeds},
    Target{"physics", run_physics, physics_seeds},
    Target{"terminals", run_terminals, terminals_seeds},
    Target{"slopes", run_slopes, slopes_seeds},
    Target{"plugins", run_plugins, plugins_seeds},
    Target{"plans", run_plans, plans_seeds},
    Target{"saves", run_saves, saves_seeds},
    Target{"archives", run_archives, archives_seeds},
    Target{"films", run_films, films_seeds},
};

}  // namespace

std::span<const Target> targets() {
    return all_targets;
}

const Target* target_named(std::string_view name) {
    const auto* const found = std::find_if(all_targets.begin(), all_targets.end(),
                                           [name](const Target& target) { return target.name == name; });
    return found == all_targets.end() ? nullptr : found;
}

}  // namespace talus::fuzz
