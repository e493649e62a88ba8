#include "GameWorld/World.h"

namespace talus {
namespace {

/// Takes values rather than memory, so padding and byte order do not count.
class Hasher {
public:
    template <typename... Values>
    void add(Values... values) {
        ((hash_ = Random{hash_ ^ static_cast<std::uint64_t>(values)}.next()), ...);
    }

    std::uint64_t hash() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

void add_player(Hasher& hasher, const Player& p) {
    hasher.add(p.polygon, p.position.x, p.position.y, p.feet, p.yaw, p.pitch, p.yaw_rate, p.pitch_rate);
    hasher.add(p.forward_speed, p.rightward_speed, p.push.x, p.push.y, p.vertical_speed);
    hasher.add(p.support.floor, p.support.ceiling, p.support.polygon, p.support.is_ledge, p.grounded, p.sunk);
    hasher.add(p.bob_phase, p.eye_height, p.eye_lag, p.stance, p.velocity.x, p.velocity.y, p.velocity.z, p.pace);
    hasher.add(p.vitals.health, p.vitals.oxygen, p.vitals.last_hurt_tick, p.last_entered, p.is_still,
               p.held_action);
    hasher.add(p.recharging_side, p.teleport_ticks, p.teleporter);
}

}  // namespace

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    hasher.add(world.ticks, world.ticks_in_level, world.random.state, world.next_level.value_or(none));
    for (const LightState& light : world.lights) {
        hasher.add(light.stage, light.ticks_elapsed, light.ticks_in_stage, light.start, light.target,
                   light.intensity);
    }
    for (const LiquidState& liquid : world.liquids) hasher.add(liquid.level, liquid.drift.x, liquid.drift.y);
    for (const PlatformState& p : world.platforms)
        hasher.add(p.is_active, p.is_extending, p.has_run, p.was_just_switched, p.waiting, p.starter);
    for (const MotionState& m : world.motions)
        hasher.add(m.progress, m.heading, m.is_looping, m.is_retreating, m.wave_ticks);
    // Surfaces, lines and pictures follow from these and the states above.
    for (const Index index : world.moving_polygons)
        hasher.add(world.level.polygons[index].floor.travel, world.level.polygons[index].ceiling.travel);
    for (const Polygon& polygon : world.level.polygons) hasher.add(polygon.type);
    for (const Panel& panel : world.panels) hasher.add(world.level.sides[panel.side].flags);
    for (const Player& player : world.players) add_player(hasher, player);
    return hasher.hash();
}

}  // namespace talus
