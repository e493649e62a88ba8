#include "GameWorld/Combat/Damage.h"

#include <utility>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

constexpr Fine max_monster_kick = to_fine(150);

bool is_among(std::uint32_t damage_types, int type) {
    return type < 32 && (damage_types >> type & 1) != 0;
}

MonsterAction death_action(const World& world, const MonsterType& type, int damage) {
    const std::vector<DamageKick>& kicks = world.settings.play.kicks;
    const DamageKick::Death usual = is_index_of(damage, kicks) ? kicks[damage].death : DamageKick::Death::soft;
    if (usual == DamageKick::Death::burning && has(type, MonsterFlag::can_burn)) return MonsterAction::burning;
    const bool is_violent = usual == DamageKick::Death::hard ||
                            (is_among(type.weaknesses, damage) && !has(type, MonsterFlag::dies_softly_of_weakness));
    const bool explodes =
        (is_violent && !has(type, MonsterFlag::has_delayed_hard_death)) || type.sequences.dying_soft == none;
    return explodes && type.sequences.dying_hard != none ? MonsterAction::dying_hard : MonsterAction::dying_soft;
}

void count_death(World& world, const MonsterType& type, Actor killer) {
    if (!is_civilian(type)) return;
    if (killer.is_player()) ++world.population.civilian_kills;
    if (world.level.is_marathon_1) ++world.population.dead_civilians;
}

void retaliate(World& world, Index monster, Actor aggressor) {
    const Monster& victim = world.monsters[monster];
    if (monster_type_of(world, aggressor) == none || aggressor == Actor::monster(monster)) return;
    if (attitude_to(world, victim, aggressor) != Attitude::friendly) {
        consider_target(world, monster, aggressor);
        return;
    }
    if (aggressor.is_player()) play_monster_sound(world, victim, type_of(world, victim).sounds.friendly_fire);
    if (aggressor.is_monster())
        play_monster_sound(world, world.monsters[aggressor.index],
                           type_of(world, world.monsters[aggressor.index]).sounds.apology);
}

void knock_back(const World& world, Index monster, const DamageInfo& hit, Monster& victim) {
    const FineVector3 push =
        knockback_of(world, hit, cylinder_of(world, Actor::monster(monster)), victim.is_dying());
    if (push.across != FinePoint{}) {
        const Fine speed = std::min(length_of(victim.knockback) + length_of(push.across), max_monster_kick);
        victim.facing = angle_of(FinePoint{} - push.across);
        victim.knockback = scaled(push.across, speed, length_of(push.across));
    }
    if (push.up <= 0) return;
    victim.fall = std::min(victim.fall + push.up, max_monster_kick);
    victim.is_grounded = false;
}

/// Drops the item one radius away if no step intervenes, and otherwise where the monster died.
void drop_carried_item(World& world, const Monster& monster) {
    const MonsterType& type = type_of(world, monster);
    const FinePoint place = monster.spot.position +
                            from_polar(static_cast<Angle>(world.random.up_to(full_turn - 1)), to_fine(type.radius));
    const WalkResult walk =
        try_walk(world.level, {.height = 1, .max_ledge_delta = 0, .deepest_drop = 0, .is_airborne = true},
                 monster.spot, place);
    const Spot spot = walk.blocker == WalkBlocker::nothing ? Spot{walk.polygon, place} : monster.spot;
    const PolygonType ground = world.level.polygons[spot.polygon].type;
    if (ground != PolygonType::item_impassable && ground != PolygonType::monster_impassable)
        drop_item(world, type.dropped_item, spot, monster.facing);
}

void leave_corpse(World& world, Index monster) {
    const Monster& dead = world.monsters[monster];
    const MonsterType& type = type_of(world, dead);
    const ShapeId shape =
        dead.action == MonsterAction::burning
            ? burnt_corpse
            : shape_of(type.collection_code, dead.action == MonsterAction::dying_hard ? type.sequences.dead_hard
                                                                                      : type.sequences.dead_soft);
    const Spot spot = spot_on_floor(world.level, dead.spot.polygon, dead.spot.position);
    if (shape.exists())
        add_corpse(world, {make_object(world, dead.type, shape, spot, dead.facing), scale_of(type)});
    if (dead.action == MonsterAction::dying_soft) drop_carried_item(world, dead);
    remove_monster(world, monster);
}

}  // namespace

