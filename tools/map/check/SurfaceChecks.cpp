// The checks that compare a slope with the map and with its neighbours.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Records/PlatformHeights.h"
#include "map/check/LevelCheck.h"

namespace talus::check {
namespace {

/// Curves are sampled to within this (1/256 WU), so another tool's worst case may differ by as much.
constexpr Units height_tolerance = 4;
/// A step of more than this (1/16 WU) anywhere along a line is taken to be meant.
constexpr Fine greatest_near_miss = fine_per_world / 16;
constexpr int samples_on_line = 16;
/// In WU. A narrower polygon is a sill, a plinth or a strip of trim, which is meant to stand proud.
constexpr double least_width = 0.25;

WorldPoint midpoint_of(const Polygon& polygon) {
    return to_world(centre_of(polygon.corners));
}

struct Staleness {
    Index polygon = none;
    bool is_floor = true;
    Units stored = 0;
    Units expected = 0;

    Units error() const { return std::abs(stored - expected); }
};

/// The one of its two caps that is farther from what the rule gives.
Staleness staleness_of(const Level& level, Index index, FlatHeightRule rule) {
    const Polygon& polygon = level.polygons[index];
    const FlatHeights expected = starting_flat_heights(level, polygon, rule);
    const auto of = [&](const FloorOrCeiling& cap, bool is_floor, Units height) {
        // A platform is stored where it is drawn, or else where it starts.
        const bool is_good = !cap.is_sloped() || cap.keeps_flat_height || cap.flat_height == height;
        return Staleness{index, is_floor, is_good ? height : cap.nominal_height(), height};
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
            return edge.side_of(corner) < std::int64_t{world_to_units(least_width)} * length_of(edge.direction());
        };
        if (std::all_of(outline.begin(), outline.end(), is_near)) return true;
    }
    return false;
}

struct Miss {
    std::array<Index, 2> polygons{none, none};
    WorldPoint at;
    Fine size = 0;
};

/// Its size is 0 if the floors meet, or plainly are not meant to.
Miss miss_along(const Level& level, const Line& line) {
    if (line.polygons[0] == none || line.polygons[1] == none || line.solid) return {};
    const Polygon& right = level.polygons[line.polygons[0]];
    const Polygon& left = level.polygons[line.polygons[1]];
    const auto moves = [](const Polygon& polygon) {
        return polygon.floor.is_animated || polygon.type == PolygonType::platform;
    };
    if ((right.floor.surface.is_level() && left.floor.surface.is_level()) || moves(right) || moves(left)) return {};

    const Segment segment = level.segment_of(line);
    Miss miss{line.polygons};
    Fine least = greatest_near_miss;
    for (int i = 0; i <= samples_on_line; ++i) {
        const FinePoint p = segment.point_at(i, samples_on_line);
        const Fine size = std::abs(right.floor.surface.height_at(p) - left.floor.surface.height_at(p));
        if (size > greatest_near_miss) return {};
        // A curve that meets its neighbour at the corners can do no better along a straight line.
        if (size > miss.size && (i == 0 || i == samples_on_line)) miss = {line.polygons, to_world(p), size};
        least = std::min(least, size);
    }
    const bool is_even = miss.size - least <= fine_per_unit;
    if (is_even) miss.at = to_world(segment.point_at(1, 2));
    // An even lip that climbs with a ramp is a kerb.
    const HeightRange climb = right.floor.surface.range_along(segment);
    const bool is_kerb = is_even && climb.high - climb.low > greatest_near_miss;
    return miss.size > seam_tolerance && !is_kerb && !is_trim(right) && !is_trim(left) ? miss : Miss{};
}

}  // namespace

