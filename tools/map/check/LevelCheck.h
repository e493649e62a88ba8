// One level as it is checked, and the checks that are made of it.
#pragma once

#include <span>

#include "MML/Slopes/SlopesApplier.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/Reachability/Pinches.h"

namespace talus::check {

struct CheckedLevel {
    /// Applies the slopes to a copy of `without_slopes`, and notes where each came from. Throws InputError.
    CheckedLevel(const MapFile& map, int number_in_map, Level without_slopes, std::span<const SourcedSlopes> slopes,
                 Warnings& warnings);
    /// For a level whose slopes are applied already. Its findings name the map's file.
    CheckedLevel(std::string path, int number_in_map, Level without_slopes, Level with_slopes);

    /// A finding at a polygon, in the entry that slopes it or one of the others, or else in the map.
    Finding finding(FindingKind kind, Index polygon, WorldPoint at, std::vector<Index> polygons,
                    std::string problem, std::string_view remedy) const;
    bool accepts(const Finding& finding) const;

    struct Renumbering {
        SourceLocation place;
        std::int64_t stated = 0;
        Index found = none;
    };

    std::string map_path;
    /// In the map, or in the one that a merge will make.
    int number = 0;
    Level flat;
    Level level;
    Physics physics;
    ScenarioSettings settings;
    /// By polygon; with no file if it has no entry.
    std::vector<SourceLocation> entries;
    std::vector<Renumbering> renumberings;
    /// The files whose slopes were for this level, in order.
    std::vector<std::string> slopes_files;
    std::vector<AcceptRule> accept_rules;
};

/// Makes all the checks below, and marks what is accepted.
void check_level(const CheckedLevel& subject, Report& report);

using Findings = std::vector<Finding>;

void check_numbers(const CheckedLevel& subject, Findings& findings);
void check_flat_heights(const CheckedLevel& subject, Findings& findings);
void check_panel_heights(const CheckedLevel& subject, Findings& findings);

/// In square WU. A smaller part of a level is a ledge or a knoll, which nobody misses.
constexpr double least_area = 4;

/// Where the player goes.
struct Exploration {
    Exploration(const CheckedLevel& subject, TrapSearch trap_search);

    PlayerMetrics explorer;
    Reachability with_slopes;
    Reachability without;
    std::vector<Pinch> pinches;
};

void check_seams(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);
void check_pinches(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);
void check_traps(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);
void check_motions(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);
void check_older_engines(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);
void check_monsters(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);
void check_things(const CheckedLevel& subject, const Exploration& exploration, Findings& findings);

/// For `flatten` and `stairs`: what `check_older_engines` finds and the subject does not accept, line by line; and
/// the closed lines that only make a way much longer.
void warn_about_older_engines(const CheckedLevel& subject, Warnings& warnings);

}  // namespace talus::check
