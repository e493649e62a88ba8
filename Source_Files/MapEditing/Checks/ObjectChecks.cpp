// Checks that objects, control panels and exits are neither buried by a slope nor out of the player's reach.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "Core/Text.h"
#include "GameWorld/Placement.h"
#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Reachability/UseRange.h"

namespace talus::check {
namespace {

/// In WU. An item or a panel in less room than this cannot be seen.
constexpr double min_room = 1.0 / 16;

constexpr int max_named = 4;

enum class Use : std::uint8_t { none, pick_up, press, stand_on, visit };

/// An object, a control panel or a special polygon, and how the player uses it.
struct Target {
    std::string name;
    Index polygon = none;
    WorldPoint place;
    /// The headroom that it needs, in WU.
    double height = 0;
    Use use = Use::none;
    PanelLocation panel;
    /// An unreachable exit is reported even if no slope is near.
    bool ends_level = false;
};

void add_objects(const CheckedLevel& checked, double player_height, std::vector<Target>& targets) {
    const Level& level = checked.level;
    const std::vector<ItemType>& items = checked.settings.play.items;
    for (Index i = 0; i < count_of(level.objects); ++i) {
        const MapObject& object = level.objects[i];
        if (!is_index_of(object.polygon, level.polygons)) continue;
        const Spot spot = spot_of(level, object);
        const auto add = [&](std::string_view what, double height, Use use) {
            targets.push_back(
                {fmt::format("{} (object {})", what, i), spot.polygon, to_world(spot.position), height, use});
        };
        if (object.kind == ObjectKind::player_start) add("a start", player_height, Use::none);
        if (object.kind == ObjectKind::scenery) add("scenery", min_room, Use::none);
        if (object.kind == ObjectKind::item)
            add("an item", min_room, is_index_of(object.type, items) ? Use::pick_up : Use::none);
        if (object.kind == ObjectKind::monster && is_index_of(object.type, checked.physics.monsters))
            add("a monster", units_to_world(checked.physics.monsters[object.type].height), Use::none);
    }
}

Target panel_target(const Level& level, const PanelLocation& panel) {
    const Polygon& polygon = level.polygons[panel.polygon];
    const ControlPanelClass kind = panel.type->panel_class;
    const char* name = panel.is_switch() ? "a switch" : "a recharger";
    if (kind >= ControlPanelClass::pattern_buffer)
        name = kind == ControlPanelClass::terminal ? "a terminal" : "a pattern buffer";
    return {.name = fmt::format("{} (line {})", name, polygon.edges[panel.edge].line),
            .polygon = panel.polygon,
            .place = panel.middle,
            .height = min_room,
            .use = (panel.side->flags & Side::only_projectiles_toggle) != 0 ? Use::none : Use::press,
            .panel = panel};
}

/// Whether a panel that is meant for the action key is too high for it, wherever the player stands.
bool is_too_high(const HeightSampler& sampler, const Target& target) {
    if (target.use != Use::press) return false;
    const bool is_plain_wall =
        sampler.level().polygons[target.polygon].edges[target.panel.edge].neighbour == none &&
        sampler.at(target.polygon, target.place).headroom() >= sampler.metrics().height;
    // In a niche or on a ledge's face, a switch is meant to be shot, and another panel may be a secret.
    return polygons_to_press_from(sampler, target.panel).empty() &&
           (is_plain_wall || !(target.panel.can_be_shot() || has_floor_to_jump_from(sampler, target.panel)));
}

std::string panel_rule(const ScenarioSettings& settings) {
    return fmt::format("A panel answers within {} WU of the middle of its wall, with height counted {} times.",
                       format_number(units_to_world(settings.panel_reach)), settings.reach_height_weight);
}

std::vector<Target> targets_in(const CheckedLevel& checked, double player_height) {
    const Level& level = checked.level;
    std::vector<Target> targets;
    const auto add = [&](std::string name, Index polygon, double height, Use use) {
        targets.push_back({std::move(name), polygon, polygon_centre(level, polygon), height, use});
    };
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Polygon& polygon = level.polygons[i];
        if (polygon.type == PolygonType::exit) {
            add("the exit", i, -world_limit, Use::stand_on);
            targets.back().ends_level = true;
        }
        if (polygon.type == PolygonType::must_be_explored && (level.mission & Level::exploration) != 0)
            add("a place to explore", i, -world_limit, Use::visit);
        if (polygon.type == PolygonType::teleporter && is_index_of(polygon.parameter, level.polygons)) {
            add("a teleporter", i, -world_limit, Use::stand_on);
            add(fmt::format("a player who is teleported from polygon {}", i), polygon.parameter, player_height,
                Use::none);
        }
    }
    for (const PanelLocation& panel : panels_in(level, checked.settings))
        targets.push_back(panel_target(level, panel));
    add_objects(checked, player_height, targets);
    return targets;
}

bool can_use(const HeightSampler& sampler, const Reachability& reach, const Target& target) {
    switch (target.use) {
        case Use::pick_up: return can_pick_up(sampler, reach.is_reached, target.polygon, target.place);
        case Use::press:
            return std::ranges::any_of(polygons_to_press_from(sampler, target.panel),
                                       [&](Index polygon) { return reach.is_reached[polygon]; });
        case Use::stand_on: return reach.is_stood_in[target.polygon];
        case Use::visit: return reach.is_reached[target.polygon];
        default: return true;
    }
}

/// Targets grouped by connected region, or else by polygon. Each group becomes one finding.
class TargetGroups {
public:
    TargetGroups(const Level& level, const std::vector<bool>& is_chosen) : first_in_region_(is_chosen.size()) {
        std::iota(first_in_region_.begin(), first_in_region_.end(), 0);
        for (const std::vector<Index>& region : connected_regions(level, is_chosen)) {
            for (const Index polygon : region) first_in_region_[polygon] = region.front();
        }
    }

