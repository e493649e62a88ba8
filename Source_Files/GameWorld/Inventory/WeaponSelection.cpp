#include "GameWorld/Inventory/WeaponSelection.h"

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Inventory/WeaponTypes.h"
#include "GameWorld/State/PlayerInput.h"

namespace talus {
namespace {

Index weapon_rank(const World& world, Index weapon) {
    const std::vector<Index>& order = world.settings.play.weapon_order;
    const auto found = std::ranges::find(order, weapon);
    return found == order.end() ? none : static_cast<Index>(found - order.begin());
}

void fill_magazine(World& world, const WeaponType& type, int trigger, std::array<int, 2>& rounds) {
    const int capacity = std::max(type.triggers[trigger].rounds_per_magazine, 0);
    rounds[trigger] = has(type, WeaponFlag::is_found_part_full)
                          ? capacity - static_cast<int>(world.random.up_to(capacity / 2))
                          : capacity;
}

}  // namespace

int count_owned(const World& world, Index player, Index weapon) {
    if (!is_index_of(weapon, world.physics.weapons) || weapon >= max_weapon_types) return 0;
    const WeaponType& type = world.physics.weapons[weapon];
    return std::min(count_carried(world, player, type.item), is_paired(type) ? 2 : 1);
}

bool has_ammunition(const World& world, Index player, Index weapon, int trigger) {
    const WeaponType& type = world.physics.weapons[weapon];
    const int magazine = magazine_of(type, trigger);
    return !uses_rounds(type) || world.players[player].arsenal.rounds[weapon][magazine] > 0 ||
           (count_carried(world, player, type.triggers[magazine].ammunition) > 0 &&
            type.triggers[magazine].rounds_per_magazine > 0);
}

bool is_usable(const World& world, Index player, Index weapon) {
    const int owned = count_owned(world, player, weapon);
    if (owned == 0) return false;
    const WeaponType& type = world.physics.weapons[weapon];
    if (is_barred(world, type.item)) return false;
    return has_ammunition(world, player, weapon, 0) ||
           ((owned > 1 || has_second_trigger(type)) && has_ammunition(world, player, weapon, 1));
}

bool load_magazine(World& world, Index player, Index weapon, int trigger) {
    const WeaponType& type = world.physics.weapons[weapon];
    const int magazine = magazine_of(type, trigger);
    if (!spend_item(world, player, type.triggers[magazine].ammunition)) return false;
    fill_magazine(world, type, magazine, world.players[player].arsenal.rounds[weapon]);
    return true;
}

void select_next_weapon(World& world, Index player, int way) {
    const std::vector<Index>& order = world.settings.play.weapon_order;
    Index& wanted = world.players[player].arsenal.wanted;
    const Index from = std::max(weapon_rank(world, wanted), 0);
    for (Index step = 1; step <= count_of(order); ++step) {
        const Index weapon = order[(from + way * step + count_of(order)) % count_of(order)];
        if (!is_usable(world, player, weapon)) continue;
        wanted = weapon;
        break;
    }
}

void select_fallback_weapon(World& world, Index player) {
    const std::vector<Index>& order = world.settings.play.weapon_order;
    Index& wanted = world.players[player].arsenal.wanted;
    const auto works = [&](Index weapon) { return is_usable(world, player, weapon); };
    const Index rank = weapon_rank(world, wanted);
    const auto above = rank == none ? order.end() : std::find_if(order.begin() + rank + 1, order.end(), works);
    const auto highest = std::find_if(order.rbegin(), order.rend(), works);
    wanted = above != order.end() ? *above : highest != order.rend() ? *highest : none;
}

void on_item_received(World& world, Index player, Index item) {
    PlayerWeapons& arsenal = world.players[player].arsenal;
    for (Index weapon = 0; weapon < std::min(count_of(world.physics.weapons), max_weapon_types); ++weapon) {
        const WeaponType& type = world.physics.weapons[weapon];
        if (type.item != item) continue;
        const int count = count_carried(world, player, item);
        if (count == 1) fill_magazine(world, type, 0, arsenal.rounds[weapon]);
        if (is_paired(type) ? count == 2 : count == 1 && has_second_trigger(type) && magazine_of(type, 1) == 1)
            fill_magazine(world, type, 1, arsenal.rounds[weapon]);

        const bool is_firing = PlayerInput{arsenal.held}.holds(ActionFlag::fire);
        if (!is_firing && weapon_rank(world, weapon) > weapon_rank(world, arsenal.wanted) &&
            is_usable(world, player, weapon))
            arsenal.wanted = weapon;
        if (weapon == arsenal.current && is_paired(type) && count == 2 &&
            arsenal.triggers[1].phase == WeaponPhase::away)
            arsenal.triggers[1].enter(WeaponPhase::raising, phase_duration(world, type, 1, WeaponPhase::raising));
    }
}

}  // namespace talus
