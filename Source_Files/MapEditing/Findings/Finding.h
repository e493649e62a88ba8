// What `talus-map check` has to say. docs/checking.md describes each kind.
#pragma once

#include <array>
#include <cstdint>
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
    // These can be accepted as deliberate.
    stale_height,
    seam,
    pinch,
    trap,
    buried,
    out_of_reach,
    idle_motion,
    closed_route,
    monster_impassable,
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
    /// Where to look.
    Index polygon = none;
    std::optional<WorldPoint> at;
    /// All that it is about.
    std::vector<Index> polygons;
    std::string problem;
    std::string remedy;
};

class Report {
public:
    /// What several levels say of one file is kept once, with no level.
    void add(Finding finding);
    void add(const InputError& error, std::optional<int> level, Severity severity = Severity::error);
    /// The loaders' warnings, but for those that a check tells better.
    void add(const Warnings& warnings, std::optional<int> level);
    void count_level() { ++levels_; }

    const std::vector<Finding>& findings() const { return findings_; }
    int count(Severity severity) const;

    /// Unless `in_full`, it leaves out what is accepted, and the rest of a long run of one kind.
    std::string as_text(bool in_full) const;
    std::string as_json(bool in_full) const;

private:
    std::vector<const Finding*> in_order(bool with_accepted) const;

    std::vector<Finding> findings_;
    /// Of those about files: from the file, the line and the problem to the place among `findings_`.
    std::map<std::tuple<std::string, int, std::string>, std::size_t> about_files_;
    int levels_ = 0;
};

/// To at most three decimals, with no trailing zeros.
std::string figure(double value);
/// "1 item", "2 items"
std::string counted(std::int64_t count, std::string_view noun);
/// "polygon 3", "polygons 3-7, 12 and 40 more"
std::string name_polygons(std::vector<Index> polygons);

}  // namespace talus::check
