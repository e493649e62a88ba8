// The checks of objects, panels and exits: whether a slope has swallowed them, and whether the player gets to them.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "Core/Text.h"
#include "GameWorld/Placement.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Reachability/UseRange.h"
#include "map/check/LevelCheck.h"

namespace talus::check {
namespace {

/// In WU. An item or a panel in less room than this cannot be seen.
constexpr double least_room = 1.0 / 16;

constexpr int most_named = 4;

enum class Use : std::uint8_t { none, pick_up, press, stand_on, visit };

struct Thing {
    std::string name;
    Index polygon = none;
    WorldPoint place;
    /// The headroom that it needs.
    double height = 0;
    Use use = Use::none;
    PanelSite panel;
    /// Its being out of reach is news even with no slope near.
    bool ends_level = false;

    /// A shot may work it.
    bool is_switch() const { return use == Use::press && panel.is_switch(); }
};

void add_objects(const CheckedLevel& subject, double player_height, std::vector<Thing>& things) {
    const Level& level = subject.level;
    const std::vector<ItemType>& items = subject.settings.play.items;
    for (Index i = 0; i < count_of(level.objects); ++i) {
        const MapObject& object = level.objects[i];
        if (!is_index_of(object.polygon, level.polygons)) continue;
        const Spot spot = spot_of(level, object);
        const auto add = [&](std::string_view what, double height, Use use) {
            things.push_back(
                {fmt::format("{} (object {})", what, i), spot.polygon, to_world(spot.position), height, use});
        };
        if (object.kind == ObjectKind::player_start) add("a start", player_height, Use::none);
        if (object.kind == ObjectKind::scenery) add("scenery", least_room, Use::none);
        if (object.kind == ObjectKind::item)
            add("an item", least_room, is_index_of(object.type, items) ? Use::pick_up : Use::none);
        if (object.kind == ObjectKind::monster && is_index_of(object.type, subject.physics.monsters))
            add("a monster", units_to_world(subject.physics.monsters[object.type].height), Use::none);
    }
}

Thing thing_for(const Level& level, const PanelSite& panel) {
    const Polygon& polygon = level.polygons[panel.polygon];
    const ControlPanelClass kind = panel.type->panel_class;
    const char* name = panel.is_switch() ? "a switch" : "a recharger";
    if (kind >= ControlPanelClass::pattern_buffer)
        name = kind == ControlPanelClass::terminal ? "a terminal" : "a pattern buffer";
    return {.name = fmt::format("{} (line {})", name, polygon.edges[panel.edge].line),
            .polygon = panel.polygon,
            .place = to_world(edge_of(polygon.corners, panel.edge).point_at(1, 2)),
            .height = least_room,
            .use = (panel.side->flags & Side::only_projectiles_toggle) != 0 ? Use::none : Use::press,
            .panel = panel};
}

/// Whether a panel that is meant for the action key is too high for it, wherever the player stands.
bool is_too_high(const HeightSampler& sampler, const ScenarioSettings& settings, const Thing& thing) {
    if (thing.use != Use::press) return false;
    const bool is_plain_wall = sampler.level().polygons[thing.polygon].edges[thing.panel.edge].neighbour == none &&
                               sampler.at(thing.polygon, thing.place).headroom() >= sampler.explorer().height;
    // In a niche or on the face of a ledge, a switch is there to be shot, and another panel may be a secret to leap
    // for.
    return polygons_to_press_from(sampler, settings, thing.panel).empty() &&
           (is_plain_wall || !(thing.panel.can_be_shot() || has_floor_to_leap_from(sampler, thing.panel)));
}

std::string panel_rule(const ScenarioSettings& settings) {
    return fmt::format("A panel answers within {} WU of the middle of its wall, with height counted {} times.",
                       figure(units_to_world(settings.panel_reach)), settings.reach_height_weight);
}

std::vector<Thing> things_in(const CheckedLevel& subject, double player_height) {
    const Level& level = subject.level;
    std::vector<Thing> things;
    const auto add = [&](std::string name, Index polygon, double height, Use use) {
        things.push_back(
            {std::move(name), polygon, to_world(centre_of(level.polygons[polygon].corners)), height, use});
    };
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Polygon& polygon = level.polygons[i];
        if (polygon.type == PolygonType::exit) {
            add("the exit", i, -world_limit, Use::stand_on);
            things.back().ends_level = true;
        }
        if (polygon.type == PolygonType::must_be_explored && (level.mission & Level::exploration) != 0)
            add("a place to explore", i, -world_limit, Use::visit);
        if (polygon.type == PolygonType::teleporter && is_index_of(polygon.parameter, level.polygons)) {
            add("a teleporter", i, -world_limit, Use::stand_on);
            add(fmt::format("a player who is teleported from polygon {}", i), polygon.parameter, player_height,
                Use::none);
        }
    }
    for (const PanelSite& panel : panels_in(level, subject.settings)) things.push_back(thing_for(level, panel));
    add_objects(subject, player_height, things);
    return things;
}

/// Tells what the player can use on a level.
class User {
public:
    User(const Level& level, const ScenarioSettings& settings, const PlayerMetrics& explorer,
         const Reachability& reach)
        : settings_(settings), sampler_(level, explorer), reach_(reach) {}

    bool is_buried(const Thing& thing) const {
        return sampler_.at(thing.polygon, thing.place).headroom() < thing.height - units_to_world(1);
    }

    bool is_too_high(const Thing& thing) const { return check::is_too_high(sampler_, settings_, thing); }

