#include <fmt/core.h>

#include "Rules/Demonstration.h"
#include "Scenario/ScenarioFolder.h"

namespace talus {
namespace {

using namespace test;

/// A map of two levels with these files round it. The result is the second level's first floor and the player's
/// energy.
std::string loaded_with(const Files& files, const Rules& rules) {
    const Scratch scratch;
    for (const auto& [name, text] : files) scratch.write(name, text);
    const std::string path =
        scratch.write("Map.sceA", wad_of({Corridor(1).chunks(), Corridor(1, "Caf\x8E").chunks()}));
    Warnings warnings;
    const Scenario scenario({.path = path, .rules = rules}, warnings);
    const GameplaySettings play = scenario.settings(1, warnings).play;
    return fmt::format("floor {}, energy {}",
                       scenario.level(1, warnings).polygons[0].floor.surface.height_at(Point{}),
                       play.player.starting_health);
}

Demonstration with_files(bool Rules::*rule, const Files& files) {
    return {rule, [files](const Rules& rules) { return loaded_with(files, rules); }};
}

}  // namespace

std::vector<Demonstration> loading_demonstrations() {
    const std::string script = "<marathon_levels><level index='1'><mml resource='128'/></level></marathon_levels>" +
                               mml("<player energy='7'/>");
    const Bytes fork = apple_double_of(fork_of("TEXT", 128, BinaryLayout().text(0, script)));
    return {
        with_files(&Rules::uses_files_named_after_map, {{"Map.mml", mml("<player energy='7'/>")}}),
        with_files(&Rules::reads_windows_1252, {{"MML/a", mml("<player\xA0"
                                                              "energy='7'/>")}}),
        with_files(&Rules::matches_names_loosely, {{"MML/a", raising("0", 1, "name='CAFÉ'")}}),
        with_files(&Rules::reads_macosx_folder, {{"__MACOSX/._Map.sceA", text_of(fork)}}),
    };
}

}  // namespace talus
