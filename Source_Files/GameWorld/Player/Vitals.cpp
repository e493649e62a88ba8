#include "GameWorld/Player/Vitals.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Player/Locomotion.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

/// Marathon's cheap measure: the larger part, and half the smaller.
Units rough_length(Point v) {
    const auto [smaller, larger] = std::minmax({std::abs(v.x), std::abs(v.y)});
    return larger + smaller / 2;
}

}  // namespace

void hurt(World& world, const Damage& damage, Player& player, Fixed share) {
    if (damage.type == none || !player.is_alive()) return;
    const std::int64_t roll = damage.base + (damage.spread > 0 ? world.random.up_to(damage.spread - 1) : 0);
    std::int64_t amount = roll * (std::int64_t{damage.scale} * share / fixed_one) / fixed_one;
    if ((damage.flags & Damage::alien) != 0 && world.difficulty < 2)
        amount -= amount / (world.difficulty == 0 ? 2 : 4);
    // Marathon's player survives with no shield at all, and dies below that.
    player.vitals.health =
        static_cast<int>(std::clamp<std::int64_t>(player.vitals.health - amount, -1, player.vitals.health));
    if (amount > 0) player.vitals.last_hurt_tick = world.ticks;
}

void breathe(const World& world, const Input& input, Player& player) {
    const bool has_air = (world.level.environment & Level::vacuum) == 0 && !immersion_of(world, player).eye;
    if (has_air || !player.is_alive()) return;
    const bool fires = input.holds(Control::fire) || input.holds(Control::fire2);
    const int spent =
        1 + (world.difficulty >= 3 && fires ? 1 : 0) + (world.difficulty >= 4 && input.holds(Control::run) ? 1 : 0);
    player.vitals.oxygen = std::max(player.vitals.oxygen - spent, 0);
    if (player.vitals.oxygen == 0) player.vitals.health = -1;
}

void feel_liquid(World& world, Player& player) {
    const Immersion immersion = immersion_of(world, player);
    if (!immersion.feet) return;
    const Liquid& liquid = world.level.liquids[world.level.polygons[player.polygon].liquid];

    const Units flow = std::min(liquid.flow_per_tick, to_units(longest_stride));
    if (rough_length(to_units(player.push)) < (immersion.eye ? flow : flow / 2)) {
        // The current runs against its stored direction.
        const FinePoint impulse = scaled(FinePoint{cosine(liquid.flow_direction), sine(liquid.flow_direction)},
                                         -to_fine(flow / 4), trig_one);
        player.push = impulse + (world.physics.is_marathon_1 ? FinePoint{} : player.push);
    }
    const LiquidType& type = world.settings.liquids[static_cast<int>(liquid.kind)];
    if ((world.ticks & type.damage_mask) == 0)
        hurt(world, type.damage, player, immersion.eye ? fixed_one : fixed_one / 4);
}

}  // namespace talus
