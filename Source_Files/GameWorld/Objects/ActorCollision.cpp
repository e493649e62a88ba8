#include "GameWorld/Objects/ActorCollision.h"

#include <utility>

#include "GameWorld/Collision/LineOfSight.h"

namespace talus {
namespace {

/// Feet that sink this far into an actor's top still stand on it.
constexpr Fine top_tolerance = to_fine(128);

bool is_closer_than(std::int64_t reach, FinePoint a, FinePoint b) {
    return dot(a - b, a - b) < reach * reach;
}

using Entry = BroadPhase::Entry;

/// Whether `mover` would overlap a circle and be closer to it than before. It thus never hits itself.
bool runs_into(const Cylinder& mover, FinePoint to, FinePoint other, Fine radius) {
    const FinePoint before = other - mover.base.position;
    return is_closer_than(mover.radius + radius, other, to) && dot(other - to, other - to) < dot(before, before);
}

/// Whether an actor that `mover` runs into in 2D also blocks it in 3D.
inline bool blocks_mover(const World& world, const Cylinder& other, const Cylinder& mover, const Spot& to) {
    const bool may_be_on_top =
        is_closer_than(mover.radius + other.radius, other.base.position, mover.base.position) &&
        other.height > 2 * top_tolerance;
    return to.z + mover.height > other.base.z && to.z < other.top() - (may_be_on_top ? top_tolerance : 0) &&
           is_solid(world, other.actor) &&
           (to.polygon == other.base.polygon || are_connected(world.level, to, other.base));
}

}  // namespace

std::vector<Cylinder> actors_near(const World& world, FinePoint from, FinePoint to, Fine reach) {
    std::vector<std::pair<std::int64_t, Cylinder>> ranked;
    SweptQuery(from, to, reach).for_each_body(world, [&](const Cylinder& body, std::int64_t rank) {
        ranked.emplace_back(rank, body);
    });
    std::ranges::sort(ranked, {}, &std::pair<std::int64_t, Cylinder>::first);
    std::vector<Cylinder> found;
    found.reserve(ranked.size());
    for (const auto& [rank, body] : ranked) found.push_back(body);
    return found;
}

Actor blocking_actor(const World& world, const Cylinder& mover, const Spot& to) {
    for (Index i = 0; i < count_of(world.players); ++i) {
        const Actor player = Actor::player(i);
        if (runs_into(mover, to.position, world.players[i].position, cylinder_of(world, player).radius) &&
            blocks_mover(world, cylinder_of(world, player), mover, to))
            return player;
    }
    const Entry* first = nullptr;
    const auto is_run_into = [&](const Entry& other) {
        return runs_into(mover, to.position, other.position, other.radius);
    };
    world.bodies.for_each_near(to.position, to.position, mover.radius, is_run_into, [&](const Entry& other) {
        if ((first == nullptr || BroadPhase::rank_of(other) < BroadPhase::rank_of(*first)) &&
            blocks_mover(world, cylinder_of(world, other.actor), mover, to))
            first = &other;
    });
    return first != nullptr ? first->actor : Actor{};
}

bool is_still_blocking(const World& world, const Cylinder& other, const Cylinder& mover, const Spot& to) {
    return runs_into(mover, to.position, other.base.position, other.radius) &&
           !world.bodies.moved_too_far(other.actor) && blocks_mover(world, other, mover, to);
}

std::optional<Fine> actor_top_under(const World& world, const Cylinder& body) {
    std::optional<Fine> highest;
    const auto consider = [&](Actor actor) {
        if (actor == body.actor || !is_solid(world, actor)) return;
        const Cylinder other = cylinder_of(world, actor);
        const Fine ceiling = world.level.polygons[body.base.polygon].ceiling.surface.height_at(body.base.position);
        if (body.base.z >= other.top() - top_tolerance && other.top() + body.height <= ceiling &&
            is_closer_than(body.radius + other.radius, other.base.position, body.base.position) &&
            are_connected(world.level, body.base, other.base))
            highest = std::max(highest.value_or(other.top()), other.top());
    };
    for (Index i = 0; i < count_of(world.players); ++i) consider(Actor::player(i));
    world.bodies.for_each_near(
        body.base.position, body.base.position, body.radius, [](const Entry&) { return true; },
        [&](const Entry& entry) { consider(entry.actor); });
    return highest;
}

}  // namespace talus
