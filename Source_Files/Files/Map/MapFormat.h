// The numbers of the map format that its reader and its writer share.
#pragma once

#include <cstdint>

namespace talus::map_format {

constexpr std::uint16_t line_is_solid = 0x4000;
constexpr std::uint16_t line_is_transparent = 0x2000;
constexpr std::uint16_t line_has_landscape = 0x1000;
constexpr std::uint16_t line_changes_floor = 0x0800;
constexpr std::uint16_t line_follows_platform = 0x0400;
constexpr std::uint16_t line_has_see_through_side = 0x0200;

constexpr std::uint16_t polygon_is_detached = 0x4000;

constexpr std::uint16_t light_starts_on = 1;
constexpr std::uint16_t light_is_free_running = 4;

constexpr std::uint16_t media_is_silent_under_floor = 1;

constexpr std::uint16_t placement_is_anywhere = 1;
/// The records for items, and then as many for monsters.
constexpr int placement_count = 64;
constexpr int placement_size = 12;

constexpr std::uint16_t sound_has_no_direction = 1;

constexpr int level_name_size = 66;
constexpr int label_size = 64;

}  // namespace talus::map_format
