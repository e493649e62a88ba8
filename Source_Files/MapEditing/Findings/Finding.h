// The problems that the checks find, and their report. docs/checking.md describes each kind.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "Core/Error.h"
#include "Core/Geometry.h"

namespace talus::check {

enum class FindingKind : std::uint8_t {
    loading,
    missing_file,
    renumbered,
    // The kinds from here on can be accepted as deliberate.
    stale_height,
    seam,
    pinch,
    trap,
    buried,
    out_of_reach,
    idle_motion,
    closed_route,
    no_monsters,
};
constexpr std::array<std::string_view, 12> kind_names{
    "loading", "missing-file", "renumbered",   "stale-height", "seam",         "pinch",
    "trap",    "buried",       "out-of-reach", "idle-motion",  "closed-route", "no-monsters"};

enum class Severity : std::uint8_t { error, warning, note, accepted };
constexpr std::array<std::string_view, 4> severity_names{"error", "warning", "note", "accepted"};

struct Finding {
    FindingKind kind = FindingKind::loading;
    Severity severity = Severity::warning;
    SourceLocation place;
    std::optional<int> level;
    /// The best place to see the problem.
    Index polygon = none;
    std::optional<WorldPoint> at;
    /// Every polygon involved.
    std::vector<Index> polygons;
    std::string problem;
    std::string remedy;
};

class Report {
public:
    /// `on_level` is called as the check of each level begins.
    explicit Report(std::function<void(int)> on_level = {}) : on_level_(std::move(on_level)) {}

    /// Calls `work`, and adds any InputError that it throws as a finding.
    void attempt(std::optional<int> level, const std::function<void()>& work, Severity severity = Severity::error);
    /// Counts a level and calls `check`, and adds its warnings and any InputError that it throws.
    void run_level(int number, const std::function<void(Warnings&)>& check);
    /// A problem with a file that several levels share is kept once, with no level.
    void add(Finding finding);
    void add(const InputError& error, std::optional<int> level, Severity severity = Severity::error);
    /// Adds the loaders' warnings, except those that a check reports in more detail.
    void add(const Warnings& warnings, std::optional<int> level);

    int level_count() const { return levels_; }
    int count(Severity severity) const;
    /// Sorted by severity, level and kind.
    std::vector<Finding> findings(bool with_accepted = false) const;

private:
    std::function<void(int)> on_level_;

    std::vector<Finding> findings_;
    /// From the file, line and problem of a finding about a file, to its index in `findings_`.
    std::map<std::tuple<std::string, int, std::string>, std::size_t> file_findings_;
    int levels_ = 0;
};

/// Rounded, with no trailing zeros.
std::string format_number(double value, int decimals = 3);
/// "1 item", "2 items"
std::string counted(std::int64_t count, std::string_view noun);
/// "polygon 3", "polygons 3-7, 12 and 40 more"
std::string format_polygons(std::vector<Index> polygons);

}  // namespace talus::check
