#include "Files/Map/MapWriter.h"

#include <algorithm>
#include <cassert>
#include <deque>
#include <utility>

#include "Files/Map/EmbeddedScripts.h"
#include "Files/Map/MapFormat.h"
#include "Files/Map/MapRecords.h"
#include "Files/Terminals/TerminalChunk.h"
#include "Files/Wad/Wad.h"

namespace talus {
namespace {

// Each `write_record` adjusts a copy of the value to its stored form, and adds the redundant fields.

void write_record(RecordFields& fields, auto value, const Level& /*level*/) {
    transfer(fields, value);
}

void write_record(RecordFields& fields, Line line, const Level& level) {
    using namespace map_format;
    if (line.follows_platform) {  // A door's lines are stored open; the engine closes them on loading.
        line.solid = false;
        line.transparent = true;
    }
    transfer(fields, line);

    const Index right = line.polygons[line.polygons[0] != none ? 0 : 1];
    const Index left = line.polygons[1] != none ? line.polygons[1] : right;
    fields.at(line_field::length).i16(std::min(length_of(level.segment_of(line).direction()), 32767));
    bool changes_floor = right == left;
    if (right != none) {
        const Polygon& a = level.polygons[right];
        const Polygon& b = level.polygons[left];
        fields.i16(std::max(a.floor.flat_height, b.floor.flat_height),
                   std::min(a.ceiling.flat_height, b.ceiling.flat_height));
        changes_floor |= a.floor.flat_height != b.floor.flat_height;
    }
    fields.at(line_field::flags).flag(line_changes_floor, changes_floor);
    for (const Index side : line.sides) {
        bool has_landscape = side != none && level.sides[side].primary.is_landscape();
        bool has_texture = side != none && level.sides[side].transparent_texture.texture.exists();
        fields.flag(line_has_landscape, has_landscape).flag(line_has_transparent_side, has_texture);
    }
}

/// A side record also names the polygon and the line that it belongs to.
struct OwnedSide {
    Side side;
    Index polygon = none;
    Index line = none;
};

std::vector<OwnedSide> owned_sides(const Level& level) {
    std::vector<OwnedSide> owned;
    owned.reserve(level.sides.size());
    for (const Side& side : level.sides) owned.push_back({side});
    for (Index i = 0; i < count_of(level.lines); ++i) {
        for (int face = 0; face < 2; ++face) {
            const Index side = level.lines[i].sides[face];
            if (side != none) owned[side] = {level.sides[side], level.lines[i].polygons[face], i};
        }
    }
    return owned;
}

void write_record(RecordFields& fields, OwnedSide owned, const Level& /*level*/) {
    for (SurfaceTexture* texture : {&owned.side.primary, &owned.side.secondary, &owned.side.transparent_texture})
        texture->light = std::max(texture->light, 0);
    transfer(fields, owned.side);
    fields.at(map_format::side_field::polygon).i16(owned.polygon, owned.line);
}

void write_record(RecordFields& fields, Polygon polygon, const Level& /*level*/) {
    namespace field = map_format::polygon_field;
    assert(count_of(polygon.edges) <= max_corners);
    polygon.media_light = std::max(polygon.media_light, 0);
    transfer(fields, polygon);
    fields.at(field::corner_count).i16(count_of(polygon.edges));
    fields.at(field::area).i32(twice_the_area(polygon.corners) / 2).at(field::first_object).i16(none);
    const Point centre = centre_of(polygon.corners);
    fields.at(field::centre).i16(centre.x, centre.y);
    for (int i = 0; i < max_corners; ++i) {
        const Edge edge = is_index_of(i, polygon.edges) ? polygon.edges[i] : Edge{};
        fields.at(field::points + 2 * i).i16(edge.point).at(field::lines + 2 * i).i16(edge.line);
        fields.at(field::adjacent_polygons + 2 * i).i16(edge.neighbour).at(field::sides + 2 * i).i16(edge.side);
    }
}

void write_record(RecordFields& fields, Platform platform, const Level& /*level*/) {
    if (std::exchange(platform.is_merged, false)) {
        platform.lowest = (platform.has(PlatformFlag::moves_floor) ? platform.floor : platform.ceiling).low;
        platform.highest = (platform.has(PlatformFlag::moves_ceiling) ? platform.ceiling : platform.floor).high;
    }
    transfer(fields, platform);
}

std::vector<Placement> all_placements(const Level& level) {
    std::vector<Placement> all = level.item_placements;
    all.resize(map_format::placement_count);
    all.insert(all.end(), level.monster_placements.begin(), level.monster_placements.end());
    all.resize(2 * map_format::placement_count);
    return all;
}

/// The entry points into `buffers`, whose elements a deque keeps in place as it grows.
WadEntry encode_level(const Level& level, int number, std::deque<ByteWriter>& buffers) {
    using namespace map_format;
    WadEntry entry{number};
    const auto add_chunk = [&](const RecordType& type, const auto& values) {
        ByteWriter& out = buffers.emplace_back();
        for (const auto& value : values) {
            RecordFields fields(out, type.size);
            write_record(fields, value, level);
        }
        entry.chunks.push_back({type.tag, out.bytes()});
    };
    add_chunk(editor_points, level.points);  // Aleph One recognises a map by its first tag.
    add_chunk(lines, level.lines);
    add_chunk(sides, owned_sides(level));
    add_chunk(polygons, level.polygons);
    add_chunk(lights, level.lights);
    add_chunk(objects, level.objects);
    add_chunk(editor_platforms, level.platforms);
    add_chunk(medias, level.medias);
    if (!level.item_placements.empty() || !level.monster_placements.empty())
        add_chunk(placements, all_placements(level));
    if (!level.ambient_sounds.empty()) add_chunk(ambient_sounds, level.ambient_sounds);
    if (!level.random_sounds.empty()) add_chunk(random_sounds, level.random_sounds);
    if (!level.annotations.empty()) add_chunk(annotations, level.annotations);
    if (!level.terminals.empty())
        entry.chunks.push_back({"term", buffers.emplace_back().append(encode_terminals(level.terminals)).bytes()});

    Level info{.name = level.name,
               .texture_set = level.texture_set,
               .landscape = level.landscape,
               .mission = level.mission,
               .environment = level.environment};
    RecordFields fields(buffers.emplace_back(), map_info.size);
    transfer(fields, info);
    fields.i32(level.game_types);
    entry.chunks.push_back({map_info.tag, buffers.back().bytes()});

    ByteWriter& summary = buffers.emplace_back();
    summary.i16(level.mission).i16(level.environment).i32(level.game_types).text(level.name, level_name_size);
    entry.summary = summary.bytes();
    return entry;
}

}  // namespace

Bytes encode_map(std::string_view name, std::span<const Level> levels,
                 std::span<const std::vector<std::string>> scripts) {
    std::deque<ByteWriter> buffers;
    std::vector<WadEntry> entries;
    for (const Level& level : levels) entries.push_back(encode_level(level, count_of(entries), buffers));
    for (Index i = 0; i < std::min(count_of(levels), count_of(scripts)); ++i) {
        Bytes chunk;
        for (const std::string& script : scripts[i]) append_embedded_script(chunk, "Level.mml", ByteView(script));
        if (!chunk.empty())
            entries[i].chunks.push_back({mml_chunk_tag, buffers.emplace_back().append(chunk).bytes()});
    }
    return encode_wad(name, entries);
}

}  // namespace talus
