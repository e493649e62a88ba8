#include "plan/StatementReaders.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Core/Text.h"
#include "Files/Map/MapFormat.h"
#include "Files/Physics/PhysicsNames.h"
#include "Files/Physics/StandardPhysics.h"
#include "MML/Settings/GameplayReader.h"
#include "Map/PolygonTree.h"
#include "Platform/Encoding.h"
#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

/// In the order of the scenery types.
constexpr std::string_view scenery_names =
    "light-dirt dark-dirt lava-bones bone ribs skull lava-lamp long-lava-lamp small-cylinder cylinder block-1 "
    "block-2 block-3 "
    "spent-magazine water-lamp long-water-lamp siren rocks blood-drops pump broken-gun remains puddle big-puddle "
    "monitor canister machine staff "
    "sewage-lamp long-sewage-lamp junk antenna-1 antenna-2 sewage-canister sewage-bones big-bones alien-gore gore "
    "blood "
    "alien-lamp small-alien-lamp rod-lamp bulb growth skeleton mask slime alien-shield alien-bones sludge "
    "jjaro-lamp standing-lamp rod ship sun jar nub-1 nub-2 planet floor-antenna ceiling-antenna";

template <typename Words>
std::vector<std::string> hyphenated(const Words& words) {
    std::vector<std::string> names(words.begin(), words.end());
    for (std::string& name : names) std::ranges::replace(name, '_', '-');
    return names;
}

int take_type(Statement& line, ObjectKind kind) {
    if (kind == ObjectKind::player_start) return line.take_integer("team", 0, team_count - 1, 0);
    if (kind == ObjectKind::goal) return static_cast<int>(line.next_number("its number", 0, max_records));
    const std::vector<std::string> names = kind == ObjectKind::monster ? hyphenated(standard_monster_names())
                                           : kind == ObjectKind::item  ? hyphenated(physics_names::items)
                                                                       : hyphenated(split(scenery_names));
    return next_named(line, std::vector<std::string_view>(names.begin(), names.end()), count_of(names) - 1);
}

int take_placed_type(Statement& line, ObjectKind kind) {
    const int type = take_type(line, kind);
    if (kind == ObjectKind::monster && type == 0)
        line.fail("monster 0 is the player", "Use `start`, or another monster.");
    return type;
}

std::uint16_t take_flags(Statement& line, ObjectKind kind, int type) {
    constexpr std::string_view biases[] = {"player", "enemy", "goal", "wander"};
    int flags = 0;
    const auto take = [&](std::string_view name, int flag, bool otherwise = false) {
        if (line.take_boolean(name, otherwise)) flags |= flag;
    };
    if (kind == ObjectKind::monster || kind == ObjectKind::item) take("hidden", MapObject::hidden);
    if (kind == ObjectKind::monster) {
        take("blind", MapObject::blind);
        take("deaf", MapObject::deaf);
        take("teleports-out", MapObject::teleports_out);
        flags |= line.take_choice("bias", biases, "player") << MapObject::bias_shift;
    }
    const bool is_lamp = kind == ObjectKind::scenery && standard_gameplay_settings(false).scenery[type].height < 0;
    take("hangs", MapObject::hangs_from_ceiling, is_lamp);
    take("network-only", MapObject::network_only);
    return static_cast<std::uint16_t>(flags);
}

PlannedPosition planned_position(Point position, const Statement& line, const std::string& room) {
    return {position, case_folded(room), line.number()};
}

bool is_marker(ObjectKind kind) {
    return kind == ObjectKind::player_start || kind == ObjectKind::goal;
}

Index polygon_at(const PlannedPosition& spot, std::string_view what, const Plan& plan,
                 std::span<const std::string_view> rooms, const std::vector<Index>& candidates) {
    for (const Index polygon : candidates) {
        if (spot.room.empty() || rooms[polygon] == spot.room) return polygon;
    }
    const WorldPoint at = to_world(spot.position);
    throw InputError({plan.place.file, spot.line},
                     fmt::format("the {} is not in {}", what, spot.room.empty() ? "any room" : excerpt(spot.room)),
                     fmt::format("Move it inside: it is at {:.5g},{:.5g}.", at.x, at.y));
}

Placement& placement_of(ObjectKind kind, int type, Level& level) {
    level.item_placements.resize(map_format::placement_count);
    level.monster_placements.resize(map_format::placement_count);
    return (kind == ObjectKind::item ? level.item_placements : level.monster_placements)[type];
}

}  // namespace

