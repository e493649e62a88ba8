#include "bot/FireModes.h"

#include <algorithm>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Inventory/WeaponSelection.h"
#include "GameWorld/Player/PlayerPhysics.h"

namespace talus::bot {
namespace {

/// An enemy with this much health is worth a rocket.
constexpr int rocket_worthy_health = 300;

int priority_of(const World& world, const FireMode& mode, const MonsterType& enemy, double distance) {
    if (mode.priority == 0 || !can_fire(world, mode) || distance < mode.nearest) return 0;
    const ProjectileType& shot = projectile_of(world, mode);
    const std::uint32_t damage = shot.damage.type == none ? 0 : 1U << shot.damage.type;
    if ((enemy.immunities & damage) != 0) return 0;
    // Beyond its useful range a bullet weapon is still a last resort.
    if (distance > mode.farthest)
        return has(shot, ProjectileFlag::draws_blood) && distance < 2 * mode.farthest ? 1 : 0;

    const bool is_heavy = shot.blast_radius > units_per_world && enemy.health >= rocket_worthy_health;
    const int bonus = (is_heavy ? 14 : 0) + ((enemy.weaknesses & damage) != 0 ? 7 : 0);
    // Changing weapon takes a second or more, so the selected one gets a bonus.
    return 2 * mode.priority + bonus + (mode.weapon == world.players[0].arsenal.wanted ? 3 : 0);
}

}  // namespace

bool can_fire(const World& world, const FireMode& mode) {
    return is_usable(world, 0, mode.weapon) &&
           (world.physics.weapons[mode.weapon].weapon_class == WeaponClass::two_handed ||
            has_ammunition(world, 0, mode.weapon, mode.trigger)) &&
           (!immersion_of(world, world.players[0]).eye || projectile_of(world, mode).type_in_media == none) &&
           (!immersion_of(world, world.players[0]).eye ||
            has(world.physics.weapons[mode.weapon], WeaponFlag::fires_under_media));
}

const ProjectileType& projectile_of(const World& world, const FireMode& mode) {
    return world.physics.projectiles.at(world.physics.weapons.at(mode.weapon).triggers[mode.trigger].projectile);
}

const FireMode* best_fire_mode(const World& world, const MonsterType& enemy, Fine distance) {
    const FireMode* best = nullptr;
    int most = 0;
    for (const FireMode& mode : fire_modes) {
        const int priority = priority_of(world, mode, enemy, fine_to_world(distance));
        if (priority > most) best = &mode;
        most = std::max(most, priority);
    }
    return best;
}

bool switch_to_weapon(const World& world, Index weapon, PlayerInput& input) {
    const PlayerWeapons& arsenal = world.players[0].arsenal;
    if (arsenal.wanted != weapon && !PlayerInput{arsenal.held}.holds(ActionFlag::next_weapon))
        input.hold(ActionFlag::next_weapon);
    return arsenal.wanted == weapon && arsenal.current == weapon;
}

}  // namespace talus::bot