    bool can_use(const Thing& thing) const {
        switch (thing.use) {
            case Use::pick_up: return can_pick_up(sampler_, reach_.is_reached, thing.polygon, thing.place);
            case Use::press:
                return std::ranges::any_of(polygons_to_press_from(sampler_, settings_, thing.panel),
                                           [&](Index polygon) { return reach_.is_reached[polygon]; });
            case Use::stand_on: return reach_.is_stood_in[thing.polygon];
            case Use::visit: return reach_.is_reached[thing.polygon];
            default: return true;
        }
    }

private:
    const ScenarioSettings& settings_;
    HeightSampler sampler_;
    const Reachability& reach_;
};

/// Things that one cause may account for: those in one region, or else in one polygon.
class Groups {
public:
    Groups(const Level& level, const std::vector<bool>& is_chosen) : first_in_region_(is_chosen.size()) {
        std::iota(first_in_region_.begin(), first_in_region_.end(), 0);
        for (const std::vector<Index>& region : connected_regions(level, is_chosen)) {
            for (const Index polygon : region) first_in_region_[polygon] = region.front();
        }
    }

    Index key_of(Index polygon) const { return first_in_region_[polygon]; }
    void add(const Thing& thing) { groups_[key_of(thing.polygon)].push_back(&thing); }

    void report(const CheckedLevel& subject, FindingKind kind, std::string_view problem, std::string_view remedy,
                Findings& findings) const {
        for (const auto& [key, things] : groups_) {
            std::vector<std::string> names;
            std::set<Index> polygons;
            for (const Thing* thing : things) {
                if (names.size() < most_named) names.push_back(thing->name);
                polygons.insert(thing->polygon);
            }
            if (things.size() > names.size())
                names.push_back(counted(count_of(things) - count_of(names), "other thing"));
            const std::vector<std::string_view> views(names.begin(), names.end());
            findings.push_back(subject.finding(kind, things.front()->polygon, things.front()->place,
                                               {polygons.begin(), polygons.end()},
                                               fmt::format("{} {}", problem, list_of_choices(views)), remedy));
        }
    }

private:
    std::vector<Index> first_in_region_;
    std::map<Index, std::vector<const Thing*>> groups_;
};

/// The keys of the groups that a pinch is in or beside.
std::set<Index> behind_pinches(const Level& level, const Groups& groups, std::span<const Pinch> pinches) {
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

void check_panel_heights(const CheckedLevel& subject, Findings& findings) {
    const HeightSampler sampler(subject.level, player_metrics(subject.level, subject.physics, subject.settings));
    for (const PanelSite& panel : panels_in(subject.level, subject.settings)) {
        const Thing thing = thing_for(subject.level, panel);
        if (!is_too_high(sampler, subject.settings, thing)) continue;
        const HeightSample wall = sampler.at(thing.polygon, thing.place);
        findings.push_back(subject.finding(
            FindingKind::out_of_reach, thing.polygon, thing.place, {thing.polygon},
            fmt::format("the action key cannot reach {} from any floor: its wall runs from {} to {} WU", thing.name,
                        figure(wall.low), figure(wall.ceiling)),
            fmt::format("Lower the ceiling there, or put it in a niche at the player's height. {}",
                        panel_rule(subject.settings))));
    }
}

void check_things(const CheckedLevel& subject, const Exploration& exploration, Findings& findings) {
    const Level& level = subject.level;
    const User user(level, subject.settings, exploration.explorer, exploration.with_slopes);
    const User flat_user(subject.flat, subject.settings, exploration.explorer, exploration.without);
    const std::vector<Thing> things = things_in(subject, exploration.explorer.height);
    const auto is_buried = [&](const Thing& thing) {
        return level.polygons[thing.polygon].is_sloped() && user.is_buried(thing);
    };
    std::vector<bool> has_burial(level.polygons.size());
    for (const Thing& thing : things) has_burial[thing.polygon] = has_burial[thing.polygon] || is_buried(thing);
    std::vector<bool> is_unvisited = exploration.with_slopes.is_stood_in;
    is_unvisited.flip();

    Groups buried(level, has_burial);
    Groups lost(level, is_unvisited);
    const std::set<Index> pinched_off = behind_pinches(level, lost, exploration.pinches);
    std::set<Index> by_slopes;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        if (is_near_slope(level, {&i, 1})) by_slopes.insert(lost.key_of(i));
    }
    for (const Thing& thing : things) {
        if (is_buried(thing)) {
            buried.add(thing);
        } else if (!user.can_use(thing) && !user.is_too_high(thing)) {
            // Flat maps too have things that only a blast throws the player to, so a slope must have a part in it.
            const Index key = lost.key_of(thing.polygon);
            const bool is_suspect = (!thing.is_switch() && by_slopes.contains(key)) ||
                                    (thing.ends_level && !exploration.with_slopes.finds_exit);
            const bool is_news =
                flat_user.can_use(thing) || (is_suspect && !exploration.with_slopes.meets_blank_terminal);
            if (is_news && !pinched_off.contains(key)) lost.add(thing);
        }
    }
    buried.report(subject, FindingKind::buried, "the slope leaves no room between floor and ceiling for",
                  "Move it to where there is headroom, or change the slope.", findings);
    lost.report(
        subject, FindingKind::out_of_reach, "the player has no way to use",
        fmt::format(
            "Add a way there, with steps of at most 0.33 WU and ground that is not too steep to stand on. {}",
            panel_rule(subject.settings)),
        findings);
}

}  // namespace talus::check
