// Checks that compare a slope with the map and with its neighbours: renumbering, stale flat heights and seams.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Records/PlatformHeights.h"

namespace talus::check {
namespace {

/// Curves are sampled to within this (1/256 WU), so another tool's worst case may differ by as much.
constexpr Units height_tolerance = 4;
/// A larger step anywhere along a line is taken to be deliberate.
constexpr Fine max_seam_height = fine_per_world / 16;
constexpr int samples_on_line = 16;
/// In WU. A narrower polygon is a sill or a strip of trim, whose step is deliberate.
constexpr double min_width = 0.25;

struct Staleness {
    Index polygon = none;
    bool is_floor = true;
    Units stored = 0;
    Units expected = 0;

    Units error() const { return std::abs(stored - expected); }
};

/// Compares whichever of a polygon's floor and ceiling is farther from the height that `rule` gives.
Staleness staleness_of(const Level& level, Index index, FlatHeightRule rule) {
    const Polygon& polygon = level.polygons[index];
    const FlatHeights expected = starting_flat_heights(level, polygon, rule);
    const auto of = [&](const FloorOrCeiling& floor_or_ceiling, bool is_floor, Units height) {
        // A platform is stored where it is drawn, or else where it starts.
        const bool is_good = !floor_or_ceiling.is_sloped() || floor_or_ceiling.keeps_flat_height ||
                             floor_or_ceiling.flat_height == height;
        return Staleness{index, is_floor, is_good ? height : floor_or_ceiling.current_flat_height(), height};
    };
    const Staleness floor = of(polygon.floor, true, expected.floor);
    const Staleness ceiling = of(polygon.ceiling, false, expected.ceiling);
    return floor.error() >= ceiling.error() ? floor : ceiling;
}

std::vector<Staleness> stale_heights(const Level& level, FlatHeightRule rule) {
    std::vector<Staleness> found;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        if (!level.polygons[i].is_sloped()) continue;
        if (const Staleness one = staleness_of(level, i, rule); one.error() > height_tolerance)
            found.push_back(one);
    }
    return found;
}

bool is_trim(const Polygon& polygon) {
    const Outline outline = polygon.corners;
    for (Index i = 0; i < count_of(outline); ++i) {
        const Segment edge = edge_of(outline, i);
        const auto is_near = [&](Point corner) {
            return edge.side_of(corner) < std::int64_t{world_to_units(min_width)} * length_of(edge.direction());
        };
        if (std::ranges::all_of(outline, is_near)) return true;
    }
    return false;
}

struct Seam {
    std::array<Index, 2> polygons{none, none};
    WorldPoint at;
    Fine size = 0;
};

/// The result's size is 0 if the floors meet, or are plainly not meant to.
Seam seam_along(const Level& level, const Line& line) {
    if (line.polygons[0] == none || line.polygons[1] == none || line.solid) return {};
    const Polygon& right = level.polygons[line.polygons[0]];
    const Polygon& left = level.polygons[line.polygons[1]];
    const auto moves = [](const Polygon& polygon) {
        return polygon.floor.is_animated || polygon.type == PolygonType::platform;
    };
    if ((right.floor.surface.is_level() && left.floor.surface.is_level()) || moves(right) || moves(left)) return {};

    const Segment segment = level.segment_of(line);
    Seam seam{line.polygons};
    Fine least = max_seam_height;
    for (int i = 0; i <= samples_on_line; ++i) {
        const FinePoint p = segment.point_at(i, samples_on_line);
        const Fine size = std::abs(right.floor.surface.height_at(p) - left.floor.surface.height_at(p));
        if (size > max_seam_height) return {};
        // A curve that meets its neighbour at the corners can do no better along a straight line.
        if (size > seam.size && (i == 0 || i == samples_on_line)) seam = {line.polygons, to_world(p), size};
        least = std::min(least, size);
    }
    const bool is_even = seam.size - least <= fine_per_unit;
    if (is_even) seam.at = to_world(segment.point_at(1, 2));
    // A step of constant height that climbs with a ramp is a kerb.
    const HeightRange climb = right.floor.surface.range_along(segment);
    const bool is_kerb = is_even && climb.high - climb.low > max_seam_height;
    return seam.size > seam_tolerance && !is_kerb && !is_trim(right) && !is_trim(left) ? seam : Seam{};
}

}  // namespace