void check_numbers(const CheckedLevel& subject, Findings& findings) {
    const std::vector<CheckedLevel::Renumbering>& all = subject.renumberings;
    for (auto first = all.begin(); first != all.end();) {
        std::vector<Index> polygons;
        auto end = first;
        for (; end != all.end() && end->place.file == first->place.file; ++end) polygons.push_back(end->found);
        const std::string others = polygons.size() == 1 ? ""
                                                        : fmt::format("; {} in this file have new numbers",
                                                                      counted(count_of(polygons), "polygon"));
        findings.push_back(subject.finding(
            FindingKind::renumbered, first->found, midpoint_of(subject.level.polygons[first->found]), polygons,
            fmt::format("polygon {} is now polygon {}, by its corners{}", first->stated, first->found, others),
            "Entries without corners may now slope the wrong polygons. Correct each index, or run "
            "`talus-map rebase OLD_MAP NEW_MAP`."));
        findings.back().place = first->place;
        first = end;
    }
}

void check_flat_heights(const CheckedLevel& subject, Findings& findings) {
    // The level was flattened by whichever rule more of it follows.
    const std::vector<Staleness> by_worst = stale_heights(subject.level, FlatHeightRule::worst_case);
    if (by_worst.empty()) return;
    const std::vector<Staleness> by_average = stale_heights(subject.level, FlatHeightRule::average);
    const bool is_averaged = 2 * by_average.size() < by_worst.size();
    const std::vector<Staleness>& stale = is_averaged ? by_average : by_worst;
    if (stale.empty()) return;

    const Staleness& worst = *std::max_element(
        stale.begin(), stale.end(), [](const Staleness& a, const Staleness& b) { return a.error() < b.error(); });
    std::vector<Index> polygons;
    polygons.reserve(stale.size());
    for (const Staleness& one : stale) polygons.push_back(one.polygon);
    const std::string_view expected = is_averaged ? "average" : (worst.is_floor ? "highest point" : "lowest point");
    findings.push_back(subject.finding(
        FindingKind::stale_height, worst.polygon, midpoint_of(subject.level.polygons[worst.polygon]), polygons,
        fmt::format(
            "the map has this {} at {}, and the slope's {} is {}{}", worst.is_floor ? "floor" : "ceiling",
            figure(units_to_world(worst.stored)), expected, figure(units_to_world(worst.expected)),
            stale.size() == 1 ? "" : fmt::format("; flat heights are stale in {}", name_polygons(polygons))),
        fmt::format("Run `talus-map flatten{}`, or give a height that is deliberate flat=\"keep\".",
                    is_averaged ? " --heights average" : "")));
}

void check_seams(const CheckedLevel& subject, const Exploration& exploration, Findings& findings) {
    const Level& level = subject.level;
    std::vector<Miss> worst(level.polygons.size());
    std::vector<bool> has_miss(level.polygons.size());
    for (const Line& line : level.lines) {
        const Miss miss = miss_along(level, line);
        const std::vector<bool>& is_trodden = exploration.with_slopes.is_stood_in;
        if (miss.size == 0 || !is_trodden[miss.polygons[0]] || !is_trodden[miss.polygons[1]]) continue;
        for (const Index polygon : miss.polygons) {
            has_miss[polygon] = true;
            if (miss.size > worst[polygon].size) worst[polygon] = miss;
        }
    }
    for (const std::vector<Index>& region : connected_regions(level, has_miss)) {
        const Miss& miss = worst[*std::max_element(
            region.begin(), region.end(), [&](Index a, Index b) { return worst[a].size < worst[b].size; })];
        const int sloped = level.polygons[miss.polygons[0]].floor.surface.is_level() ? 1 : 0;
        findings.push_back(subject.finding(
            FindingKind::seam, miss.polygons[sloped], miss.at, region,
            fmt::format(
                "this floor misses that of polygon {} by {} WU, which is felt as a bump{}",
                miss.polygons[1 - sloped], figure(fine_to_world(miss.size)),
                region.size() == 2 ? "" : fmt::format("; there are such seams among {}", name_polygons(region))),
            "Give the two floors the same heights at the ends of their line: within 1/64 WU, a seam is not felt."));
    }
}

}  // namespace talus::check
