#include "Files/Map/MapRecords.h"

#include "Files/Map/MapFormat.h"

namespace talus {

void transfer(RecordFields& fields, Level& level) {
    constexpr int physics_model = 1;
    fields.i16(level.texture_set, physics_model, level.landscape, level.mission, level.environment);
    fields.at(map_format::map_info_field::name).text(level.name, map_format::level_name_size);
}

void transfer(RecordFields& fields, Point& point) {
    fields.i16(point.x, point.y);
}

void transfer(RecordFields& fields, Line& line) {
    using namespace map_format;
    fields.i16(line.points[0], line.points[1]).flag(line_is_solid, line.solid);
    fields.flag(line_is_transparent, line.transparent).flag(line_follows_platform, line.follows_platform);
    fields.at(line_field::sides).i16(line.sides[0], line.sides[1], line.polygons[0], line.polygons[1]);
}

void transfer(RecordFields& fields, Side& side) {
    namespace field = map_format::side_field;
    fields.i16(side.kind, side.flags).at(field::panel).i16(side.panel_type, side.panel_parameter);
    fields.at(field::ambient_delta).i32(side.ambient_delta);
    const auto transfer_texture = [&](field::Texture offsets, SurfaceTexture& value) {
        fields.at(offsets.offset).i16(value.offset.x, value.offset.y, value.texture.bits);
        fields.at(offsets.mode).i16(value.mode).at(offsets.light).i16(value.light);
    };
    transfer_texture(field::primary, side.primary);
    transfer_texture(field::secondary, side.secondary);
    transfer_texture(field::transparent, side.transparent_texture);
}

void transfer(RecordFields& fields, Polygon& polygon) {
    namespace field = map_format::polygon_field;
    SurfaceTexture& floor = polygon.floor.texturing;
    SurfaceTexture& ceiling = polygon.ceiling.texturing;
    fields.i16(polygon.type).flag(0x4000, polygon.detached).at(field::parameter).i16(polygon.parameter);
    fields.at(field::textures).i16(floor.texture.bits, ceiling.texture.bits);
    fields.i16(polygon.floor.flat_height, polygon.ceiling.flat_height, floor.light, ceiling.light);
    fields.at(field::modes).i16(floor.mode, ceiling.mode);
    fields.at(field::texture_offsets).i16(floor.offset.x, floor.offset.y, ceiling.offset.x, ceiling.offset.y);
    fields.at(field::media).i16(polygon.media, polygon.media_light);
    fields.at(field::sounds).i16(polygon.ambient_sound, polygon.random_sound);
}

void transfer(RecordFields& fields, Light& light) {
    fields.skip(2).flag(1, light.starts_on).flag(4, light.free_running).skip(2).i16(light.phase_ticks);
    for (LightTransition& stage : light.transitions)
        fields.i16(stage.function, stage.ticks, stage.extra_ticks).i32(stage.target, stage.extra_target);
    fields.i16(light.tag);
}

void transfer(RecordFields& fields, Media& media) {
    fields.i16(media.kind).flag(1, media.is_silent_under_floor).skip(2).i16(media.height_light);
    fields.i16(media.flow_direction, media.flow_per_tick, media.low, media.high).skip(6).i32(media.minimum_light);
}

void transfer(RecordFields& fields, Platform& platform) {
    if (platform.is_merged) {
        fields.i16(platform.type).i32(platform.flags).i16(platform.speed_per_tick, platform.pause_ticks);
        fields.i16(platform.floor.low, platform.floor.high, platform.ceiling.low, platform.ceiling.high);
        fields.i16(platform.polygon).at(map_format::merged_platform_field::tag).i16(platform.tag);
        return;
    }
    // A stored height of -1 means "calculate it from the adjacent polygons".
    Units highest = platform.highest.value_or(none);
    Units lowest = platform.lowest.value_or(none);
    fields.i16(platform.type, platform.speed_per_tick, platform.pause_ticks, highest, lowest);
    fields.i32(platform.flags).i16(platform.polygon, platform.tag);
    if (highest != none) platform.highest = highest;
    if (lowest != none) platform.lowest = lowest;
}

void transfer(RecordFields& fields, MapObject& object) {
    fields.i16(object.kind, object.type, object.facing, object.polygon);
    fields.i16(object.position.x, object.position.y, object.height, object.flags);
}

void transfer(RecordFields& fields, Placement& placement) {
    fields.flag(1, placement.has_random_location).skip(2).i16(placement.initial_count);
    fields.i16(placement.min_count, placement.max_count, placement.stock).u16(placement.chance);
}

void transfer(RecordFields& fields, AmbientSound& sound) {
    fields.skip(2).i16(sound.sound, sound.volume);
}

void transfer(RecordFields& fields, RandomSound& sound) {
    constexpr int phase = none;
    fields.flag(1, sound.has_direction, true).skip(2).i16(sound.sound, sound.volume, sound.extra_volume);
    fields.i16(sound.ticks, sound.extra_ticks, sound.direction, sound.extra_direction);
    fields.i32(sound.pitch, sound.extra_pitch).i16(phase);
}

void transfer(RecordFields& fields, Annotation& annotation) {
    fields.skip(2).i16(annotation.position.x, annotation.position.y, annotation.polygon);
    fields.text(annotation.text, map_format::annotation_text_size);
}

}  // namespace talus