void damage_monster(World& world, Index monster, const DamageInfo& hit) {
    Monster& victim = world.monsters[monster];
    if (!victim.is_alive() || is_among(type_of(world, victim).immunities, hit.type)) return;
    const MonsterType& type = type_of(world, victim);
    const bool was_asleep = !victim.is_awake;
    wake(world, monster);
    DamageInfo dealt = hit;
    if (is_among(type.weaknesses, hit.type)) dealt.amount *= 2;
    victim.health -= dealt.amount;
    if (world.hooks != nullptr) world.hooks->actor_damaged(world, Actor::monster(monster), dealt);
    if (!victim.is_alive()) return;  // The hook killed it.

    if (victim.health <= 0) {
        count_death(world, type, hit.aggressor);
        if (hit.type == damage_type::crushing && has(type, MonsterFlag::screams_when_crushed))
            play_monster_sound(world, victim, type.sounds.burning);
        start_dying(world, monster, death_action(world, type, hit.type));
        if (world.hooks != nullptr) world.hooks->actor_killed(world, Actor::monster(monster), dealt);
    } else {
        victim.is_berserk =
            victim.is_berserk || (has(type, MonsterFlag::goes_berserk) && victim.health < type.health / 4);
        retaliate(world, monster, hit.aggressor);
        if (was_asleep && victim.lock == TargetLock::locked) alert_neighbours(world, monster);
        if (!set_action(world, victim, MonsterAction::flinching)) return;
    }
    knock_back(world, monster, dealt, victim);
}

void start_dying(World& world, Index monster, MonsterAction death) {
    assert(death >= MonsterAction::dying_hard);
    Monster& dying = world.monsters[monster];
    const MonsterType& type = type_of(world, dying);
    // A monster with no sequence for this death becomes invisible.
    if (!set_action(world, dying, death)) dying.animation = {};
    dying.action = death;
    dying.health = std::min(dying.health, 0);
    dying.route.clear();
    unlock(dying);
    if (death == MonsterAction::burning) play_monster_sound(world, dying, type.sounds.burning);
    if (death == MonsterAction::dying_hard && has(type, MonsterFlag::has_nuclear_death))
        world.events.push_back({EventKind::screen_flash, none, dying.spot});
}

void advance_dying(World& world, Index monster, const AnimationStep& step) {
    Monster& dying = world.monsters[monster];
    const MonsterType& type = type_of(world, dying);
    if (has(type, MonsterFlag::has_delayed_hard_death) && dying.action == MonsterAction::dying_soft) {
        add_effect(world, type.contrail_effect, dying.spot, dying.facing);
        if (dying.is_grounded && dying.knockback == FinePoint{})
            start_dying(world, monster, MonsterAction::dying_hard);
        return;
    }
    // A key frame of 0 means "explode at once" in a hard death, and "never" in a soft one.
    const bool is_at_once = key_frame_of(sequence_of(world, dying.animation.sequence)) == 0;
    const bool explodes = is_at_once ? dying.action == MonsterAction::dying_hard : step.is_key_frame;
    if (explodes && type.blast_radius > 0 && !std::exchange(dying.has_exploded, true))
        blast(world, type.blast_damage, Actor::monster(monster),
              cylinder_of(world, Actor::monster(monster)).middle(), type.blast_radius);
    if (step.is_end) leave_corpse(world, monster);
}

void remove_monster(World& world, Index monster) {
    world.monsters[monster] = {};
    world.population.needs_recount = true;
    for (Monster& other : world.monsters) {
        if (other.target == Actor::monster(monster)) unlock(other);
    }
}

}  // namespace talus
