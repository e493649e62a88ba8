// Compatibility switches for loading and simulation, like Aleph One's FilmProfile. A film holds only inputs, so
// every change that could alter a replay gets a switch here, and the film stores the switches that it was recorded
// with.
//
// Off is always the earlier behaviour, so a file that does not name a switch has it off. The names are part of the
// format of saved games and films: add to them, and never change them.
#pragma once

#include <array>
#include <string_view>

namespace talus {

struct Rules {
    // Loading.

    /// Physics, MML and patch files named after a map apply to it, and a shapes patch is never mistaken for a
    /// Shapes file.
    bool uses_files_named_after_map = false;
    /// Non-Unicode text with no declared encoding is windows-1252, not Mac Roman. A declared encoding overrides
    /// UTF-8.
    bool reads_windows_1252 = false;
    /// Names and keywords match regardless of case, accents or encoding.
    bool matches_names_loosely = false;
    /// A resource fork is also looked for in the `__MACOSX` folder of an unpacked zip archive.
    bool reads_macosx_folder = false;

    // Simulation.

    /// Near slopes, a wall blocks a body only if a path through portals leads to it; polygon heights are ignored.
    bool walls_need_portal_path = false;
    /// A body that is not walking gains no energy from steps, ledges or rounding, on ice or in a slide.
    bool coasting_bodies_come_to_rest = false;
    /// A body that a steep floor presses into a corner can walk out along either wall, not only the first.
    bool corners_open_along_both_sides = false;
    /// A downhill move that only grazes a wall keeps its fraction of a map unit, so a slow slide can start.
    bool grazing_keeps_fraction = false;
    /// Where a seam widens into a step, a slow body climbs the step instead of sticking.
    bool seams_widen_into_steps = false;

    bool operator==(const Rules&) const = default;
};

struct NamedRule {
    std::string_view name;
    bool Rules::*is_on;
};

constexpr std::array named_rules{
    NamedRule{"uses_files_named_after_map", &Rules::uses_files_named_after_map},
    NamedRule{"reads_windows_1252", &Rules::reads_windows_1252},
    NamedRule{"matches_names_loosely", &Rules::matches_names_loosely},
    NamedRule{"reads_macosx_folder", &Rules::reads_macosx_folder},
    NamedRule{"walls_need_portal_path", &Rules::walls_need_portal_path},
    NamedRule{"coasting_bodies_come_to_rest", &Rules::coasting_bodies_come_to_rest},
    NamedRule{"corners_open_along_both_sides", &Rules::corners_open_along_both_sides},
    NamedRule{"grazing_keeps_fraction", &Rules::grazing_keeps_fraction},
    NamedRule{"seams_widen_into_steps", &Rules::seams_widen_into_steps},
};
static_assert(sizeof(Rules) == named_rules.size() * sizeof(bool), "every switch needs its name in named_rules");

/// Version 0.1.0 exactly, faults included. Only films of version 1 use it.
constexpr Rules first_release_rules;

/// The rules for new games and loaded saves.
constexpr Rules marathon_rules = [] {
    Rules rules;
    for (const NamedRule& rule : named_rules) rules.*rule.is_on = true;
    return rules;
}();

}  // namespace talus
