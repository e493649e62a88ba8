#include "GameWorld/Mechanisms/Motions.h"

#include <numeric>

#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Occupants.h"
#include "GameWorld/World/LevelChange.h"

namespace talus {
namespace {

/// The damage per tick from a blocked crushing motion; the same as a light door's.
constexpr DamageDefinition crush_damage{.type = damage_type::crushing, .base = 5, .spread = 4};

std::int64_t length_of(const Motion& motion) {
    return std::accumulate(motion.key_ticks.begin(), motion.key_ticks.end(), std::int64_t{0}) * fixed_one;
}

bool has_waves(const Motion& motion) {
    return !motion.targets.empty() && motion.targets.front().poses.front().has_waves();
}

bool has_target(const Motion& motion, Index polygon) {
    return std::ranges::find(motion.targets, polygon, &MotionTarget::polygon) != motion.targets.end();
}

/// The progress of a motion that follows a platform: 0 at the platform's start, and complete at its other end.
std::int64_t progress_of_platform(const Level& level, const Motion& motion) {
    const Index platform = platform_in(level, motion.rules.source);
    const Fixed extension = extension_of(level, platform);
    return interpolate(
        0, length_of(motion),
        level.platforms[platform].has(PlatformFlag::starts_extended) ? fixed_one - extension : extension);
}

MotionState next_state(const World& world, const Motion& motion, MotionState state) {
    const std::int64_t end = length_of(motion);
    state.wave_ticks = std::min(state.wave_ticks + 2, world.ticks_in_level + 1);
    if (motion.rules.trigger == MotionTrigger::platform) {
        state.progress = progress_of_platform(world.level, motion);
        return state;
    }
    if (motion.rules.trigger == MotionTrigger::light)
        state.heading = world.lights[motion.rules.source].is_on() ? 1 : -1;
    const int direction = state.is_retreating ? -state.heading : state.heading;
    state.progress = std::clamp<std::int64_t>(state.progress + direction * fixed_one, 0, end);
    if (state.progress == (direction > 0 ? end : 0)) {
        state.is_retreating = false;
        if (state.is_looping) state.heading = -direction;
    }
    return state;
}

/// The heights at a player's position.
struct FloorAndCeiling {
    Fine floor;
    Fine ceiling;
    Fine headroom;
};

FloorAndCeiling surfaces_at(const Level& level, const Player& player) {
    const Polygon& own = level.polygons[player.polygon];
    const Polygon& supporter = level.polygons[player.support.polygon];
    // A ledge supports a body at the height of its edge.
    FinePoint contact = player.position;
    for (Index i = 0; player.support.polygon != player.polygon && i < count_of(supporter.edges); ++i) {
        if (supporter.edges[i].neighbour == player.polygon)
            contact = edge_of(supporter.corners, i).nearest_to(to_units(player.position));
    }
    return {supporter.floor.surface.height_at(contact), own.ceiling.surface.height_at(player.position),
            own.headroom_at(player.position)};
}

using Riders = SmallVector<std::pair<Player*, FloorAndCeiling>>;

/// The players in or on the polygons that pass a test, with their heights before a change.
Riders find_riders(World& world, const auto& is_changing) {
    Riders riders;
    for (Player& player : world.players) {
        if (is_changing(player.polygon) || is_changing(player.support.polygon))
            riders.emplace_back(&player, surfaces_at(world.level, player));
    }
    return riders;
}

void carry_riders(const World& world, const Riders& riders) {
    for (const auto& [player, before] : riders) {
        const FloorAndCeiling after = surfaces_at(world.level, *player);
        const Fine rise = after.floor - before.floor;
        player->support.floor += rise;
        player->support.ceiling += after.ceiling - before.ceiling;
        player->feet +=
            player->grounded ? rise : std::clamp(player->support.floor - player->feet, 0, std::max(rise, 0));
        if (after.ceiling < before.ceiling)
            player->feet =
                std::min(player->feet, after.ceiling - std::min(height_of(world, *player), after.headroom));
    }
}

void on_blocked(const Motion& motion, MotionState& state) {
    if (motion.rules.blocked != WhenBlocked::reverse) return;
    const bool is_free_running =
        motion.rules.trigger == MotionTrigger::start || motion.rules.trigger == MotionTrigger::enter;
    if (is_free_running && motion.rules.mode != MotionMode::once) {
        state.heading = -state.heading;
    } else {
        state.is_retreating = !state.is_retreating;
    }
}

void start_motion(const Motion& motion, MotionState& state) {
    if (state.is_looping) return;
    state.heading = motion.rules.mode == MotionMode::toggle ? -state.heading : 1;
    state.is_looping = motion.rules.mode == MotionMode::loop;
}

}  // namespace

void start_motions(World& world) {
    for (const Motion& motion : world.level.motions) {
        MotionState& state = world.motions.emplace_back();
        if (motion.rules.trigger == MotionTrigger::start) start_motion(motion, state);
        if (motion.rules.trigger == MotionTrigger::tag && is_tag_switched_on(world, motion.rules.source))
            state.heading = 1;
    }
}

void pose_motions(World& world) {
    for (Index i = 0; i < count_of(world.motions); ++i) change_level(world, PoseMotion{i, world.motions[i]});
}

void advance_motion(World& world, Index motion, CrushFunction crush) {
    const Motion& definition = world.level.motions[motion];
    const MotionState previous = world.motions[motion];
    const MotionState next = next_state(world, definition, previous);
    const bool reshapes = next.progress != previous.progress || has_waves(definition);
    // A rest pose takes its facets from the next key, so even a motion at rest is posed once.
    if (!reshapes && previous.wave_ticks > 0) {
        world.motions[motion] = next;
        return;
    }

    const Riders riders = find_riders(world, [&](Index polygon) { return has_target(definition, polygon); });
    SmallVector<std::pair<Cylinder, Fine>> occupants;
    for (const MotionTarget& target : definition.targets) {
        for (const Cylinder& body : occupants_of(world, target.polygon))
            occupants.emplace_back(body, world.level.polygons[target.polygon].headroom_at(body.base.position));
    }
    change_level(world, PoseMotion{motion, next});
    bool blocked = false;
    for (const auto& [body, before] : occupants) {
        if (world.level.polygons[body.base.polygon].headroom_at(body.base.position) >=
            std::min(before, body.height))
            continue;
        if (definition.rules.blocked == WhenBlocked::crush) crush(world, crush_damage, body.actor);
        blocked = true;
    }
    if (blocked) {
        change_level(world, PoseMotion{motion, previous});
        on_blocked(definition, world.motions[motion]);
        return;
    }
    if (definition.surface != SurfaceKind::media && reshapes) world.ai_schedule.reshaped_tick = world.ticks;
    carry_riders(world, riders);
}

void reshape_surface(World& world, const SurfaceOverride& shape) {
    const Riders riders = find_riders(world, [&](Index polygon) { return polygon == shape.polygon; });
    change_level(world, shape);
    if (shape.surface != SurfaceKind::media) world.ai_schedule.reshaped_tick = world.ticks;
    carry_riders(world, riders);
}

void trigger_motions_in(World& world, Index polygon, Index from) {
    for (Index i = 0; i < count_of(world.motions); ++i) {
        const Motion& motion = world.level.motions[i];
        // Moving between two polygons of the same motion does not trigger it.
        if (motion.rules.trigger == MotionTrigger::enter && has_target(motion, polygon) &&
            !has_target(motion, from))
            start_motion(motion, world.motions[i]);
    }
}

bool switch_motions(World& world, int tag, bool on) {
    bool obeyed = false;
    for (Index i = 0; i < count_of(world.motions); ++i) {
        const MotionRules& rules = world.level.motions[i].rules;
        if (rules.trigger != MotionTrigger::tag || rules.source != tag) continue;
        world.motions[i].heading = on ? 1 : -1;
        world.motions[i].is_retreating = false;
        obeyed = true;
    }
    return obeyed;
}

}  // namespace talus
