// The layout of a level's records: chunk tags, record sizes, field offsets in bytes, and flag bits. Fields have 16
// bits unless noted. A plural name or a point is the first of consecutive fields. MapRecords.h maps them to values.
#pragma once

#include <cstdint>
#include <string_view>

namespace talus::map_format {

struct RecordType {
    std::string_view tag;
    int size = 0;
    /// Singular, for messages.
    std::string_view name;
};

// Editors store bare points and short platform records. Merging a map replaces both with longer records.
constexpr RecordType editor_points{"PNTS", 4, "point"};
constexpr RecordType merged_points{"EPNT", 16, "point"};
constexpr RecordType editor_platforms{"plat", 32, "platform"};
constexpr RecordType merged_platforms{"PLAT", 140, "platform"};
constexpr RecordType lines{"LINS", 32, "line"};
constexpr RecordType sides{"SIDS", 64, "side"};
constexpr RecordType polygons{"POLY", 128, "polygon"};
constexpr RecordType lights{"LITE", 100, "light"};
constexpr RecordType marathon_1_lights{"LITE", 32, "light"};
constexpr RecordType medias{"medi", 32, "liquid"};
constexpr RecordType objects{"OBJS", 16, "object"};
constexpr RecordType placements{"plac", 12, "placement"};
constexpr RecordType ambient_sounds{"ambi", 16, "ambient sound"};
constexpr RecordType random_sounds{"bonk", 32, "random sound"};
constexpr RecordType annotations{"NOTE", 72, "label"};
constexpr RecordType map_indices{"iidx", 2, "index"};
constexpr RecordType map_info{"Minf", 88, "information"};

namespace merged_point_field {
constexpr int flags = 0, highest_floor = 2, lowest_ceiling = 4, position = 6, supporting_polygon = 14;
}
namespace line_field {
constexpr int points = 0, flags = 4, length = 6, highest_floor = 8, lowest_ceiling = 10, sides = 12, polygons = 16;
}
namespace side_field {
constexpr int kind = 0, exclusion_zone = 22, panel = 38, polygon = 48, line = 50, ambient_delta = 58;
struct Texture {
    int offset, shape, mode, light;
};
constexpr Texture primary{4, 8, 42, 52}, secondary{10, 14, 44, 54}, transparent{16, 20, 46, 56};
}  // namespace side_field
namespace polygon_field {
constexpr int type = 0, flags = 2, parameter = 4, corner_count = 6, points = 8, lines = 24, textures = 40,
              floor = 44, ceiling = 46, lights = 48, area = 52, first_object = 56, first_exclusion_zone = 58,
              line_exclusion_zones = 60, point_exclusion_zones = 62, modes = 64, adjacent_polygons = 68,
              first_neighbour = 84, centre = 88, sides = 92, texture_offsets = 108, media = 116,
              sound_sources = 120, sounds = 122;
}
namespace editor_platform_field {
constexpr int type = 0, speed = 2, pause = 4, highest = 6, lowest = 8, flags = 10, polygon = 14, tag = 16;
}
namespace merged_platform_field {
constexpr int floor_travel = 10, ceiling_travel = 14, polygon = 18, floor = 22, ceiling = 24, tag = 94;
}
namespace object_field {
constexpr int polygon = 6, position = 8;
}
namespace annotation_field {
constexpr int position = 2, polygon = 6;
}
namespace map_info_field {
constexpr int landscape = 4, environment = 8, name = 18, game_types = 84;
}

constexpr std::uint16_t line_is_solid = 0x4000;
constexpr std::uint16_t line_is_transparent = 0x2000;
constexpr std::uint16_t line_has_landscape = 0x1000;
constexpr std::uint16_t line_changes_floor = 0x0800;
constexpr std::uint16_t line_follows_platform = 0x0400;
constexpr std::uint16_t line_has_transparent_side = 0x0200;

/// The placement chunk holds this many records for items, and then as many for monsters.
constexpr int placement_count = 64;
// Sizes of text fields in bytes, including the NUL.
constexpr int level_name_size = 66;
constexpr int annotation_text_size = 64;

}  // namespace talus::map_format
