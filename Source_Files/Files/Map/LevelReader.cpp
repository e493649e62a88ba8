#include "Files/Map/LevelReader.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Files/Map/LevelExtras.h"
#include "Files/Map/MapFormat.h"
#include "Files/Map/Marathon1Level.h"
#include "Map/PlatformSetup.h"

namespace talus {
namespace {

using namespace map_format;

template <typename Decode>
auto read_array(ByteView chunk, int record_size, std::string_view what, const Decode& decode) {
    if (chunk.size() / record_size > max_records) {
        throw FormatError(fmt::format("it has more than {} {} records", max_records, what));
    }
    std::vector<decltype(decode(chunk))> values;
    values.reserve(chunk.size() / record_size);
    for (const ByteView record : chunk.records(record_size, what)) {
        try {
            values.push_back(decode(record));
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("{} {} {}", what, values.size(), error.what()));
        }
    }
    return values;
}

Index required(Index index, Index count, std::string_view what) {
    if (index < 0 || index >= count)
        throw FormatError(fmt::format("names {} {}, and there are {}", what, index, count));
    return index;
}

Index optional(Index index, Index count, std::string_view what) {
    return index == none ? none : required(index, count, what);
}

Point point_at(ByteView record, int offset) {
    return {record.i16(offset), record.i16(offset + 2)};
}

void read_information(ByteView chunk, Level& level) {
    if (chunk.size() < 18 + level_name_size)
        throw FormatError("its information record (Minf) is missing or cut short");
    level.texture_set = chunk.i16(0);
    level.landscape = chunk.i16(4);
    level.mission = chunk.u16(6);
    level.environment = chunk.u16(8);
    level.name = chunk.text(18, level_name_size);
    if (chunk.holds(84, 4)) level.game_types = chunk.u32(84);
}

Line read_line(ByteView record, const Level& level, Index polygon_count) {
    Line line;
    for (int i = 0; i < 2; ++i) {
        line.points[i] = required(record.i16(2 * i), count_of(level.points), "point");
        line.sides[i] = optional(record.i16(12 + 2 * i), count_of(level.sides), "side");
        line.polygons[i] = optional(record.i16(16 + 2 * i), polygon_count, "polygon");
    }
    line.solid = (record.u16(4) & line_is_solid) != 0;
    line.transparent = (record.u16(4) & line_is_transparent) != 0;
    line.follows_platform = (record.u16(4) & line_follows_platform) != 0;
    return line;
}

Side read_side(ByteView record) {
    const auto texturing = [&](int i) {
        return SurfaceTexture{ShapeId{record.u16(8 + 6 * i)}, point_at(record, 4 + 6 * i),
                              static_cast<TransferMode>(record.i16(42 + 2 * i)), record.i16(52 + 2 * i)};
    };
    return {.kind = static_cast<SideKind>(record.i16(0)),
            .flags = record.u16(2),
            .primary = texturing(0),
            .secondary = texturing(1),
            .transparent_texture = texturing(2),
            .ambient_delta = record.i32(58),
            .panel_type = record.i16(38),
            .panel_parameter = record.i16(40)};
}

/// An old editor left junk in the upper flags of every side. The top bit on any of them gives it away.
void clear_junk_flags(std::vector<Side>& sides) {
    if (std::none_of(sides.begin(), sides.end(), [](const Side& side) { return (side.flags & 0x8000) != 0; }))
        return;
    for (Side& side : sides) side.flags &= 0x007F;
}

Polygon read_polygon(ByteView record, const Level& level) {
    const auto cap = [&](int i) {
        const Units height = record.i16(44 + 2 * i);
        return FloorOrCeiling{
            .surface = Surface(height),
            .flat_height = height,
            .texturing = {ShapeId{record.u16(40 + 2 * i)}, point_at(record, 108 + 4 * i),
                          static_cast<TransferMode>(record.i16(64 + 2 * i)), record.i16(48 + 2 * i)}};
    };
    Polygon polygon{.type = static_cast<PolygonType>(record.i16(0)),
                    .parameter = record.i16(4),
                    .detached = (record.u16(2) & polygon_is_detached) != 0,
                    .floor = cap(0),
                    .ceiling = cap(1),
                    .media = is_index_of(record.i16(116), level.medias) ? record.i16(116) : none,
                    .media_light = record.i16(118),
                    .ambient_sound = is_index_of(record.i16(122), level.ambient_sounds) ? record.i16(122) : none,
                    .random_sound = is_index_of(record.i16(124), level.random_sounds) ? record.i16(124) : none};
    const int corners = record.u16(6);
    if (corners < 3 || corners > max_corners) {
        throw FormatError(fmt::format("has {} corners, where 3 to {} are possible", corners, max_corners));
    }
    for (int i = 0; i < corners; ++i) {
        polygon.edges.push_back({.line = required(record.i16(24 + 2 * i), count_of(level.lines), "line")});
    }
    return polygon;
}

void check_outline(const Level& level, Index index) {
    const Polygon& polygon = level.polygons[index];
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Line& line = level.lines[polygon.edges[i].line];
        const Index end = line.points[line.polygons[0] == index ? 1 : 0];
        if (!polygon.detached && level.points[end] != edge_of(polygon.corners, i).to) {
            throw FormatError(fmt::format("polygon {} does not close after line {}", index, polygon.edges[i].line));
        }
    }
}

Light read_light(ByteView record) {
    Light light{.starts_on = (record.u16(2) & light_starts_on) != 0,
                .free_running = (record.u16(2) & light_is_free_running) != 0,
                .phase_ticks = record.i16(4),
                .tag = record.i16(90)};
    int at = 6;
    for (LightTransition& transition : light.transitions) {
        transition = {static_cast<LightFunction>(record.i16(at)), record.i16(at + 2), record.i16(at + 4),
                      record.i32(at + 6), record.i32(at + 10)};
        at += 14;
    }
    return light;
}

