#include "GameWorld/Monsters/Spawning.h"

#include <limits>
#include <utility>

#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

using enum MonsterFlag;

/// Real physics files fill their unused records with zeros.
bool is_valid_type(const World& world, Index type) {
    return type > 0 && type < count_of(world.physics.monsters) && world.physics.monsters[type].height > 0;
}

bool one_in(int count, Random& random) {
    return count > 0 && random.up_to(count - 1) == 0;
}

Index promote_or_demote(World& world, Index type) {
    constexpr std::array demotions{2, 4, 0, 0, 0};
    constexpr std::array promotions{0, 0, 0, 2, 1};
    const MonsterType& definition = world.physics.monsters[type];
    if (has(definition, is_major) && one_in(demotions[world.difficulty], world.random) &&
        is_valid_type(world, type - 1))
        return type - 1;
    if (has(definition, is_minor) && one_in(promotions[world.difficulty], world.random) &&
        is_valid_type(world, type + 1))
        return type + 1;
    return type;
}

/// The goal polygon in the same zone that is the fewest polygons away.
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
    Pool<Monster>& monsters = world.monsters;
    const auto index = static_cast<Index>(std::ranges::find(monsters, none, &Monster::type) - monsters.begin());
    if (!is_valid_type(world, type) || index >= world.settings.play.limits.monsters) return none;
    if (index == count_of(monsters)) monsters.add({});
    // Projectiles may still refer to the slot's previous monster.
    for (Projectile& projectile : world.projectiles) {
        for (Actor* const actor : {&projectile.owner, &projectile.target, &projectile.victim}) {
            if (*actor == Actor::monster(index)) *actor = {};
        }
    }
    const MonsterType& definition = world.physics.monsters[type];
    Monster& monster = monsters[index];
    monster = {
        make_object(world, type, shape_of(definition.collection_code, definition.sequences.standing), spot, facing),
        type, has(definition, is_alien) ? definition.health * (2 + world.difficulty) / 4 : definition.health};
    monster.wanted_height = spot.z;
    return index;
}

Index place_monster(World& world, const MapObject& object, const Spot& spot) {
    constexpr std::array omissions{4, 8, 0, 0, 0};
    if (!is_valid_type(world, object.type)) return none;
    const MonsterType& definition = world.physics.monsters[object.type];
    if (has(definition, is_alien) && !has(definition, cannot_be_omitted) &&
        one_in(omissions[world.difficulty], world.random))
        return none;
    const Index index = add_monster(world, promote_or_demote(world, object.type), spot, object.facing);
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
    if (is_civilian(definition) && world.level.is_marathon_1) ++world.population.civilians;
    return index;
}

void wake(World& world, Index monster) {
    Monster& woken = world.monsters[monster];
    const MonsterType& type = type_of(world, woken);
    const bool would_drown = woken.is_hidden && !has(type, teleports_under_media) &&
                             is_submerged(world, woken.spot.raised_by(to_fine(type.height)));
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
    const Monster& hunter = world.monsters[monster];
    std::pair<Fine, Index> nearest{std::numeric_limits<Fine>::max(), none};
    for (Index i = 0; i < count_of(world.players); ++i) {
        if (attitude_to(world, hunter, Actor::player(i)) == Attitude::hostile)
            nearest = std::min(nearest, {length_of(world.players[i].position - hunter.spot.position), i});
    }
    if (nearest.second != none) lock_on(world, monster, Actor::player(nearest.second));
}

}  // namespace talus
