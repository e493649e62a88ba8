#include "bot/FireModes.h"

#include <algorithm>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Inventory/WeaponSelection.h"
#include "GameWorld/Player/PlayerPhysics.h"

namespace talus::bot {
namespace {

/// A foe with this much health is worth a rocket.
constexpr int tough = 300;

int liking_for(const World& world, const FireMode& arm, const MonsterType& foe, double distance) {
    if (arm.liking == 0 || !can_fire(world, arm) || distance < arm.nearest) return 0;
    const ProjectileType& shot = projectile_of(world, arm);
    const std::uint32_t damage = shot.damage.type == none ? 0 : 1U << shot.damage.type;
    if ((foe.immunities & damage) != 0) return 0;
    // A bullet still flies on beyond the distance at which it is much use.
    if (distance > arm.farthest)
        return has(shot, ProjectileFlag::draws_blood) && distance < 2 * arm.farthest ? 1 : 0;

    const bool is_heavy = shot.blast_radius > units_per_world && foe.health >= tough;
    const int aptness = (is_heavy ? 14 : 0) + ((foe.weaknesses & damage) != 0 ? 7 : 0);
    // Changing weapon takes a second or more, so the one in hand is favoured.
    return 2 * arm.liking + aptness + (arm.weapon == world.players[0].arsenal.wanted ? 3 : 0);
}

}  // namespace

bool can_fire(const World& world, const FireMode& arm) {
    return is_usable(world, 0, arm.weapon) &&
           (world.physics.weapons[arm.weapon].weapon_class == WeaponClass::two_handed ||
            has_ammunition(world, 0, arm.weapon, arm.trigger)) &&
           (!immersion_of(world, world.players[0]).eye || projectile_of(world, arm).type_in_media == none) &&
           (!immersion_of(world, world.players[0]).eye ||
            has(world.physics.weapons[arm.weapon], WeaponFlag::fires_under_liquid));
}

const ProjectileType& projectile_of(const World& world, const FireMode& arm) {
    return world.physics.projectiles.at(world.physics.weapons.at(arm.weapon).triggers[arm.trigger].projectile);
}

const FireMode* best_arm(const World& world, const MonsterType& foe, Fine distance) {
    const FireMode* best = nullptr;
    int most = 0;
    for (const FireMode& arm : all_arms) {
        const int liking = liking_for(world, arm, foe, fine_to_world(distance));
        if (liking > most) best = &arm;
        most = std::max(most, liking);
    }
    return best;
}

bool take_up(const World& world, Index weapon, PlayerInput& input) {
    const PlayerWeapons& arsenal = world.players[0].arsenal;
    if (arsenal.wanted != weapon && !PlayerInput{arsenal.held}.holds(ActionFlag::next_weapon))
        input.hold(ActionFlag::next_weapon);
    return arsenal.wanted == weapon && arsenal.current == weapon;
}

}  // namespace talus::bot
