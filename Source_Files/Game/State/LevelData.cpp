#include "Game/State/LevelData.h"

#include <array>
#include <utility>

#include "Game/State/BundledScenario.h"
#include "Platform/Checksum.h"
#include "Platform/Disk.h"
#include "Scenario/Marathon1FallbackSprites.h"

namespace talus {
namespace {

/// The chunks that define a level. The others are art, sound, scripts, physics or editor data.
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

/// `polygons` must be sorted.
std::vector<IndexRange> ranges_of(const std::vector<Index>& polygons) {
    std::vector<IndexRange> ranges;
    for (const Index polygon : polygons) {
        if (ranges.empty() || ranges.back().last + 1 != polygon) ranges.push_back({polygon, polygon});
        ranges.back().last = polygon;
    }
    return ranges;
}

/// Omits default values, except for the pathing, which `write_slopes` would otherwise make exact.
SlopeSettingChanges changes_from_default(const SlopeSettings& rules) {
    const auto real = [](Fixed value) { return static_cast<double>(value) / fixed_one; };
    const SlopeSettings defaults;
    SlopeSettingChanges changes{.exact_pathing = rules.exact_pathing};
    if (rules.friction != defaults.friction) changes.friction = real(rules.friction);
    if (rules.gravity != defaults.gravity) changes.gravity = rules.gravity;
    if (rules.runs_along_surface != defaults.runs_along_surface)
        changes.runs_along_surface = rules.runs_along_surface;
    if (rules.exact_projectiles != defaults.exact_projectiles) changes.exact_projectiles = rules.exact_projectiles;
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

// Version 1 saved games store this checksum, so the bytes that it covers must never change.
std::uint32_t checksum_of_slopes(const Level& level) {
    const SlopeSettings& rules = level.slope_settings;
    ByteWriter out;
    out.i32(rules.friction);
    for (const bool rule : {rules.gravity, rules.runs_along_surface, rules.exact_projectiles, rules.exact_pathing})
        out.u8(rule ? 1 : 0);
    for (const Fixed grip : rules.grips) out.i32(grip);
    for (const Polygon& polygon : level.polygons) {
        out.i32(polygon.friction.value_or(none));
        // Platform travel is undone first. Animated surfaces are covered by their motions, below.
        for (const FloorOrCeiling* const floor_or_ceiling : {&polygon.floor, &polygon.ceiling}) {
            if (!floor_or_ceiling->is_shaped || floor_or_ceiling->is_animated) continue;
            Surface at_rest = floor_or_ceiling->surface;
            at_rest.raise(-to_fine(floor_or_ceiling->travel));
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
    for (Slopes& kept : data.slopes) kept.settings = changes_from_default(data.level.slope_settings);
}

LevelData read_level_data(const Scenario& scenario, const ScenarioOptions& options, int number,
                          Warnings& warnings) {
    const MapFile& map = scenario.map();
    LevelData data{.number = number,
                   .rules = options.rules,
                   .checksum = checksum_of_level(map, number),
                   .map = map_of_level(map, number),
                   .level = scenario.flat_level(number, warnings)};
    if (!options.without_slopes) add_slopes(scenario.slopes(number, warnings), map, data, warnings);
    data.physics = scenario.physics(number);
    data.settings = scenario.settings(number, warnings);
    ShapeLibrary shapes = open_shape_library(&scenario, data);
    shapes.own().warn_of_unusable_patches(warnings);
    data.sequences = shapes.sequences();
    return data;
}

ShapesFile open_shapes(const std::string& path) {
    return {path, read_forks(path)};
}

std::vector<CollectionPatch> read_shapes_patches(const Scenario& scenario, int level) {
    std::vector<CollectionPatch> patches;
    std::int64_t pixels_left = max_decoded_pixels;
    for (const PatchFile& patch : scenario.shapes_patches(level)) {
        for (CollectionPatch& section : read_shapes_patch(patch.name, patch.bytes, pixels_left))
            patches.push_back(std::move(section));
    }
    return patches;
}

ShapeLibrary open_shape_library(const Scenario* scenario, const LevelData& data) {
    const std::optional<std::string> path = scenario != nullptr ? scenario->shapes_path() : std::nullopt;
    ShapeLibrary library(
        path ? std::optional(open_shapes(*path)) : std::nullopt,
        [] { return open_shapes(joined_path(bundled_folder(), "Shapes.shpA")); },
        scenario != nullptr ? read_shapes_patches(*scenario, data.number) : std::vector<CollectionPatch>());
    if (data.level.is_marathon_1) add_marathon_1_fallback_sprites(data.physics, data.settings.play, library);
    return library;
}

}  // namespace talus
