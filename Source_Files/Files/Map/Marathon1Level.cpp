// Converts Marathon 1 levels to Marathon 2's conventions.
#include <algorithm>
#include <utility>

#include "Files/Map/LevelReader.h"

namespace talus {
namespace {

enum class OldLightType : std::int16_t { normal, dimmer, fluorescent, strobe, flickering, pulsing, erratic, slow };

template <typename Flags>
void move_flag(Flags& flags, std::uint32_t from, std::uint32_t to) {
    if ((flags & from) != 0) flags = static_cast<Flags>((flags & ~from) | to);
}

void convert_information(Level& level) {
    constexpr std::uint32_t solo = 1;
    constexpr std::uint32_t cooperative = 2;
    constexpr std::uint32_t deathmatch = 4;
    // Exploration, rescue, repair and rebellion each have a second flag, for Marathon 1's version of the rule.
    move_flag(level.mission, Level::exploration, Level::exploration_by_sight);
    move_flag(level.mission, Level::rescue, Level::marathon_1_rescue);
    move_flag(level.mission, Level::repair, Level::repair_of_last_switch);
    move_flag(level.environment, Level::rebellion, Level::marathon_1_rebellion);
    level.environment |=
        0x7B0;  // Marathon 1's rules for glue, ouch floors, music, terminals, activation and weapons.
    if (level.game_types == 0) level.game_types = solo;
    if ((level.game_types & solo) != 0) level.game_types |= cooperative;
    if ((level.game_types & deathmatch) != 0) level.game_types &= ~cooperative;
}

PolygonType renumbered(PolygonType type) {
    constexpr std::pair<int, int> changes[] = {{3, 19}, {4, 20}, {11, 21}, {12, 22}, {13, 23}, {14, 17}, {15, 18}};
    const auto* const change = std::ranges::find(changes, static_cast<int>(type), &std::pair<int, int>::first);
    return change != std::end(changes) ? static_cast<PolygonType>(change->second) : type;
}

void convert_side(Side& side, bool in_vacuum) {
    side.flags = (side.flags & 7) | Side::item_is_optional;
    if (in_vacuum && (side.flags & Side::is_control_panel) != 0) side.flags |= Side::needs_half_light;
    side.transparent_texture = {};
    side.ambient_delta = 0;
}

void light_sides_of(Level& level, const Polygon& polygon) {
    const Index floor_light = polygon.floor.texturing.light;
    const Index ceiling_light = polygon.ceiling.texturing.light;
    for (const Edge& edge : polygon.edges) {
        if (edge.side == none) continue;
        const Polygon& far = edge.neighbour == none ? polygon : level.polygons[edge.neighbour];
        const Units opening = std::min(polygon.ceiling.current_flat_height(), far.ceiling.current_flat_height()) -
                              std::max(polygon.floor.current_flat_height(), far.floor.current_flat_height());
        Side& side = level.sides[edge.side];
        side.primary.light = side.kind == SideKind::low ? floor_light : ceiling_light;
        side.secondary.light = opening > units_per_world ? floor_light : ceiling_light;
    }
}

}  // namespace

Light read_marathon_1_light(ByteView record) {
    using enum LightFunction;
    const Fixed low = record.i32(8);
    const Fixed high = record.i32(12);
    const auto transition = [](int ticks, Fixed target, LightFunction function = constant) {
        return LightTransition{.function = function, .ticks = ticks, .target = target};
    };
    Light light{.starts_on = record.i16(4) == 0 || record.i16(4) == 1,
                .transitions = {transition(30, high), transition(30, high), transition(1, high),
                                transition(30, low), transition(30, low), transition(1, low)}};
    auto& [primary_active, secondary_active, becoming_active, primary_inactive, secondary_inactive,
           becoming_inactive] = light.transitions;

    switch (static_cast<OldLightType>(record.i16(2))) {
        case OldLightType::normal: becoming_inactive = transition(1, high); break;
        case OldLightType::dimmer:
            becoming_active = transition(90, high, smooth);
            becoming_inactive = transition(90, low, smooth);
            break;
        case OldLightType::fluorescent: becoming_active = transition(90, high, fluorescent); break;
        case OldLightType::strobe:
            primary_active = secondary_inactive = transition(record.i16(16) / 4 + 1, high);
            secondary_active = primary_inactive = transition(record.i16(16) / 4 + 1, low);
            break;
        case OldLightType::flickering: becoming_active = transition(90, high, flicker); break;
        case OldLightType::pulsing:
            primary_active = transition(60, high, smooth);
            secondary_active = transition(59, low, smooth);
            becoming_active = secondary_inactive = transition(59, high, smooth);
            becoming_inactive = primary_inactive = transition(60, low, smooth);
            break;
        case OldLightType::erratic:
            primary_active = {.function = random, .ticks = 2, .extra_ticks = 1, .target = high};
            secondary_active = transition(2, low);
            becoming_active = transition(1, high, random);
            becoming_inactive = transition(30, low);
            break;
        case OldLightType::slow:
            becoming_active = transition(60, high, linear);
            becoming_inactive = transition(60, low, linear);
            break;
    }
    return light;
}

void convert_from_marathon_1(Level& level) {
    convert_information(level);
    for (Side& side : level.sides) convert_side(side, (level.environment & Level::vacuum) != 0);
    for (Polygon& polygon : level.polygons) {
        polygon.type = renumbered(polygon.type);
        polygon.detached = false;
        polygon.floor.texturing.offset = polygon.ceiling.texturing.offset = {};
        polygon.media = polygon.ambient_sound = polygon.random_sound = none;
        light_sides_of(level, polygon);
    }
    for (MapObject& object : level.objects) object.height = object.flags = 0;
    for (Platform& platform : level.platforms) {
        if (platform.type == 0 || platform.type == 3) platform.flags |= bit_of(PlatformFlag::is_door);
        move_flag(platform.flags, bit_of(PlatformFlag::locked), bit_of(PlatformFlag::floods));
    }
}

}  // namespace talus
