#include "Files/Map/MapWriter.h"

#include <algorithm>
#include <deque>

#include "Files/Map/MapFormat.h"
#include "Files/Terminals/TerminalChunk.h"
#include "Files/Wad/Wad.h"

namespace talus {
namespace {

using namespace map_format;

void write_point(ByteWriter& out, Point point) {
    out.i16(point.x).i16(point.y);
}

void write_line(ByteWriter& out, const Line& line, const Level& level) {
    const Polygon* const right = line.polygons[0] == none ? nullptr : &level.polygons[line.polygons[0]];
    const Polygon* const left = line.polygons[1] == none ? right : &level.polygons[line.polygons[1]];
    const Polygon* const first = right != nullptr ? right : left;

    // A door's lines are stored open; the engine shuts them.
    int flags = line.follows_platform
                    ? line_follows_platform | line_is_transparent
                    : (line.solid ? line_is_solid : 0) | (line.transparent ? line_is_transparent : 0);
    if (first == left || first->floor.flat_height != left->floor.flat_height) flags |= line_changes_floor;
    for (const Index side : line.sides) {
        if (side != none && level.sides[side].primary.is_landscape()) flags |= line_has_landscape;
        if (side != none && level.sides[side].transparent_texture.texture.exists())
            flags |= line_has_see_through_side;
    }
    out.i16(line.points[0]).i16(line.points[1]).i16(flags);
    out.i16(std::min(length_of(level.segment_of(line).direction()), 32767));
    out.i16(first != nullptr ? std::max(first->floor.flat_height, left->floor.flat_height) : 0);
    out.i16(first != nullptr ? std::min(first->ceiling.flat_height, left->ceiling.flat_height) : 0);
    out.i16(line.sides[0]).i16(line.sides[1]).i16(line.polygons[0]).i16(line.polygons[1]).zeros(12);
}

struct SideOwner {
    Index polygon = none;
    Index line = none;
};

std::vector<SideOwner> owners_of_sides(const Level& level) {
    std::vector<SideOwner> owners(level.sides.size());
    for (Index i = 0; i < count_of(level.lines); ++i) {
        for (int face = 0; face < 2; ++face) {
            const Index side = level.lines[i].sides[face];
            if (side != none) owners[side] = {level.lines[i].polygons[face], i};
        }
    }
    return owners;
}

void write_side(ByteWriter& out, const Side& side, SideOwner owner) {
    const std::array paints{side.primary, side.secondary, side.transparent_texture};
    out.i16(static_cast<int>(side.kind)).i16(side.flags);
    for (const SurfaceTexture& texturing : paints)
        out.i16(texturing.offset.x).i16(texturing.offset.y).i16(texturing.texture.bits);
    out.zeros(16).i16(side.panel_type).i16(side.panel_parameter);
    for (const SurfaceTexture& texturing : paints) out.i16(static_cast<int>(texturing.mode));
    out.i16(owner.polygon).i16(owner.line);
    for (const SurfaceTexture& texturing : paints) out.i16(std::max(texturing.light, 0));
    out.i32(side.ambient_delta).zeros(2);
}

void write_polygon(ByteWriter& out, const Polygon& polygon) {
    const auto write_list = [&](Index Edge::*field) {
        for (int i = 0; i < max_corners; ++i)
            out.i16(is_index_of(i, polygon.edges) ? polygon.edges[i].*field : none);
    };
    const SurfaceTexture& floor = polygon.floor.texturing;
    const SurfaceTexture& ceiling = polygon.ceiling.texturing;
    out.i16(static_cast<int>(polygon.type)).i16(polygon.detached ? polygon_is_detached : 0).i16(polygon.parameter);
    out.i16(count_of(polygon.edges));
    write_list(&Edge::point);
    write_list(&Edge::line);
    out.i16(floor.texture.bits)
        .i16(ceiling.texture.bits)
        .i16(polygon.floor.flat_height)
        .i16(polygon.ceiling.flat_height);
    out.i16(floor.light).i16(ceiling.light).i32(twice_the_area(polygon.corners) / 2).i16(none).zeros(6);
    out.i16(static_cast<int>(floor.mode)).i16(static_cast<int>(ceiling.mode));
    write_list(&Edge::neighbour);
    write_point(out.zeros(4), centre_of(polygon.corners));
    write_list(&Edge::side);
    write_point(out, floor.offset);
    write_point(out, ceiling.offset);
    out.i16(polygon.media).i16(std::max(polygon.media_light, 0)).i16(0);
    out.i16(polygon.ambient_sound).i16(polygon.random_sound).zeros(2);
}

void write_light(ByteWriter& out, const Light& light) {
    out.i16(0).i16((light.starts_on ? light_starts_on : 0) | (light.free_running ? light_is_free_running : 0));
    out.i16(light.phase_ticks);
    for (const LightTransition& transition : light.transitions) {
        out.i16(static_cast<int>(transition.function)).i16(transition.ticks).i16(transition.extra_ticks);
        out.i32(transition.target).i32(transition.extra_target);
    }
    out.i16(light.tag).zeros(8);
}

void write_media(ByteWriter& out, const Media& media) {
    out.i16(static_cast<int>(media.kind))
        .i16(media.is_silent_under_floor ? media_is_silent_under_floor : 0)
        .i16(media.height_light);
    out.i16(media.flow_direction).i16(media.flow_per_tick).i16(media.low).i16(media.high);
    out.zeros(6).i32(media.minimum_light).zeros(8);
}

void write_platform(ByteWriter& out, const Platform& platform) {
    std::optional<Units> lowest = platform.lowest;
    std::optional<Units> highest = platform.highest;
    if (platform.is_merged) {
        lowest = (platform.has(PlatformFlag::moves_floor) ? platform.floor : platform.ceiling).low;
        highest = (platform.has(PlatformFlag::moves_ceiling) ? platform.ceiling : platform.floor).high;
    }
    out.i16(platform.type).i16(platform.speed_per_tick).i16(platform.pause_ticks);
    out.i16(highest.value_or(none)).i16(lowest.value_or(none));
    out.i32(platform.flags).i16(platform.polygon).i16(platform.tag).zeros(14);
}

void write_object(ByteWriter& out, const MapObject& object) {
    out.i16(static_cast<int>(object.kind)).i16(object.type).i16(object.facing).i16(object.polygon);
    write_point(out, object.position);
    out.i16(object.height).i16(object.flags);
}

void write_placement(ByteWriter& out, const Placement& placement) {
    out.i16(placement.has_random_location ? placement_is_anywhere : 0).i16(placement.initial_count);
    out.i16(placement.min_count).i16(placement.max_count).i16(placement.stock).i16(placement.chance);
}

std::vector<Placement> all_placements(const Level& level) {
    std::vector<Placement> all = level.item_placements;
    all.resize(placement_count);
    all.insert(all.end(), level.monster_placements.begin(), level.monster_placements.end());
    all.resize(std::size_t{2} * placement_count);
    return all;
}

void write_ambient_sound(ByteWriter& out, const AmbientSound& sound) {
    out.i16(0).i16(sound.sound).i16(sound.volume).zeros(10);
}

void write_random_sound(ByteWriter& out, const RandomSound& sound) {
    out.i16(sound.has_direction ? 0 : sound_has_no_direction).i16(sound.sound);
    out.i16(sound.volume).i16(sound.extra_volume).i16(sound.ticks).i16(sound.extra_ticks);
    out.i16(sound.direction).i16(sound.extra_direction).i32(sound.pitch).i32(sound.extra_pitch).i16(none).zeros(6);
}

void write_label(ByteWriter& out, const Annotation& label) {
    write_point(out.i16(0), label.position);
    out.i16(label.polygon).text(label.text, label_size);
}

void write_scripts(ByteWriter& out, const std::vector<std::string>& scripts) {
    constexpr int name_size = 66;
    out.i16(count_of(scripts));
    for (const std::string& script : scripts)
        out.i32(0).text("Level.mml", name_size).i32(count_of(script)).append(ByteView(script));
}

/// The entry points into `buffers`, which a deque keeps in place as it grows.
WadEntry encode_level(const Level& level, int number, std::deque<ByteWriter>& buffers) {
    WadEntry entry{number};
    const auto add_array = [&](std::string_view tag, const auto& records, const auto& write) {
        ByteWriter& out = buffers.emplace_back();
        for (const auto& record : records) write(out, record);
        entry.chunks.push_back({tag, out.bytes()});
    };
    const std::vector<SideOwner> owners = owners_of_sides(level);
    add_array("PNTS", level.points, write_point);  // First: Aleph One knows a map by this tag.
    add_array("LINS", level.lines, [&](ByteWriter& out, const Line& line) { write_line(out, line, level); });
    add_array("SIDS", level.sides, [&](ByteWriter& out, const Side& side) {
        write_side(out, side, owners[&side - level.sides.data()]);
    });
    add_array("POLY", level.polygons, write_polygon);
    add_array("LITE", level.lights, write_light);
    add_array("OBJS", level.objects, write_object);
    add_array("plat", level.platforms, write_platform);
    add_array("medi", level.medias, write_media);
    if (!level.item_placements.empty() || !level.monster_placements.empty())
        add_array("plac", all_placements(level), write_placement);
    if (!level.ambient_sounds.empty()) add_array("ambi", level.ambient_sounds, write_ambient_sound);
    if (!level.random_sounds.empty()) add_array("bonk", level.random_sounds, write_random_sound);
    if (!level.annotations.empty()) add_array("NOTE", level.annotations, write_label);
    if (!level.terminals.empty())
        entry.chunks.push_back({"term", buffers.emplace_back().append(encode_terminals(level.terminals)).bytes()});

    ByteWriter& information = buffers.emplace_back();
    information.i16(level.texture_set)
        .i16(1)
        .i16(level.landscape)
        .i16(level.mission)
        .i16(level.environment)
        .zeros(8);
    information.text(level.name, level_name_size).i32(level.game_types);
    entry.chunks.push_back({"Minf", information.bytes()});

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
        if (scripts[i].empty()) continue;
        write_scripts(buffers.emplace_back(), scripts[i]);
        entries[i].chunks.push_back({"MMLS", buffers.back().bytes()});
    }
    return encode_wad(name, entries);
}

}  // namespace talus
