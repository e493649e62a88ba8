#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>

#include "Core/Text.h"
#include "Files/Map/MapWriter.h"
#include "MML/Slopes/SlopesWriter.h"
#include "MapEditing/Records/MapIndexes.h"
#include "MapEditing/Terrain/Generator.h"
#include "Platform/Disk.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"
#include "plan/LevelResources.h"
#include "plan/LevelStatements.h"

namespace talus {
namespace {

using namespace terrain;
using Textures = std::array<ShapeId, material_count>;

/// Smaller terrain is generated too quickly to need progress messages.
constexpr int polygons_for_progress = 3000;

struct TerrainArguments {
    TerrainOptions options;
    std::string kind;
    std::string theme;
    std::optional<Textures> textures;
    // Negative if not given.
    double relief = -1;
    double cell = -1;
    bool has_no_fog = false;
    bool has_no_scenery = false;
    std::string output;
};

std::optional<Textures> parse_textures(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ",");
    Textures textures;
    if (words.size() != textures.size()) return std::nullopt;
    for (Index i = 0; i < material_count; ++i) {
        const std::optional<ShapeId> texture = plan::parse_texture(words[i]);
        if (!texture) return std::nullopt;
        textures[i] = *texture;
    }
    return textures;
}

TerrainOptions options_of(const TerrainArguments& given) {
    TerrainOptions options = given.options;
    options.is_cave = given.kind == "caves";
    // A cave's floor is seen from close by, so it needs less relief.
    options.relief = given.relief >= 0 ? given.relief : options.relief / (options.is_cave ? 2 : 1);
    options.has_scenery = !given.has_no_scenery;
    for (const Theme& theme : themes()) {
        if (theme.name == given.theme) options.theme = theme;
    }
    if (given.textures) options.theme.hills.textures = options.theme.caves.textures = *given.textures;
    const int most = options.is_cave ? max_cave_polygons : max_hill_polygons;
    if (options.polygons < min_polygons || options.polygons > most) {
        throw UsageError(fmt::format(
            "--polygons must be from {} to {} for {}, since a map holds at most {} lines and as many sides",
            min_polygons, most, options.is_cave ? "caves" : "hills", max_records));
    }
    // Few polygons of the usual size would make only a pit, so they are enlarged.
    options.cell =
        given.cell >= 0 ? given.cell : std::clamp(std::sqrt(300.0 / options.polygons), options.cell, 2.5);
    return options;
}

void write_terrain(const TerrainArguments& given, Warnings& warnings) {
    const TerrainOptions options = options_of(given);
    const std::string& path = given.output;
    constexpr int stages = 4;
    int stage = 0;
    const auto report = [&](std::string_view work) {
        if (options.polygons >= polygons_for_progress)
            std::fputs(fmt::format("terrain: {} of {}, {}\n", ++stage, stages, work).c_str(), stderr);
    };
    Terrain terrain = generate(options, report);
    if (!given.has_no_fog)
        terrain.scripts.push_back(plan::fog_to_mml({options.appearance().fog, options.is_cave ? 30.0 : 110.0}));
    report("writing");
    OutputFiles outputs;
    outputs.add_map(path,
                    encode_map(file_name_of(without_extension(path)), {&terrain.level, 1}, {&terrain.scripts, 1}));
    Slopes slopes;
    slopes.levels.push_back({0, terrain.level.name, std::move(terrain.slopes)});
    outputs.add(slopes_path_for(path), ByteView(write_slopes(slopes)).copy());
    outputs.write(warnings);
    warn_of_map_index_overflow(terrain.level, {path}, warnings);
}

}  // namespace

void define_terrain(Subcommand& command) {
    constexpr int any = std::numeric_limits<int>::max();
    auto& given = command.arguments<TerrainArguments>();
    TerrainOptions& options = given.options;
    std::vector<std::string> theme_names;
    for (const Theme& theme : themes()) theme_names.emplace_back(theme.name);
    const auto parse_count = [](std::string_view text) -> std::optional<int> {
        const std::optional<std::int64_t> count = parse_integer(text);
        return count ? std::optional(static_cast<int>(std::clamp<std::int64_t>(*count, 0, any))) : std::nullopt;
    };

    command.integer("--seed", 0, any, options.seed, "The same seed and options give the same files; 0");
    command.parsed(
        "--polygons", "N", options.polygons, parse_count,
        fmt::format("From {} to {}, or to {} for caves; 1000", min_polygons, max_hill_polygons, max_cave_polygons));
    command.text("-o,--output", "OUT", given.output, "The map to write").required();
    command.choice("--kind", {"hills", "caves"}, given.kind,
                   "A valley under the sky, or tunnels and chambers; hills");
    command.choice("--theme", theme_names, given.theme,
                   "Textures, sky and fog; alpine. Only plain suits Marathon's own shapes");
    command.parsed(
        "--textures", "C:F,C:F,C:F,C:F,C:F", given.textures, parse_textures,
        "Instead of the theme's, for the shore, the ground, the heights, steep ground, and the rim or roof");
    command.number("--relief", 0, 24, given.relief,
                   "WU from the deepest hollow that there can be to the highest top; 6, or 3 for caves");
    command.number("--scale", 2, 200, options.scale, "WU from one hill to the next; 24");
    command.integer("--octaves", 1, 8, options.octaves, "Layers of noise, each twice as fine as the last; 4");
    command.number("--roughness", 0, 1, options.roughness, "How strong each octave is beside the last; 0.4");
    command.number("--water", 0, 0.75, options.water, "The part of the ground that is flooded; 0.15");
    command.number("--cell", 0.5, 3, given.cell,
                   "WU along a polygon's side, or less if they would not fit; 1.25, and up to 2.5 for few");
    command.flag("--faceted", options.is_faceted, "Make each polygon a plane, rather than a curve");
    command.flag("--no-fog", given.has_no_fog, "Leave out the fog");
    command.flag("--no-scenery", given.has_no_scenery, "Leave out the trees and rocks");
    command.footer(
        "Examples: talus-map terrain --seed 7 --polygons 1500 -o Hills.sceA\n"
        "          talus-map terrain --seed 7 --polygons 1500 --kind caves --theme ice -o Caves.sceA");
    command.action([&given](Warnings& warnings) {
        write_terrain(given, warnings);
        return exit_done;
    });
}

}  // namespace talus