void check_renumbering(const CheckedLevel& checked, Findings& findings) {
    const std::vector<CheckedLevel::Renumbering>& all = checked.renumberings;
    for (auto first = all.begin(); first != all.end();) {
        std::vector<Index> polygons;
        auto end = first;
        for (; end != all.end() && end->place.file == first->place.file; ++end) polygons.push_back(end->found);
        const std::string others = polygons.size() == 1 ? ""
                                                        : fmt::format("; {} in this file have new numbers",
                                                                      counted(count_of(polygons), "polygon"));
        findings.push_back(checked.finding(
            FindingKind::renumbered, first->found, polygon_centre(checked.level, first->found), polygons,
            fmt::format("polygon {} is now polygon {}, by its corners{}", first->stated, first->found, others),
            "Entries without corners may now slope the wrong polygons. Correct each index, or run "
            "`talus-map rebase OLD_MAP NEW_MAP`."));
        findings.back().place = first->place;
        first = end;
    }
}

void check_flat_heights(const CheckedLevel& checked, Findings& findings) {
    // Assume that the level was flattened by whichever rule more of it follows.
    const std::vector<Staleness> by_worst = stale_heights(checked.level, FlatHeightRule::worst_case);
    if (by_worst.empty()) return;
    const std::vector<Staleness> by_average = stale_heights(checked.level, FlatHeightRule::average);
    const bool is_averaged = 2 * by_average.size() < by_worst.size();
    const std::vector<Staleness>& stale = is_averaged ? by_average : by_worst;
    if (stale.empty()) return;

    const Staleness& worst = *std::ranges::max_element(stale, {}, &Staleness::error);
    std::vector<Index> polygons;
    polygons.reserve(stale.size());
    for (const Staleness& one : stale) polygons.push_back(one.polygon);
    const std::string_view expected = is_averaged ? "average" : (worst.is_floor ? "highest point" : "lowest point");
    findings.push_back(checked.finding(
        FindingKind::stale_height, worst.polygon, polygon_centre(checked.level, worst.polygon), polygons,
        fmt::format(
            "the map has this {} at {}, and the slope's {} is {}{}", worst.is_floor ? "floor" : "ceiling",
            format_number(units_to_world(worst.stored)), expected, format_number(units_to_world(worst.expected)),
            stale.size() == 1 ? "" : fmt::format("; flat heights are stale in {}", format_polygons(polygons))),
        fmt::format("Run `talus-map flatten{}`, or give a height that is deliberate flat=\"keep\".",
                    is_averaged ? " --heights average" : "")));
}

void check_seams(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    const Level& level = checked.level;
    std::vector<Seam> worst(level.polygons.size());
    std::vector<bool> has_seam(level.polygons.size());
    for (const Line& line : level.lines) {
        const Seam seam = seam_along(level, line);
        const std::vector<bool>& is_stood_in = analysis.with_slopes.is_stood_in;
        if (seam.size == 0 || !is_stood_in[seam.polygons[0]] || !is_stood_in[seam.polygons[1]]) continue;
        for (const Index polygon : seam.polygons) {
            has_seam[polygon] = true;
            if (seam.size > worst[polygon].size) worst[polygon] = seam;
        }
    }
    for (const std::vector<Index>& region : connected_regions(level, has_seam)) {
        const Seam& seam = worst[*std::ranges::max_element(region, {}, [&](Index i) { return worst[i].size; })];
        const int sloped = level.polygons[seam.polygons[0]].floor.surface.is_level() ? 1 : 0;
        findings.push_back(checked.finding(
            FindingKind::seam, seam.polygons[sloped], seam.at, region,
            fmt::format(
                "this floor misses that of polygon {} by {} WU, which is felt as a bump{}",
                seam.polygons[1 - sloped], format_number(fine_to_world(seam.size)),
                region.size() == 2 ? "" : fmt::format("; there are such seams among {}", format_polygons(region))),
            "Give the two floors the same heights at the ends of their line: within 1/64 WU, a seam is not felt."));
    }
}

}  // namespace talus::check
