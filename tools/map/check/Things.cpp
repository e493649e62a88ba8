// The checks of objects, panels and exits: whether a slope has swallowed them, and whether the player gets to them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "Core/Text.h"
#include "GameWorld/Things/Population.h"
#include "Survey/Regions.h"
#include "map/check/Subject.h"

namespace talus::check {
namespace {

// In WU.
constexpr double pick_up_reach = 0.75;
/// An item or a panel in less room than this cannot be seen.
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
    /// An item's object, or a panel's edge.
    Index detail = none;
    /// Its being out of reach is news even with no slope near.
    bool ends_level = false;
    /// A shot may work it.
    bool is_switch = false;
};

void add_objects(const Subject& subject, double player_height, std::vector<Thing>& things) {
    const Level& level = subject.level;
    const std::vector<ItemType>& items = subject.settings.play.items;
    for (Index i = 0; i < count_of(level.objects); ++i) {
        const MapObject& object = level.objects[i];
        if (!is_index_of(object.polygon, level.polygons)) continue;
        const Spot spot = spot_of(level, object);
        const auto add = [&](std::string_view what, double height, Use use) {
            things.push_back(
                {fmt::format("{} (object {})", what, i), spot.polygon, to_world(spot.position), height, use, i});
        };
        if (object.kind == ObjectKind::player_start) add("a start", player_height, Use::none);
        if (object.kind == ObjectKind::scenery) add("scenery", least_room, Use::none);
        if (object.kind == ObjectKind::item)
            add("an item", least_room, is_index_of(object.type, items) ? Use::pick_up : Use::none);
        if (object.kind == ObjectKind::monster && is_index_of(object.type, subject.physics.monsters))
            add("a monster", units_to_world(subject.physics.monsters[object.type].height), Use::none);
    }
}

void add_panels(const Subject& subject, Index index, std::vector<Thing>& things) {
    const Polygon& polygon = subject.level.polygons[index];
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        if (polygon.edges[i].side == none) continue;
        const Side& side = subject.level.sides[polygon.edges[i].side];
        if ((side.flags & Side::is_panel) == 0 || !is_index_of(side.panel_type, subject.settings.panels)) continue;
        const PanelClass kind = subject.settings.panels[side.panel_type].panel_class;
        const bool is_switch = kind >= PanelClass::light_switch && kind <= PanelClass::tag_switch;
        const char* name = is_switch ? "a switch" : "a recharger";
        if (kind >= PanelClass::pattern_buffer)
            name = kind == PanelClass::terminal ? "a terminal" : "a pattern buffer";
        things.push_back({.name = fmt::format("{} (line {})", name, polygon.edges[i].line),
                          .polygon = index,
                          .place = to_world(edge_of(polygon.corners, i).point_at(1, 2)),
                          .height = least_room,
                          .use = (side.flags & Side::only_shots_work_it) != 0 ? Use::none : Use::press,
                          .detail = i,
                          .is_switch = is_switch});
    }
}

std::vector<Thing> things_in(const Subject& subject, double player_height) {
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
        add_panels(subject, i, things);
    }
    add_objects(subject, player_height, things);
    return things;
}

/// Tells what the player can use on a level.
class User {
public:
    User(const Level& level, const Settings& settings, const Explorer& explorer, const Reach& reach)
        : level_(level), settings_(settings), soundings_(level, explorer), reach_(reach) {}

    bool is_buried(const Thing& thing) const {
        return soundings_.at(thing.polygon, thing.place).headroom() < thing.height - units_to_world(1);
    }

    bool can_use(const Thing& thing) const {
        switch (thing.use) {
            case Use::pick_up: return can_pick_up(thing);
            case Use::press: return can_press(thing);
            case Use::stand_on: return reach_.is_stood_in[thing.polygon];
            case Use::visit: return reach_.is_reached[thing.polygon];
            default: return true;
        }
    }

private:
    /// Whether `suits(sounding, distance)` holds anywhere within reach of a thing that the player gets to.
    template <typename Suits>
    bool has_place_near(const Thing& thing, double reach, const Suits& suits) const {
        constexpr int rings = 6;
        constexpr int spokes = 16;
        for (const Index polygon :
             polygons_round(level_, thing.polygon, world_to_units(thing.place), world_to_units(reach))) {
            for (int i = 0; i < (rings + 1) * spokes && reach_.is_reached[polygon]; ++i) {
                const int ring = i / spokes;
                const double distance = reach * ring / rings;
                const double turn = 2 * std::numbers::pi * i / spokes;
                const WorldPoint p{thing.place.x + distance * std::cos(turn),
                                   thing.place.y + distance * std::sin(turn)};
                if (!contains(level_.polygons[polygon].corners, world_to_units(p))) continue;
                const Sounding sounding = soundings_.at(polygon, p);
                if (sounding.headroom() >= soundings_.height_in(polygon) && suits(sounding, distance)) return true;
            }
        }
        return false;
    }

