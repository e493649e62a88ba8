#include "Files/Physics/StandardPhysics.h"

#include <algorithm>
#include <utility>

#include "Files/Physics/PhysicsTable.h"

namespace talus {
namespace {

template <typename Record>
void add_the_rest(std::vector<Record>& records, const std::vector<Record>& standard) {
    if (records.size() < standard.size())
        records.insert(records.end(), standard.begin() + count_of(records), standard.end());
}

}  // namespace

const PhysicsTable& standard_physics_table() {
    static const PhysicsTable table = parse_physics_table("Standard.physics",
#include "Standard.physics.inc"
    );
    return table;
}

Physics standard_physics() {
    return standard_physics_table().physics;
}

const std::vector<std::string>& standard_monster_names() {
    return standard_physics_table().monster_names;
}

Physics fill_from_standard_physics(Physics leading) {
    return fill_from_standard_physics(std::move(leading), standard_physics_table().physics);
}

Physics fill_from_standard_physics(Physics leading, const Physics& standard) {
    add_the_rest(leading.monsters, standard.monsters);
    add_the_rest(leading.effects, standard.effects);
    add_the_rest(leading.projectiles, standard.projectiles);
    add_the_rest(leading.weapons, standard.weapons);
    // Limit in screens. A weapon further away is equally invisible, and could overflow its position.
    constexpr Fixed farthest = 256 * fixed_one;
    for (WeaponType& w : leading.weapons) {
        for (Fixed* place : {&w.idle_height, &w.bob, &w.kick, &w.reload_drop, &w.idle_width, &w.sway})
            *place = std::clamp(*place, -farthest, farthest);
    }
    return leading;
}

}  // namespace talus
