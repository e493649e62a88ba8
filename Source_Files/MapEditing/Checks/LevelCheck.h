// The checks of one level. To add one, give it a `FindingKind`, declare it here and call it in `check_level`.
#pragma once

#include <span>

#include "MML/Slopes/SlopesApplier.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/Reachability/Reachability.h"

namespace talus::check {

/// A level with and without its slopes, and all else that the checks read.
struct CheckedLevel {
    /// Applies the slopes to a copy of `without_slopes`, and records each polygon's entry. Throws InputError.
    CheckedLevel(const MapFile& map, int number_in_map, const Level& without_slopes,
                 std::span<const SourcedSlopes> slopes, Warnings& warnings);
    /// For a level whose slopes are already applied, as in the editor. Findings name the map's file.
    CheckedLevel(std::string path, int number_in_map, Level without_slopes, Level with_slopes);

    /// Makes a warning. Its place is the slopes entry of `polygon`, or of one of `polygons`, or else the map.
    Finding finding(FindingKind kind, Index polygon, WorldPoint at, std::vector<Index> polygons,
                    const std::string& problem, std::string_view remedy) const;
    void add_accept_rules(const AcceptComments& comments, const std::string& file, Report& report);
    bool accepts(const Finding& finding) const;

    /// A slopes entry whose corners match a polygon other than the one that it names.
    struct Renumbering {
        SourceLocation place;
        std::int64_t stated = 0;
        Index found = none;
    };

    std::string map_path;
    /// The level's number in the map, or in the map that a merge will make.
    int number = 0;
    Level flat;
    Level level;
    Physics physics;
    ScenarioSettings settings;
    /// Each polygon's slopes entry. The file is empty if it has none.
    std::vector<SourceLocation> entries;
    std::vector<Renumbering> renumberings;
    /// The files that gave this level slopes, in order.
    std::vector<std::string> slopes_files;
    std::vector<AcceptRule> accept_rules;
};

/// Runs all the checks below, and marks the accepted findings.
void check_level(const CheckedLevel& checked, Report& report);

using Findings = std::vector<Finding>;

void check_renumbering(const CheckedLevel& checked, Findings& findings);
void check_flat_heights(const CheckedLevel& checked, Findings& findings);
void check_panel_heights(const CheckedLevel& checked, Findings& findings);

/// In square WU. Smaller regions, such as ledges and knolls, are not reported one by one.
constexpr double min_region_area = 4;

/// Where the player can go, with the slopes and without. Computed once, for all the checks.
struct LevelAnalysis {
    LevelAnalysis(const CheckedLevel& checked, TrapSearch trap_search);

    PlayerMetrics metrics;
    Reachability with_slopes;
    Reachability when_flat;
    std::vector<Pinch> pinches;
};

using AnalysisCheck = void(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings);
AnalysisCheck check_seams, check_pinches, check_traps, check_objects, check_motions, check_older_engines,
    check_monsters;

/// For `flatten` and `stairs`: warns, line by line, of the unaccepted findings of `check_older_engines`, and of
/// closed lines that force a long detour.
void warn_about_older_engines(const CheckedLevel& checked, Warnings& warnings);

}  // namespace talus::check