void read_objects(Statement& line, ObjectKind kind, Plan& plan) {
    MapObject object{.kind = kind, .type = take_placed_type(line, kind)};
    object.facing =
        to_whole_angle(normalized_angle(from_degrees(line.take_number("facing", -360, 360, 0)) + fine_step / 2));
    if (!is_marker(kind)) object.flags = take_flags(line, kind, object.type);
    read_places(line, object, plan);
}

void read_places(Statement& line, MapObject model, Plan& plan) {
    const std::string room = line.take_setting("room").value_or("");
    model.height = world_to_units(take_height(line, "height").value_or(0));
    do {
        std::vector<Point> points = is_marker(model.kind) ? std::vector{take_point(line)} : take_points(line);
        if (points.size() > 1 && points.front() == points.back()) points.pop_back();
        for (const Point point : points) plan.objects.push_back({model, planned_position(point, line, room)});
    } while (!is_marker(model.kind) && line.has_values());
    if (count_of(plan.objects) > max_records)
        line.fail(fmt::format("a map holds {} objects at most", max_records), "Remove some.");
}

void read_label(Statement& line, Plan& plan) {
    const std::string text = line.next_value("its words, in quotes");
    const std::string stored = to_mac_roman(text);
    if (count_of(stored) >= map_format::annotation_text_size || from_mac_roman(stored) != text)
        line.fail("a map cannot hold this label", "Use up to 63 characters of Mac Roman.");
    plan.annotations.push_back(
        {text, planned_position(take_point(line), line, line.take_setting("room").value_or(""))});
}

void read_supply(Statement& line, Plan& plan) {
    constexpr std::string_view kinds[] = {"monster", "item"};
    SupplyPlan supply{line.next_choice("monster or item", kinds) == 0 ? ObjectKind::monster : ObjectKind::item};
    supply.type = take_placed_type(line, supply.kind);
    const auto take_count = [&](std::string_view name) -> std::optional<int> {
        const auto count = line.take_number(name, 0, max_records);
        return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
    };
    supply.initial_count = take_count("start");
    supply.max_count = take_count("most");
    supply.placement = {.has_random_location = line.take_boolean("anywhere"),
                        .min_count = take_count("least").value_or(0),
                        .chance = std::min(to_fixed(line.take_number("chance", 0, 1, 0)), fixed_one - 1)};
    supply.placement.stock = take_count("stock").value_or(supply.placement.chance > 0 ? none : 0);
    plan.supplies.push_back(supply);
}

void read_grip(Statement& line, Plan& plan) {
    const int monster = take_type(line, ObjectKind::monster);
    plan.settings.grips.emplace_back(monster, line.next_number("how many times the usual grip it has", 0, 1000));
}

void place_objects(const Plan& plan, std::span<const std::string_view> rooms, Level& level) {
    assert(rooms.size() == level.polygons.size());
    constexpr std::string_view kind_names[] = {"monster", "scenery", "item", "start", "goal", "sound"};
    const auto is_start = [](const ObjectPlan& planned) { return planned.object.kind == ObjectKind::player_start; };
    if (std::ranges::none_of(plan.objects, is_start))
        throw InputError(plan.place, "the level has no start", "Add one, such as: start 1,2 facing=90");

    const PolygonTree tree(level);
    for (const auto& [model, spot] : plan.objects) {
        MapObject& object = level.objects.emplace_back(model);
        object.position = spot.position;
        object.polygon =
            polygon_at(spot, kind_names[static_cast<int>(object.kind)], plan, rooms, tree.at(level, spot.position));
        if (object.kind != ObjectKind::monster && object.kind != ObjectKind::item) continue;
        Placement& placement = placement_of(object.kind, object.type, level);
        placement.max_count = ++placement.initial_count;
    }
    for (const SupplyPlan& supply : plan.supplies) {
        Placement& placement = placement_of(supply.kind, supply.type, level);
        const int listed = placement.initial_count;
        placement = supply.placement;
        placement.initial_count = supply.initial_count.value_or(listed);
        placement.max_count =
            supply.max_count.value_or(std::max({listed, placement.initial_count, placement.min_count}));
    }
    for (const auto& [text, spot] : plan.annotations)
        level.annotations.push_back(
            {spot.position, polygon_at(spot, "label", plan, rooms, tree.at(level, spot.position)), text});
}

}  // namespace talus::plan