    bool can_pick_up(const Thing& item) const {
        // It lies no higher than it is placed, and one in the air may be meant for a leap.
        const Sounding under = soundings_.at(item.polygon, item.place);
        return has_place_near(item, pick_up_reach, [&](const Sounding& here, double) {
            return here.high + soundings_.explorer().height >= under.low;
        });
    }

    /// The action key reaches to the middle of the wall, or of the opening in it.
    bool can_press(const Thing& panel) const {
        const Index behind = level_.polygons[panel.polygon].edges[panel.detail].neighbour;
        const Sounding front = soundings_.at(panel.polygon, panel.place);
        const Sounding back = behind == none ? front : soundings_.at(behind, panel.place);
        const double lintel = std::min(front.ceiling, back.ceiling) - soundings_.explorer().height;
        const double lowest = (std::max(front.low, back.low) + lintel) / 2;
        const double highest = (std::max(front.high, back.high) + lintel) / 2;
        const double reach = units_to_world(settings_.panel_reach);
        return has_place_near(panel, reach, [&](const Sounding& here, double distance) {
            const double up =
                std::max({lowest - here.high, here.low - highest, 0.0}) * settings_.reach_height_weight;
            return std::hypot(distance, up) < reach;
        });
    }

    const Level& level_;
    const Settings& settings_;
    Soundings soundings_;
    const Reach& reach_;
};

/// Things that one cause may account for: those in one region, or else in one polygon.
class Groups {
public:
    Groups(const Level& level, const std::vector<bool>& is_chosen)
        : regions_(regions_of(level, is_chosen)), region_of_(is_chosen.size(), none) {
        for (Index i = 0; i < count_of(regions_); ++i) {
            for (const Index polygon : regions_[i]) region_of_[polygon] = i;
        }
    }

    std::vector<Index> region_round(Index polygon) const {
        return region_of_[polygon] == none ? std::vector{polygon} : regions_[region_of_[polygon]];
    }
    void add(const Thing& thing) { groups_[region_round(thing.polygon).front()].push_back(&thing); }

    void report(const Subject& subject, Kind kind, std::string_view problem, std::string_view remedy,
                Findings& findings) const {
        for (const auto& [key, things] : groups_) {
            std::vector<std::string> names;
            std::vector<Index> polygons;
            for (const Thing* thing : things) {
                if (names.size() < most_named) names.push_back(thing->name);
                if (std::count(polygons.begin(), polygons.end(), thing->polygon) == 0)
                    polygons.push_back(thing->polygon);
            }
            if (things.size() > names.size())
                names.push_back(counted(count_of(things) - count_of(names), "other thing"));
            const std::vector<std::string_view> views(names.begin(), names.end());
            findings.push_back(subject.finding(kind, things.front()->polygon, things.front()->place, polygons,
                                               fmt::format("{} {}", problem, list_of_choices(views)), remedy));
        }
    }

private:
    std::vector<std::vector<Index>> regions_;
    std::vector<Index> region_of_;
    std::map<Index, std::vector<const Thing*>> groups_;
};

bool is_behind_a_pinch(const Level& level, const std::vector<Index>& region, std::span<const Pinch> pinches) {
    const auto is_inside = [&](Index polygon) { return std::binary_search(region.begin(), region.end(), polygon); };
    return std::any_of(pinches.begin(), pinches.end(), [&](const Pinch& pinch) {
        const std::vector<Edge>& edges = level.polygons[pinch.polygon].edges;
        return std::any_of(pinch.polygons.begin(), pinch.polygons.end(), is_inside) ||
               std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) { return is_inside(edge.neighbour); });
    });
}

}  // namespace

void check_things(const Subject& subject, const Exploration& exploration, Findings& findings) {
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
    for (const Thing& thing : things) {
        if (is_buried(thing)) {
            buried.add(thing);
        } else if (!user.can_use(thing)) {
            // Flat maps too have things that only a blast throws the player to, so a slope must have a part in it.
            const std::vector<Index> region = lost.region_round(thing.polygon);
            const bool is_suspect = (!thing.is_switch && subject.is_by_a_slope(region)) ||
                                    (thing.ends_level && !exploration.with_slopes.finds_exit);
            const bool is_news =
                flat_user.can_use(thing) || (is_suspect && !exploration.with_slopes.meets_blank_terminal);
            if (is_news && !is_behind_a_pinch(level, region, exploration.pinches)) lost.add(thing);
        }
    }
    buried.report(subject, Kind::buried, "the slope leaves no room between floor and ceiling for",
                  "Move it to where there is headroom, or change the slope.", findings);
    lost.report(
        subject, Kind::out_of_reach, "the player has no way to use",
        "Add a way there, with steps of at most 0.33 WU and ground that is not too steep to stand on. A panel "
        "answers within 1.5 WU of the middle of its wall, with height counted double.",
        findings);
}

}  // namespace talus::check
