#include "Files/Map/LevelReader.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Files/Map/MapFormat.h"
#include "Files/Map/MapRecords.h"
#include "Map/PlatformSetup.h"
#include "Map/PolygonTree.h"

namespace talus {
namespace {

template <typename Value>
Value decode(ByteView record) {
    Value value;
    RecordFields fields(record);
    transfer(fields, value);
    return value;
}

/// Decodes every record of a chunk with `read`. An error is prefixed with the record's name and index.
template <typename Read>
auto read_records(const WadEntry& entry, const map_format::RecordType& type, const Read& read) {
    const ByteView chunk = entry.payload(type.tag);
    if (chunk.size() / type.size > max_records)
        throw FormatError(fmt::format("it has more than {} {} records", max_records, type.name));
    std::vector<decltype(read(chunk))> values;
    values.reserve(chunk.size() / type.size);
    for (const ByteView record : chunk.records(type.size, type.name)) {
        try {
            values.push_back(read(record));
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("{} {} {}", type.name, values.size(), error.what()));
        }
    }
    return values;
}

/// For chunks that a level can be played without: a partial or surplus record is ignored.
template <typename Value>
std::vector<Value> read_optional_records(const WadEntry& entry, const map_format::RecordType& type) {
    const ByteView chunk = entry.payload(type.tag);
    std::vector<Value> values;
    for (std::int64_t at = 0; chunk.holds(at, type.size) && count_of(values) < max_records; at += type.size)
        values.push_back(decode<Value>(chunk.slice(at, type.size, type.name)));
    return values;
}

Index checked_index(Index index, Index count, std::string_view what) {
    if (index < 0 || index >= count)
        throw FormatError(fmt::format("names {} {}, and there are {}", what, index, count));
    return index;
}

void clamp_negatives(std::initializer_list<int*> values) {
    for (int* value : values) *value = std::max(*value, 0);
}

void read_map_info(ByteView chunk, Level& level) {
    namespace field = map_format::map_info_field;
    if (chunk.size() < field::game_types)
        throw FormatError("its information record (Minf) is missing or cut short");
    RecordFields fields(chunk);
    transfer(fields, level);
    if (chunk.holds(field::game_types, 4)) level.game_types = chunk.u32(field::game_types);
}

void read_placements_and_sounds(const WadEntry& entry, Level& level) {
    using map_format::placement_count;
    std::vector<Placement> all = read_optional_records<Placement>(entry, map_format::placements);
    for (Placement& placement : all) {
        clamp_negatives({&placement.initial_count, &placement.min_count, &placement.max_count});
        if (placement.stock != none) clamp_negatives({&placement.stock});
    }
    if (!all.empty()) {
        all.resize(2 * placement_count);
        level.item_placements.assign(all.begin(), all.begin() + placement_count);
        level.monster_placements.assign(all.begin() + placement_count, all.end());
        level.monster_placements.front() = {};  // Monster type 0 is the player.
    }
    level.ambient_sounds = read_optional_records<AmbientSound>(entry, map_format::ambient_sounds);
    for (AmbientSound& sound : level.ambient_sounds) clamp_negatives({&sound.volume});
    level.random_sounds = read_optional_records<RandomSound>(entry, map_format::random_sounds);
    for (RandomSound& s : level.random_sounds)
        clamp_negatives({&s.volume, &s.extra_volume, &s.ticks, &s.extra_ticks, &s.extra_direction, &s.extra_pitch});
}

Line read_line(ByteView record, const Level& level, Index polygon_count) {
    const auto line = decode<Line>(record);
    for (int i = 0; i < 2; ++i) {
        checked_index(line.points[i], count_of(level.points), "point");
        if (line.sides[i] != none) checked_index(line.sides[i], count_of(level.sides), "side");
        if (line.polygons[i] != none) checked_index(line.polygons[i], polygon_count, "polygon");
    }
    return line;
}

/// An old editor left junk in the upper flags of every side. The top bit being set on any side reveals that.
void clear_junk_flags(std::vector<Side>& sides) {
    if (std::ranges::none_of(sides, [](const Side& side) { return (side.flags & 0x8000) != 0; })) return;
    for (Side& side : sides) side.flags &= 0x007F;
}

Polygon read_polygon(ByteView record, const Level& level) {
    namespace field = map_format::polygon_field;
    auto polygon = decode<Polygon>(record);
    polygon.floor.surface = Surface(polygon.floor.flat_height);
    polygon.ceiling.surface = Surface(polygon.ceiling.flat_height);
    if (!is_index_of(polygon.media, level.medias)) polygon.media = none;
    if (!is_index_of(polygon.ambient_sound, level.ambient_sounds)) polygon.ambient_sound = none;
    if (!is_index_of(polygon.random_sound, level.random_sounds)) polygon.random_sound = none;

    const int corners = record.u16(field::corner_count);
    if (corners < 3 || corners > max_corners)
        throw FormatError(fmt::format("has {} corners, where 3 to {} are possible", corners, max_corners));
    for (int i = 0; i < corners; ++i) {
        const Index line = record.i16(field::lines + 2 * i);
        polygon.edges.push_back({.line = checked_index(line, count_of(level.lines), "line")});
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

Media read_media(ByteView record) {
    auto media = decode<Media>(record);
    if (static_cast<std::uint16_t>(media.kind) >= media_kind_count) media.kind = MediaKind::water;
    return media;
}

/// Platforms are numbered in the order of their polygons, whatever the order of their records.
void read_platforms(const WadEntry& entry, Level& level) {
    constexpr Platform split_door{.type = 1, .flags = 0x0400E0EA, .speed_per_tick = 17, .pause_ticks = 120};
    const bool merged = !entry.find(map_format::editor_platforms.tag);
    const std::vector<Platform> records = read_records(
        entry, merged ? map_format::merged_platforms : map_format::editor_platforms, [&](ByteView record) {
            Platform platform{.is_merged = merged};
            RecordFields fields(record);
            transfer(fields, platform);
            return platform;
        });
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        Polygon& polygon = level.polygons[i];
        if (polygon.type != PolygonType::platform) continue;
        const auto record = std::ranges::find_if(records, [i](const Platform& p) { return p.polygon == i; });
        if (record == records.end() && (merged || level.platforms.size() >= records.size())) {
            polygon.type = PolygonType::normal;
            continue;
        }
        polygon.parameter = count_of(level.platforms);
        level.platforms.push_back(record == records.end() ? split_door : *record);
        level.platforms.back().polygon = i;
    }
}

/// A merged level stores a closed door's lines as solid, so only the stored flag tells a door from a wall there.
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
    using namespace map_format;
    const bool has_editor_points = !entry.payload(editor_points.tag).empty();
    const Index polygon_count = count_of(entry.payload(polygons.tag)) / polygons.size;

    Level level{.is_marathon_1 = is_marathon_1};
    read_map_info(entry.payload(map_info.tag), level);
    level.points = read_records(entry, has_editor_points ? editor_points : merged_points, [&](ByteView record) {
        return decode<Point>(record.from(has_editor_points ? 0 : merged_point_field::position, "a point"));
    });
    level.sides = read_records(entry, sides, decode<Side>);
    level.lines =
        read_records(entry, lines, [&](ByteView record) { return read_line(record, level, polygon_count); });
    level.medias = read_records(entry, medias, read_media);
    read_placements_and_sounds(entry, level);
    level.annotations = read_optional_records<Annotation>(entry, annotations);
    level.polygons = read_records(entry, polygons, [&](ByteView record) { return read_polygon(record, level); });
    level.objects = read_records(entry, objects, [&](ByteView record) {
        const auto object = decode<MapObject>(record);
        checked_index(object.polygon, polygon_count, "polygon");
        return object;
    });
    level.lights = is_marathon_1 ? read_records(entry, marathon_1_lights, read_marathon_1_light)
                                 : read_records(entry, lights, decode<Light>);
    if (level.polygons.empty()) throw FormatError("it has no polygons");
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        rebuild_polygon_edges(level, i);
        check_outline(level, i);
    }
    std::erase_if(level.annotations,
                  [&](const Annotation& note) { return !is_index_of(note.polygon, level.polygons); });
    clear_junk_flags(level.sides);
    read_platforms(entry, level);
    mark_platform_lines(level, !has_editor_points && !is_marathon_1);
    initialize_platforms(level);
    if (is_marathon_1) convert_from_marathon_1(level);
    return level;
}

void check_polygon_density(const Level& level, const std::string& map_path, int number) {
    // Limit on the sum, over all polygons, of the squared number of polygons near each.
    constexpr std::int64_t max_pairs = 1'000'000'000;
    constexpr Units near = units_per_world / 2;
    const std::int64_t polygons = count_of(level.polygons);
    if (polygons * polygons * polygons <= max_pairs) return;

    const PolygonTree tree(level);
    std::int64_t pairs = 0;
    Index worst = 0;
    std::int64_t most = 0;
    for (Index i = 0; i < polygons && pairs <= max_pairs; ++i) {
        const std::int64_t count = count_of(tree.near(bounds_of(level.polygons[i].corners).expanded_by(near)));
        pairs += count * count;
        if (count > most) worst = i;
        most = std::max(most, count);
    }
    if (pairs <= max_pairs) return;
    throw LimitError({map_path},
                     fmt::format("level {}: too many polygons crowd together; {} are within 0.5 WU of polygon {}",
                                 number, most, worst),
                     "Use fewer polygons there, or spread them out.");
}

}  // namespace talus
