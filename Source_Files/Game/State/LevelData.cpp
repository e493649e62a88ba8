#include "Game/State/LevelData.h"

#include <algorithm>
#include <array>
#include <utility>

#include "Game/State/LevelShapes.h"
#include "MML/Slopes/SlopesApplier.h"
#include "Platform/Checksum.h"

namespace talus {
namespace {

/// The records of a level. The other chunks are art, sound, scripts and physics, or are an editor's own.
constexpr auto level_tags =
    std::to_array<std::string_view>({"Minf", "PNTS", "EPNT", "LINS", "SIDS", "POLY", "LITE", "NOTE", "OBJS", "iidx",
                                     "plac", "plat", "PLAT", "medi", "ambi", "bonk"});

Bytes map_of_level(const MapFile& map, int number) {
    WadEntry entry{number};
    for (const std::string_view tag : level_tags) {
        if (const std::optional<ByteView> payload = map.entry(number).find(tag))
            entry.chunks.push_back({tag, *payload});
    }
    return encode_wad("", {entry}, map.wad().data_version);
}

/// `polygons` are in order.
std::vector<IndexRange> ranges_of(const std::vector<Index>& polygons) {
    std::vector<IndexRange> ranges;
    for (const Index polygon : polygons) {
        if (ranges.empty() || ranges.back().last + 1 != polygon) ranges.push_back({polygon, polygon});
        ranges.back().last = polygon;
    }
    return ranges;
}

/// What has its default is left out, but for the pathing, which `write_slopes` would then make exact.
SlopeSettingChanges changes_that_give(const SlopeSettings& rules) {
    const auto real = [](Fixed value) { return static_cast<double>(value) / fixed_one; };
    const SlopeSettings usual;
    SlopeSettingChanges changes{.exact_pathing = rules.exact_pathing};
    if (rules.friction != usual.friction) changes.friction = real(rules.friction);
    if (rules.gravity != usual.gravity) changes.gravity = rules.gravity;
    if (rules.runs_along_surface != usual.runs_along_surface) changes.runs_along_surface = rules.runs_along_surface;
    if (rules.exact_projectiles != usual.exact_projectiles) changes.exact_projectiles = rules.exact_projectiles;
    for (Index type = 0; type < count_of(rules.grips); ++type)
        changes.grips.emplace_back(type, real(rules.grips[type]));
    return changes;
}

void write_surface(ByteWriter& out, const Surface& surface, Outline corners) {
    const FinePoint centre = fine_centre_of(corners);
    for (const Point corner : corners)
        out.i32(surface.height_at(corner)).i32(surface.height_at(midpoint_of(to_fine(corner), centre)));
}

}  // namespace

std::uint32_t checksum_of_level(const MapFile& map, int number) {
    std::uint32_t checksum = 0;
    for (const WadChunk& chunk : map.entry(number).chunks) checksum = crc32_of(chunk.payload, checksum);
    return checksum;
}

// Saved games of version 1 hold this checksum, so the bytes that it covers must not change.
std::uint32_t checksum_of_slopes(const Level& level) {
    const SlopeSettings& rules = level.slope_settings;
    ByteWriter out;
    out.i32(rules.friction);
    for (const bool rule : {rules.gravity, rules.runs_along_surface, rules.exact_projectiles, rules.exact_pathing})
        out.u8(rule ? 1 : 0);
    for (const Fixed grip : rules.grips) out.i32(grip);
    for (const Polygon& polygon : level.polygons) {
        out.i32(polygon.friction.value_or(none));
        // Platforms have moved since the level began, and motions are listed below.
        for (const FloorOrCeiling* const cap : {&polygon.floor, &polygon.ceiling}) {
            if (!cap->is_shaped || cap->is_animated) continue;
            Surface at_rest = cap->surface;
            at_rest.raise(-to_fine(cap->travel));
            write_surface(out, at_rest, polygon.corners);
        }
    }
    for (const Motion& motion : level.motions) {
        out.u8(static_cast<int>(motion.rules.trigger))
            .u8(static_cast<int>(motion.rules.mode))
            .u8(static_cast<int>(motion.rules.blocked))
            .i32(motion.rules.source);
        for (const int ticks : motion.key_ticks) out.i32(ticks);
        for (const MotionTarget& target : motion.targets) {
            for (const Surface& pose : target.poses)
                write_surface(out, pose, level.polygons[target.polygon].corners);
        }
    }
    return crc32_of(out.bytes());
}

void add_slopes(std::vector<SourcedSlopes> slopes, const MapFile& map, LevelData& data, Warnings& warnings) {
    std::int64_t surfaces = 0;
    for (SourcedSlopes& found : slopes) {
        const AppliedSlopes applied =
            apply_slopes(found.slopes, found.source, map, data.number, data.level, warnings, surfaces);
        surfaces = applied.surfaces;
        std::vector<PolygonSlopes>& kept = data.slopes.emplace_back().levels.emplace_back().polygons;
        for (const AppliedSlopes::Entry& entry : applied.entries) {
            kept.push_back(std::move(found.slopes.levels[entry.block].polygons[entry.entry]));
            kept.back().indices = ranges_of(entry.polygons);
            kept.back().corners = std::vector<WorldPoint>();
        }
    }
    for (Slopes& kept : data.slopes) kept.rules = changes_that_give(data.level.slope_settings);
}

LevelData read_level_data(const Scenario& scenario, const ScenarioOptions& choice, int number, Warnings& warnings) {
    const MapFile& map = scenario.map();
    LevelData data{.number = number,
                   .rules = choice.rules,
                   .checksum = checksum_of_level(map, number),
                   .map = map_of_level(map, number),
                   .level = scenario.flat_level(number, warnings)};
    if (!choice.without_slopes) add_slopes(scenario.slopes(number, warnings), map, data, warnings);
    data.physics = scenario.physics(number);
    data.settings = scenario.settings(number, warnings);
    data.sequences = open_shape_library(&scenario, data).sequences();
    return data;
}

}  // namespace talus
