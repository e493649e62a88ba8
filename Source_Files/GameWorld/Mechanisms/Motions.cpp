#include "GameWorld/Mechanisms/Motions.h"

#include <algorithm>
#include <numeric>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Mechanisms/Occupants.h"
#include "GameWorld/Mechanisms/Switches.h"

namespace talus {
namespace {

/// For each tick that a motion is held up; the same as a light door's.
constexpr DamageDefinition crush_damage{.type = damage_type::crushing, .base = 5, .spread = 4};

std::int64_t length_of(const Motion& motion) {
    return std::accumulate(motion.key_ticks.begin(), motion.key_ticks.end(), std::int64_t{0}) * fixed_one;
}

bool has_waves(const Motion& motion) {
    return !motion.targets.empty() && motion.targets.front().poses.front().has_waves();
}

bool moves(const Motion& motion, Index polygon) {
    return std::any_of(motion.targets.begin(), motion.targets.end(),
                       [polygon](const MotionTarget& t) { return t.polygon == polygon; });
}

void pose(const Motion& motion, const MotionState& state, Level& level) {
    Index key = 0;
    std::int64_t into_key = state.progress;
    for (; key + 1 < count_of(motion.key_ticks) && into_key > std::int64_t{motion.key_ticks[key]} * fixed_one;
         ++key) {
        into_key -= std::int64_t{motion.key_ticks[key]} * fixed_one;
    }
    for (const MotionTarget& target : motion.targets) {
        Surface& surface = level.polygons[target.polygon].surface_of(motion.surface);
        if (surface.has_waves()) surface.set_wave_time(state.wave_ticks * fixed_one);
        if (!motion.key_ticks.empty()) {
            surface.blend_poses(target.poses[key], target.poses[key + 1],
                                static_cast<Fixed>(into_key / motion.key_ticks[key]));
        }
        for (const Edge& edge : level.polygons[target.polygon].edges) update_line_solidity(level, edge.line);
    }
}

/// For a motion that follows a platform: at rest where that starts, and at its last key at the other end.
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
    const int way = state.is_retreating ? -state.heading : state.heading;
    state.progress = std::clamp<std::int64_t>(state.progress + way * fixed_one, 0, end);
    if (state.progress == (way > 0 ? end : 0)) {
        state.is_retreating = false;
        if (state.is_looping) state.heading = -way;
    }
    return state;
}

/// What is under and over a player.
struct Berth {
    Fine floor;
    Fine ceiling;
    Fine headroom;
};

Berth berth_of(const Level& level, const Player& player) {
    const Polygon& own = level.polygons[player.polygon];
    const Polygon& supporter = level.polygons[player.support.polygon];
    // A ledge holds a body at the height of its edge.
    FinePoint contact = player.position;
    for (Index i = 0; player.support.polygon != player.polygon && i < count_of(supporter.edges); ++i) {
        if (supporter.edges[i].neighbour == player.polygon)
            contact = edge_of(supporter.corners, i).nearest_to(to_units(player.position));
    }
    return {supporter.floor.surface.height_at(contact), own.ceiling.surface.height_at(player.position),
            own.headroom_at(player.position)};
}

void carry(const Berth& before, const Berth& after, Fine height, Player& player) {
    const Fine rise = after.floor - before.floor;
    player.support.floor += rise;
    player.support.ceiling += after.ceiling - before.ceiling;
    player.feet += player.grounded ? rise : std::clamp(player.support.floor - player.feet, 0, std::max(rise, 0));
    if (after.ceiling < before.ceiling)
        player.feet = std::min(player.feet, std::max(after.ceiling - height, after.ceiling - after.headroom));
}

void be_blocked(const Motion& motion, MotionState& state) {
    if (motion.rules.blocked != WhenBlocked::reverse) return;
    const bool is_free_running =
        motion.rules.trigger == MotionTrigger::start || motion.rules.trigger == MotionTrigger::enter;
    if (is_free_running && motion.rules.mode != MotionMode::once) {
        state.heading = -state.heading;
    } else {
        state.is_retreating = !state.is_retreating;
    }
}

void set_going(const Motion& motion, MotionState& state) {
    if (state.is_looping) return;
    state.heading = motion.rules.mode == MotionMode::toggle ? -state.heading : 1;
    state.is_looping = motion.rules.mode == MotionMode::loop;
}

}  // namespace

void start_motions(World& world) {
    for (const Motion& motion : world.level.motions) {
        MotionState& state = world.motions.emplace_back();
        if (motion.rules.trigger == MotionTrigger::start) set_going(motion, state);
        if (motion.rules.trigger == MotionTrigger::tag && is_tag_switched_on(world, motion.rules.source))
            state.heading = 1;
    }
}

void pose_motions(World& world) {
    for (Index i = 0; i < count_of(world.motions); ++i) pose(world.level.motions[i], world.motions[i], world.level);
}

void advance_motion(World& world, Index motion) {
    const Motion& rules = world.level.motions[motion];
    MotionState& state = world.motions[motion];
    const MotionState next = next_state(world, rules, state);
    const bool reshapes = next.progress != state.progress || has_waves(rules);
    // A rest pose takes the facets of the next key, so even a motion that stands still is posed once.
    if (!reshapes && state.wave_ticks > 0) {
        state = next;
        return;
    }

    SmallVector<std::pair<Player*, Berth>> riders;
    for (Player& player : world.players) {
        if (moves(rules, player.polygon) || moves(rules, player.support.polygon))
            riders.emplace_back(&player, berth_of(world.level, player));
    }
    SmallVector<std::pair<Cylinder, Fine>> occupants;
    for (const MotionTarget& target : rules.targets) {
        for (const Cylinder& body : occupants_of(world, target.polygon))
            occupants.emplace_back(body, world.level.polygons[target.polygon].headroom_at(body.base.position));
    }
    pose(rules, next, world.level);
    bool blocked = false;
    for (const auto& [body, before] : occupants) {
        if (world.level.polygons[body.base.polygon].headroom_at(body.base.position) >=
            std::min(before, body.height))
            continue;
        if (rules.rules.blocked == WhenBlocked::crush) apply_damage(world, {crush_damage}, body.actor);
        blocked = true;
    }
    if (blocked) {
        pose(rules, state, world.level);
        be_blocked(rules, state);
        return;
    }
    if (rules.surface != SurfaceKind::media && reshapes) {
        for (const MotionTarget& target : rules.targets) world.path_finder.invalidate(target.polygon);
        world.ai_schedule.reshaped_tick = world.ticks;
    }
    state = next;
    for (const auto& [player, before] : riders)
        carry(before, berth_of(world.level, *player), height_of(world, *player), *player);
}

void trigger_motions_in(World& world, Index polygon, Index from) {
    for (Index i = 0; i < count_of(world.motions); ++i) {
        const Motion& motion = world.level.motions[i];
        // Going from one of a motion's polygons to another is not entering it.
        if (motion.rules.trigger == MotionTrigger::enter && moves(motion, polygon) && !moves(motion, from))
            set_going(motion, world.motions[i]);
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