    Index key_of(Index polygon) const { return first_in_region_[polygon]; }
    void add(const Target& target) { groups_[key_of(target.polygon)].push_back(&target); }

    void report(const CheckedLevel& checked, FindingKind kind, std::string_view problem, std::string_view remedy,
                Findings& findings) const {
        for (const auto& [key, targets] : groups_) {
            std::vector<std::string> names;
            std::set<Index> polygons;
            for (const Target* target : targets) {
                if (names.size() < max_named) names.push_back(target->name);
                polygons.insert(target->polygon);
            }
            if (targets.size() > names.size())
                names.push_back(counted(count_of(targets) - count_of(names), "other thing"));
            const std::vector<std::string_view> views(names.begin(), names.end());
            findings.push_back(checked.finding(kind, targets.front()->polygon, targets.front()->place,
                                               {polygons.begin(), polygons.end()},
                                               fmt::format("{} {}", problem, list_of_choices(views)), remedy));
        }
    }

private:
    std::vector<Index> first_in_region_;
    std::map<Index, std::vector<const Target*>> groups_;
};

/// The keys of the groups that a pinch is in or beside.
std::set<Index> behind_pinches(const Level& level, const TargetGroups& groups, std::span<const Pinch> pinches) {
    std::set<Index> keys;
    for (const Pinch& pinch : pinches) {
        for (const Index polygon : pinch.polygons) keys.insert(groups.key_of(polygon));
        for (const Edge& edge : level.polygons[pinch.polygon].edges) {
            if (edge.neighbour != none) keys.insert(groups.key_of(edge.neighbour));
        }
    }
    return keys;
}

}  // namespace

void check_panel_heights(const CheckedLevel& checked, Findings& findings) {
    const HeightSampler sampler(checked.level, player_metrics(checked.level, checked.physics, checked.settings));
    for (const PanelLocation& panel : panels_in(checked.level, checked.settings)) {
        const Target target = panel_target(checked.level, panel);
        if (!is_too_high(sampler, target)) continue;
        const HeightSample wall = sampler.at(target.polygon, target.place);
        findings.push_back(checked.finding(
            FindingKind::out_of_reach, target.polygon, target.place, {target.polygon},
            fmt::format("the action key cannot reach {} from any floor: its wall runs from {} to {} WU",
                        target.name, format_number(wall.low), format_number(wall.ceiling)),
            fmt::format("Lower the ceiling there, or put it in a niche at the player's height. {}",
                        panel_rule(checked.settings))));
    }
}

void check_objects(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    const Level& level = checked.level;
    const HeightSampler sloped(level, analysis.metrics);
    const HeightSampler flat(checked.flat, analysis.metrics);
    const std::vector<Target> targets = targets_in(checked, analysis.metrics.height);
    const auto is_buried = [&](const Target& target) {
        return level.polygons[target.polygon].is_sloped() &&
               sloped.at(target.polygon, target.place).headroom() < target.height - units_to_world(1);
    };
    std::vector<bool> has_burial(level.polygons.size());
    for (const Target& target : targets)
        has_burial[target.polygon] = has_burial[target.polygon] || is_buried(target);
    std::vector<bool> is_unvisited = analysis.with_slopes.is_stood_in;
    is_unvisited.flip();

    TargetGroups buried(level, has_burial);
    TargetGroups lost(level, is_unvisited);
    const std::set<Index> pinched_off = behind_pinches(level, lost, analysis.pinches);
    std::set<Index> by_slopes;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        if (is_near_slope(level, {&i, 1})) by_slopes.insert(lost.key_of(i));
    }
    for (const Target& target : targets) {
        if (is_buried(target)) {
            buried.add(target);
        } else if (!can_use(sloped, analysis.with_slopes, target) && !is_too_high(sloped, target)) {
            // Flat maps also have targets that need a blast to reach, so a slope must be involved.
            const Index key = lost.key_of(target.polygon);
            const bool is_suspect =
                (!(target.use == Use::press && target.panel.is_switch()) && by_slopes.contains(key)) ||
                (target.ends_level && !analysis.with_slopes.finds_exit);
            const bool is_reportable = can_use(flat, analysis.when_flat, target) ||
                                       (is_suspect && !analysis.with_slopes.meets_blank_terminal);
            if (is_reportable && !pinched_off.contains(key)) lost.add(target);
        }
    }
    buried.report(checked, FindingKind::buried, "the slope leaves no room between floor and ceiling for",
                  "Move it to where there is headroom, or change the slope.", findings);
    lost.report(
        checked, FindingKind::out_of_reach, "the player has no way to use",
        fmt::format(
            "Add a way there, with steps of at most 0.33 WU and ground that is not too steep to stand on. {}",
            panel_rule(checked.settings)),
        findings);
}

}  // namespace talus::check
