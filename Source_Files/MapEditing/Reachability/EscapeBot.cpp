#include "MapEditing/Reachability/EscapeBot.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "GameWorld/Player/PlayerPhysics.h"
#include "GameWorld/Player/PlayerStart.h"

namespace talus {
namespace {

/// Each tick poses all of a motion's polygons, so larger motions are not simulated.
constexpr Index max_motion_targets = 16;
constexpr int longest_motion_ticks = 20 * ticks_per_second;
/// Per tick. A crease catches a body that is slower than this.
constexpr Fine settled_speed = fine_per_world / 32;

bool runs_by_itself(const Motion& motion) {
    const bool loops = motion.rules.trigger == MotionTrigger::start && motion.rules.mode == MotionMode::loop;
    return (loops || motion.key_ticks.empty()) && motion.rules.blocked != WhenBlocked::crush &&
           count_of(motion.targets) <= max_motion_targets &&
           std::accumulate(motion.key_ticks.begin(), motion.key_ticks.end(), std::int64_t{0}) <=
               longest_motion_ticks;
}

/// A world bounds every pose as it is built. Where that would take seconds, the bot's level keeps only the first
/// key of each motion, and simulates none of them.
Level level_for_bot(Level level) {
    constexpr Index max_poses = 100'000;
    Index poses = 0;
    for (const Motion& motion : level.motions) poses += count_of(motion.targets) * count_of(motion.key_ticks);
    for (Motion& motion : level.motions) {
        if (poses <= max_poses || motion.key_ticks.empty()) continue;
        motion.rules.trigger = MotionTrigger::enter;
        motion.key_ticks = {motion.key_ticks.front()};
        for (MotionTarget& target : motion.targets) target.poses = {target.poses[0], target.poses[1]};
    }
    return level;
}

}  // namespace

EscapeBot::EscapeBot(const HeightSampler& sampler, const Physics& physics, const ScenarioSettings& settings)
    : world_(level_for_bot(sampler.level()), physics, settings, 1),
      motions_near_(world_.level.polygons.size()),
      has_unsimulated_mover_(world_.level.polygons.size()) {
    world_.players.emplace_back();
    world_.bodies.update(world_);
    const Level& level = world_.level;
    const auto in_and_beside = [&](Index polygon, const auto& mark) {
        mark(polygon);
        for (const Edge& edge : level.polygons[polygon].edges) {
            if (edge.neighbour != none) mark(edge.neighbour);
        }
    };
    const auto mark_mover = [&](Index polygon) { has_unsimulated_mover_[polygon] = true; };
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        if (level.polygons[i].type == PolygonType::platform) in_and_beside(i, mark_mover);
        if (level.polygons[i].media != none) mark_mover(i);
    }
    for (Index i = 0; i < count_of(level.motions); ++i) {
        const Motion& motion = level.motions[i];
        if (std::ranges::binary_search(sampler.metrics().idle_motions, i)) continue;
        const bool is_played = runs_by_itself(motion);
        for (const MotionTarget& target : motion.targets) {
            in_and_beside(target.polygon, [&](Index polygon) {
                if (!is_played) return mark_mover(polygon);
                if (motions_near_[polygon].empty() || motions_near_[polygon].back() != i)
                    motions_near_[polygon].push_back(i);
            });
        }
    }
}

bool EscapeBot::put_at(Index polygon, WorldPoint place) {
    const Fine height = world_.physics.walking.height;
    const auto stand_at = [&](Index in, FinePoint position) {
        count_move(in);
        const Body body{in, position, world_.level.polygons[in].floor.surface.height_at(position), height, true};
        return move_body(world_.level, world_.collision, body, position);
    };
    // Walls push the body out, and then it must stay there.
    const MoveResult first = stand_at(polygon, world_to_fine(place));
    if (first.blocks.is_wedged || first.polygon != polygon ||
        world_.level.polygons[polygon].headroom_at(first.position) < height)
        return false;
    const MoveResult second = stand_at(polygon, first.position);
    if (second.blocks.is_wedged || second.position != first.position) return false;
    world_.players.front() = spawn_player(world_, {polygon, first.position});
    // A body that overlaps a step stands on it.
    world_.players.front().feet = player().support.floor;
    choose_move();
    return true;
}

void EscapeBot::count_move(Index polygon) {
    const Polygon& own = world_.level.polygons[polygon];
    move_cost_ += 2 + own.floor.surface.term_count() + own.ceiling.surface.term_count();
}

void EscapeBot::wait() {
    advance({});
}

void EscapeBot::move_randomly() {
    if (ticks_to_wait_ > 0 && !is_settled()) {
        --ticks_to_wait_;
        return wait();
    }
    ticks_to_wait_ = 0;
    advance(input_);
    // A walk along a crease is slow, so the move lasts for as long as the bot climbs.
    const bool is_climbing = follows_crease_ && player().feet > highest_feet_;
    highest_feet_ = std::max(highest_feet_, player().feet);
    if (!is_climbing && --ticks_to_hold_ < 0) choose_move();
}

void EscapeBot::choose_move() {
    Random& random = world_.random;
    Player& bot = world_.players.front();
    // Long runs build up speed, and short ones find narrow gaps.
    ticks_to_hold_ = static_cast<int>(random.up_to(random.up_to(1) == 0 ? 40 : 10));
    input_ = PlayerInput{}.hold(ActionFlag::forward);
    if (random.up_to(7) > 0) input_.hold(ActionFlag::run);
    follows_crease_ = random.up_to(3) == 0;
    highest_feet_ = std::numeric_limits<Fine>::min();
    if (!follows_crease_) {
        bot.yaw = static_cast<FineAngle>(random.up_to(fine_full_turn - 1));
        if (random.up_to(2) == 0) input_.hold(ActionFlag::left);
        return;
    }
    // Creases run along edges, and from corners to the centre. They catch only a slow body, so the bot waits first.
    const Outline corners = world_.level.polygons[bot.polygon].corners;
    const Segment edge = edge_of(corners, static_cast<Index>(random.up_to(count_of(corners) - 1)));
    const Point way = edge.to - (random.up_to(2) > 0 ? edge.from : centre_of(corners));
    const double turn = random.up_to(1) == 0 ? 0 : 180;
    bot.yaw = normalized_angle(from_degrees(std::atan2(way.y, way.x) * 180 / std::numbers::pi + turn));
    ticks_to_wait_ = 2 * ticks_per_second;
}

void EscapeBot::advance(const PlayerInput& input) {
    Player& bot = world_.players.front();
    for (const Index motion : motions_near_[bot.polygon]) {
        // A motion stands still while the bot is away, so each keeps its own time.
        world_.ticks_in_level = world_.motions[motion].wave_ticks;
        advance_motion(world_, motion, crush);
        work_done_ += count_of(world_.level.motions[motion].targets);
    }
    const FinePoint before = bot.position;
    move_player(world_, input, bot);
    bot.travelled = bot.position - before;
    ++work_done_;
    count_move(bot.polygon);
}

bool EscapeBot::is_settled() const {
    return player().grounded && player().support.polygon == player().polygon &&
           !is_longer_than(player().travelled, settled_speed);
}

}  // namespace talus
