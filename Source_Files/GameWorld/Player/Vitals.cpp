#include "GameWorld/Player/Vitals.h"

#include <algorithm>
#include <utility>
#include "GameWorld/Aim.h"
#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Flags.h"
#include "GameWorld/Player/Locomotion.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

/// A weaker upward shove leaves a player on the ground.
constexpr Fine least_lift = to_fine(12);
/// A blow of more than this bursts a body.
constexpr int hard_blow = 75;
constexpr int oxygen_between_breaths = 900;
constexpr std::array oxygen_warnings{1050, 600, 150};

Kick::Death death_by(const World& world, const Wound& wound) {
    const std::vector<DamageResponse>& responses = world.settings.play.responses;
    const Kick::Death usual = is_index_of(wound.type, responses) ? responses[wound.type].death : Kick::Death::soft;
    if (usual != Kick::Death::by_amount) return usual;
    return wound.amount > hard_blow ? Kick::Death::hard : Kick::Death::soft;
}

void die(World& world, Index player, const Wound& wound) {
    Player& victim = world.players[player];
    // Marathon's player survives with no shield at all, and dies below that.
    victim.vitals.health = -1;
    victim.vitals.power_up_ticks = {};
    victim.death = death_by(world, wound);
    victim.death_tick = world.ticks;
    world.events.push_back({EventKind::died, wound.type, victim.spot(), player, wound.amount});
}

}  // namespace

void hurt(World& world, const Damage& damage, Player& player, Fixed share) {
    strike(world, {.damage = damage, .share = share}, Actor::player(index_of(world, player)));
}

void wound_player(World& world, Index player, const Wound& wound) {
    Player& victim = world.players[player];
    Vitals& vitals = victim.vitals;
    if (!victim.is_alive()) return;
    const bool is_absorbed =
        victim.has(PowerUp::invincibility) && wound.type != world.settings.play.player.vulnerability;
    world.events.push_back(
        {is_absorbed ? EventKind::absorbed : EventKind::hurt, wound.type, victim.spot(), player, wound.amount});
    close_terminal(world, player, victim.reading);
    if (!is_absorbed) {
        if (wound.amount > 0) vitals.last_hurt_tick = world.ticks;
        if (wound.type == damage_type::oxygen_drain) {
            vitals.oxygen = std::max(vitals.oxygen - wound.amount, 0);
        } else {
            vitals.health =
                std::max(vitals.health - wound.amount, wound.type == damage_type::energy_drain ? 0 : -1);
        }
        if (!victim.is_alive()) die(world, player, wound);
    }
    const Offset thrown = throw_of(world, wound, cylinder_of(world, Actor::player(player)), !victim.is_alive());
    shove(victim, thrown.across, thrown.up);
}

void shove(Player& player, FinePoint across, Fine up) {
    player.push = player.push + across;
    if (length_of(player.push) > longest_stride)
        player.push = scaled(player.push, longest_stride, length_of(player.push));
    if (player.grounded && up < least_lift) return;
    player.vertical_speed = std::clamp(player.vertical_speed + up, -2 * longest_stride, 2 * longest_stride);
    player.grounded = false;
}

void breathe(World& world, const Input& input, Player& player) {
    const PlayerSettings& rules = world.settings.play.player;
    int& oxygen = player.vitals.oxygen;
    if (!player.is_alive()) return;
    if ((world.level.environment & Level::vacuum) == 0 && !immersion_of(world, player).eye) {
        if (rules.oxygen_replenishment != 0)
            oxygen = std::clamp(oxygen + rules.oxygen_replenishment, 0, full_oxygen);
        return;
    }
    const bool fires = input.holds(Control::fire) || input.holds(Control::fire2);
    const int effort =
        1 + (world.difficulty >= 3 && fires ? 1 : 0) + (world.difficulty >= 4 && input.holds(Control::run) ? 1 : 0);
    const int before = std::exchange(
        oxygen, std::clamp(oxygen - effort * rules.oxygen_depletion, 0, std::max(oxygen, full_oxygen)));
    const auto report = [&](EventKind kind) {
        world.events.push_back({kind, none, player.spot(), index_of(world, player)});
    };
    if (before / oxygen_between_breaths != oxygen / oxygen_between_breaths) report(EventKind::breathed);
    for (const int warning : oxygen_warnings) {
        if (before > warning && oxygen <= warning) report(EventKind::oxygen_low);
    }
    if (oxygen == 0) die(world, index_of(world, player), {damage_type::suffocation});
}

void feel_liquid(World& world, Player& player) {
    const Immersion immersion = immersion_of(world, player);
    const Immersion before = std::exchange(player.immersion, immersion);
    if (immersion.feet) player.last_liquid = world.level.polygons[player.polygon].liquid;
    if (player.last_liquid == none) return;

    const Liquid& liquid = world.level.liquids[player.last_liquid];
    const auto report = [&](EventKind kind) {
        world.events.push_back({kind, static_cast<Index>(liquid.kind), player.spot(), index_of(world, player)});
    };
    if (immersion.feet != before.feet)
        report(immersion.feet ? EventKind::feet_entered_liquid : EventKind::feet_left_liquid);
    if (immersion.eye != before.eye)
        report(immersion.eye ? EventKind::eye_entered_liquid : EventKind::eye_left_liquid);

    const Units flow = std::min(liquid.flow_per_tick, to_units(longest_stride));
    if (immersion.feet)
        suffer_in_liquid(world, Actor::player(index_of(world, player)), immersion.eye ? fixed_one : fixed_one / 4);
    if (immersion.feet && rough_length(to_units(player.push)) < (immersion.eye ? flow : flow / 2)) {
        // The current runs against its stored direction.
        const FinePoint impulse = scaled(FinePoint{cosine(liquid.flow_direction), sine(liquid.flow_direction)},
                                         -to_fine(flow / 4), trig_one);
        player.push = impulse + (world.physics.is_marathon_1 ? FinePoint{} : player.push);
    }
}

}  // namespace talus
