#include "GameWorld/Player/Vitals.h"

#include <algorithm>
#include <utility>
#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/State/Vector3.h"

namespace talus {
namespace {

/// A weaker upward shove leaves a player on the ground.
constexpr Fine least_lift = to_fine(12);
/// A blow of more than this bursts a body.
constexpr int hard_blow = 75;
constexpr int oxygen_between_breaths = 900;
constexpr std::array oxygen_warnings{1050, 600, 150};

DamageKick::Death death_by(const World& world, const DamageResult& wound) {
    const std::vector<DamageResponse>& responses = world.settings.play.responses;
    const DamageKick::Death usual =
        is_index_of(wound.type, responses) ? responses[wound.type].death : DamageKick::Death::soft;
    if (usual != DamageKick::Death::by_amount) return usual;
    return wound.amount > hard_blow ? DamageKick::Death::hard : DamageKick::Death::soft;
}

void die(World& world, Index player, const DamageResult& wound) {
    Player& victim = world.players[player];
    // Marathon's player survives with no shield at all, and dies below that.
    victim.vitals.health = -1;
    victim.vitals.power_up_ticks = {};
    victim.death = death_by(world, wound);
    victim.death_tick = world.ticks;
    world.events.push_back({EventKind::died, wound.type, victim.spot(), player, wound.amount});
}

}  // namespace

void hurt(World& world, const DamageDefinition& damage, Player& player, Fixed share) {
    apply_damage(world, {.damage = damage, .share = share}, Actor::player(index_of(world, player)));
}

void damage_player(World& world, Index player, const DamageResult& wound) {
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
    const FineVector3 thrown =
        knockback_of(world, wound, cylinder_of(world, Actor::player(player)), !victim.is_alive());
    shove(victim, thrown.across, thrown.up);
}

void shove(Player& player, FinePoint across, Fine up) {
    player.push = player.push + across;
    if (length_of(player.push) > max_move_per_tick)
        player.push = scaled(player.push, max_move_per_tick, length_of(player.push));
    if (player.grounded && up < least_lift) return;
    player.vertical_speed = std::clamp(player.vertical_speed + up, -2 * max_move_per_tick, 2 * max_move_per_tick);
    player.grounded = false;
}

void breathe(World& world, const PlayerInput& input, Player& player) {
    const PlayerSettings& rules = world.settings.play.player;
    int& oxygen = player.vitals.oxygen;
    if (!player.is_alive()) return;
    if ((world.level.environment & Level::vacuum) == 0 && !immersion_of(world, player).eye) {
        if (rules.oxygen_replenishment != 0)
            oxygen = std::clamp(oxygen + rules.oxygen_replenishment, 0, full_oxygen);
        return;
    }
    const bool fires = input.holds(ActionFlag::fire) || input.holds(ActionFlag::fire2);
    const int effort = 1 + (world.difficulty >= 3 && fires ? 1 : 0) +
                       (world.difficulty >= 4 && input.holds(ActionFlag::run) ? 1 : 0);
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

void update_immersion(World& world, Player& player) {
    const Immersion immersion = immersion_of(world, player);
    const Immersion before = std::exchange(player.immersion, immersion);
    if (immersion.feet) player.last_media = world.level.polygons[player.polygon].media;
    if (player.last_media == none) return;

    const Media& media = world.level.medias[player.last_media];
    const auto report = [&](EventKind kind) {
        world.events.push_back({kind, static_cast<Index>(media.kind), player.spot(), index_of(world, player)});
    };
    if (immersion.feet != before.feet)
        report(immersion.feet ? EventKind::feet_entered_media : EventKind::feet_left_media);
    if (immersion.eye != before.eye)
        report(immersion.eye ? EventKind::eye_entered_media : EventKind::eye_left_media);

    const Units flow = std::min(media.flow_per_tick, to_units(max_move_per_tick));
    if (immersion.feet)
        apply_media_damage(world, Actor::player(index_of(world, player)),
                           immersion.eye ? fixed_one : fixed_one / 4);
    if (immersion.feet && approx_length(to_units(player.push)) < (immersion.eye ? flow : flow / 2)) {
        // The current runs against its stored direction.
        const FinePoint impulse = scaled(FinePoint{cosine(media.flow_direction), sine(media.flow_direction)},
                                         -to_fine(flow / 4), trig_one);
        player.push = impulse + (world.physics.is_marathon_1 ? FinePoint{} : player.push);
    }
}

}  // namespace talus