Media read_media(ByteView record) {
    const int kind = record.i16(0);
    return {.kind = static_cast<MediaKind>(kind >= 0 && kind < media_kind_count ? kind : 0),
            .height_light = record.i16(4),
            .low = record.i16(10),
            .high = record.i16(12),
            .flow_direction = record.i16(6),
            .flow_per_tick = record.i16(8),
            .minimum_light = record.i32(20),
            .is_silent_under_floor = (record.u16(2) & media_is_silent_under_floor) != 0};
}

MapObject read_object(ByteView record, const Level& level) {
    return {.kind = static_cast<ObjectKind>(record.i16(0)),
            .type = record.i16(2),
            .facing = record.i16(4),
            .polygon = required(record.i16(6), count_of(level.polygons), "polygon"),
            .position = point_at(record, 8),
            .height = record.i16(12),
            .flags = record.u16(14)};
}

Platform read_editor_platform(ByteView record) {
    const auto height = [&](int offset) {
        return record.i16(offset) == none ? std::nullopt : std::optional<Units>(record.i16(offset));
    };
    return {.type = record.i16(0),
            .polygon = record.i16(14),
            .flags = record.u32(10),
            .speed_per_tick = record.i16(2),
            .pause_ticks = record.i16(4),
            .tag = record.i16(16),
            .lowest = height(8),
            .highest = height(6)};
}

Platform read_merged_platform(ByteView record) {
    return {.type = record.i16(0),
            .polygon = record.i16(18),
            .flags = record.u32(2),
            .speed_per_tick = record.i16(6),
            .pause_ticks = record.i16(8),
            .tag = record.i16(94),
            .is_merged = true,
            .floor = {record.i16(10), record.i16(12)},
            .ceiling = {record.i16(14), record.i16(16)}};
}

/// Platforms are numbered in the order of their polygons, whatever the order of their records.
void read_platforms(const WadEntry& entry, Level& level) {
    constexpr Platform split_door{.type = 1, .flags = 0x0400E0EA, .speed_per_tick = 17, .pause_ticks = 120};
    const bool merged = !entry.find("plat");
    const std::vector<Platform> records =
        merged ? read_array(entry.payload("PLAT"), 140, "platform", read_merged_platform)
               : read_array(entry.payload("plat"), 32, "platform", read_editor_platform);
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        Polygon& polygon = level.polygons[i];
        if (polygon.type != PolygonType::platform) continue;
        const auto record =
            std::find_if(records.begin(), records.end(), [i](const Platform& p) { return p.polygon == i; });
        if (record == records.end() && (merged || level.platforms.size() >= records.size())) {
            polygon.type = PolygonType::normal;
            continue;
        }
        polygon.parameter = count_of(level.platforms);
        level.platforms.push_back(record == records.end() ? split_door : *record);
        level.platforms.back().polygon = i;
    }
}

/// A merged level stores a shut door's lines as solid, so there only the stored flag tells a door from a wall.
void mark_platform_lines(Level& level, bool merged) {
    const auto is_platform = [&](Index polygon) { return level.polygons[polygon].type == PolygonType::platform; };
    for (Line& line : level.lines) {
        const auto [right, left] = line.polygons;
        line.follows_platform = right != none && left != none && (is_platform(right) || is_platform(left)) &&
                                (merged ? line.follows_platform : !line.solid);
    }
}

}  // namespace

Level read_level(const WadEntry& entry, bool is_marathon_1) {
    constexpr int polygon_size = 128;
    const bool has_editor_points = !entry.payload("PNTS").empty();
    const auto polygon_count = static_cast<Index>(entry.payload("POLY").size() / polygon_size);

    Level level{.is_marathon_1 = is_marathon_1};
    read_information(entry.payload("Minf"), level);
    level.points = has_editor_points
                       ? read_array(entry.payload("PNTS"), 4, "point", [](ByteView r) { return point_at(r, 0); })
                       : read_array(entry.payload("EPNT"), 16, "point", [](ByteView r) { return point_at(r, 6); });
    level.sides = read_array(entry.payload("SIDS"), 64, "side", read_side);
    level.lines = read_array(entry.payload("LINS"), 32, "line",
                             [&](ByteView r) { return read_line(r, level, polygon_count); });
    level.medias = read_array(entry.payload("medi"), 32, "liquid", read_media);
    read_extras(entry, level);
    level.polygons = read_array(entry.payload("POLY"), polygon_size, "polygon",
                                [&](ByteView r) { return read_polygon(r, level); });
    level.objects =
        read_array(entry.payload("OBJS"), 16, "object", [&](ByteView r) { return read_object(r, level); });
    level.lights = is_marathon_1 ? read_array(entry.payload("LITE"), 32, "light", read_marathon_1_light)
                                 : read_array(entry.payload("LITE"), 100, "light", read_light);
    if (level.polygons.empty()) throw FormatError("it has no polygons");
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        rebuild_polygon_edges(level, i);
        check_outline(level, i);
    }
    std::erase_if(level.annotations,
                  [&](const Annotation& label) { return !is_index_of(label.polygon, level.polygons); });
    clear_junk_flags(level.sides);
    read_platforms(entry, level);
    mark_platform_lines(level, !has_editor_points && !is_marathon_1);
    initialize_platforms(level);
    if (is_marathon_1) convert_from_marathon_1(level);
    return level;
}

}  // namespace talus
