#include "GameWorld/Monsters/Spawning.h"

#include <algorithm>
#include <limits>
#include <utility>
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

using enum MonsterFlag;

/// Real physics files fill their unused records with zeros.
bool is_a_type(const World& world, Index type) {
    return type > 0 && type < count_of(world.physics.monsters) && world.physics.monsters[type].height > 0;
}

bool one_in(int count, Random& random) {
    return count > 0 && random.up_to(count - 1) == 0;
}

Index with_rank(World& world, Index type) {
    constexpr std::array demotions{2, 4, 0, 0, 0};
    constexpr std::array promotions{0, 0, 0, 2, 1};
    const MonsterType& rules = world.physics.monsters[type];
    if (has(rules, is_major) && one_in(demotions[world.difficulty], world.random) && is_a_type(world, type - 1))
        return type - 1;
    if (has(rules, is_minor) && one_in(promotions[world.difficulty], world.random) && is_a_type(world, type + 1))
        return type + 1;
    return type;
}

/// The goal polygon that is fewest polygons away within the zone.
Index nearest_goal(const Level& level, Index start) {
    std::vector<bool> is_reached(level.polygons.size());
    std::vector<Index> queue{start};
    for (Index next = 0; next < count_of(queue); ++next) {
        const Polygon& polygon = level.polygons[queue[next]];
        if (polygon.type == PolygonType::goal) return queue[next];
        for (const Edge& edge : polygon.edges) {
            if (edge.neighbour == none || is_reached[edge.neighbour] ||
                level.polygons[edge.neighbour].type == PolygonType::zone_border)
                continue;
            is_reached[edge.neighbour] = true;
            queue.push_back(edge.neighbour);
        }
    }
    return none;
}

}  // namespace

Index add_monster(World& world, Index type, const Spot& spot, Angle facing) {
    std::vector<Monster>& monsters = world.monsters;
    const auto index = static_cast<Index>(
        std::find_if(monsters.begin(), monsters.end(), [](const Monster& m) { return !m.exists(); }) -
        monsters.begin());
    if (!is_a_type(world, type) || index >= world.settings.play.limits.monsters) return none;
    if (index == count_of(monsters)) monsters.emplace_back();
    // Shots may outlive the one that had this place before.
    for (Projectile& projectile : world.projectiles) {
        for (Actor* const actor : {&projectile.owner, &projectile.target, &projectile.victim}) {
            if (*actor == Actor::monster(index)) *actor = {};
        }
    }
    const MonsterType& rules = world.physics.monsters[type];
    Monster& monster = monsters[index];
    monster = {make_object(world, type, shape_of(rules.collection_code, rules.sequences.standing), spot, facing),
               type, has(rules, is_alien) ? rules.health * (2 + world.difficulty) / 4 : rules.health};
    monster.wanted_height = spot.z;
    return index;
}

Index place_monster(World& world, const MapObject& object, const Spot& spot) {
    constexpr std::array omissions{4, 8, 0, 0, 0};
    if (!is_a_type(world, object.type)) return none;
    const MonsterType& rules = world.physics.monsters[object.type];
    if (has(rules, is_alien) && !has(rules, cannot_be_omitted) && one_in(omissions[world.difficulty], world.random))
        return none;
    const Index index = add_monster(world, with_rank(world, object.type), spot, object.facing);
    if (index == none) return none;

    Monster& monster = world.monsters[index];
    const auto is = [&](std::uint16_t flag) { return (object.flags & flag) != 0; };
    monster.placed_type = object.type;
    monster.is_hidden = is(MapObject::hidden);
    monster.is_blind = is(MapObject::blind);
    monster.is_deaf = is(MapObject::deaf);
    monster.teleports_out_when_done = is(MapObject::teleports_out);
    monster.bias = static_cast<ActivationBias>(
        std::min(object.flags >> MapObject::bias_shift, static_cast<int>(ActivationBias::wander)));
    if (monster.bias == ActivationBias::goal) monster.goal = nearest_goal(world.level, spot.polygon);
    if (is_civilian(rules) && world.level.is_marathon_1) ++world.population.civilians;
    return index;
}

void wake(World& world, Index monster) {
    Monster& woken = world.monsters[monster];
    const MonsterType& type = type_of(world, woken);
    const bool would_drown = woken.is_hidden && !has(type, teleports_under_liquid) &&
                             is_under_media(world.level.polygons[woken.spot.polygon], world.medias,
                                            {woken.spot.position, woken.spot.z + to_fine(type.height)});
    if (woken.is_awake || would_drown) return;

    woken.is_awake = true;
    woken.has_been_awake = true;
    woken.is_blind = false;
    woken.is_deaf = false;
    woken.needs_path = true;
    woken.ticks_since_attack = has(type, attacks_at_once) ? std::numeric_limits<std::int16_t>::max() : 0;
    if (has(type, has_activation_sound)) play_monster_sound(world, woken, type.sounds.waking);
    if (std::exchange(woken.is_hidden, false) && set_action(world, woken, MonsterAction::teleporting_in))
        world.events.push_back({EventKind::teleported_in, none, woken.spot});
    enter_as_monster(world, woken.spot.polygon);
}

void hunt_nearest_player(World& world, Index monster) {
    wake(world, monster);
    std::pair<Fine, Index> nearest{std::numeric_limits<Fine>::max(), none};
    for (Index i = 0; i < count_of(world.players); ++i) {
        if (attitude_to(world, world.monsters[monster], Actor::player(i)) == Attitude::hostile)
            nearest = std::min(nearest,
                               {length_of(world.players[i].position - world.monsters[monster].spot.position), i});
    }
    if (nearest.second != none) lock_on(world, monster, Actor::player(nearest.second));
}

}  // namespace talus
