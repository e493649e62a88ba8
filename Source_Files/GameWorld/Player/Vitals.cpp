// What vacuum and media do to a player.
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Player/Player.h"

namespace talus {
namespace {

constexpr int oxygen_between_breaths = 900;
constexpr std::array oxygen_warnings{1050, 600, 150};

}  // namespace

void breathe(World& world, const PlayerInput& input, Player& player) {
    const PlayerSettings& settings = world.settings.play.player;
    int& oxygen = player.vitals.oxygen;
    if (!player.is_alive()) return;
    if ((world.level.environment & Level::vacuum) == 0 && !immersion_of(world, player).eye) {
        if (settings.oxygen_replenishment != 0)
            oxygen = std::clamp(oxygen + settings.oxygen_replenishment, 0, full_oxygen);
        return;
    }
    const bool fires = input.holds(ActionFlag::fire) || input.holds(ActionFlag::fire2);
    const int effort = 1 + (world.difficulty >= 3 && fires ? 1 : 0) +
                       (world.difficulty >= 4 && input.holds(ActionFlag::run) ? 1 : 0);
    const int before = std::exchange(
        oxygen, std::clamp(oxygen - effort * settings.oxygen_depletion, 0, std::max(oxygen, full_oxygen)));
    const auto report = [&](EventKind kind) {
        world.events.push_back({kind, none, player.spot(), index_of(world, player)});
    };
    if (before / oxygen_between_breaths != oxygen / oxygen_between_breaths) report(EventKind::breathed);
    for (const int warning : oxygen_warnings) {
        if (before > warning && oxygen <= warning) report(EventKind::oxygen_low);
    }
    if (oxygen == 0) kill_player(world, index_of(world, player), {damage_type::suffocation});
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
