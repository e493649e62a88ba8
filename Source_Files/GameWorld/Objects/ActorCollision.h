// Collision between actors, and the broad phase query for the actors along a segment.
#pragma once

#include "GameWorld/World/Actors.h"

namespace talus {

/// The 2D region within `reach` of a segment, with square ends.
class SweptQuery {
public:
    SweptQuery(FinePoint from, FinePoint to, Fine reach)
        : start_(from),
          low_{std::min(from.x, to.x), std::min(from.y, to.y)},
          high_{std::max(from.x, to.x), std::max(from.y, to.y)},
          reach_(reach),
          along_(to_units(to - from)),
          length_(length_of(along_)) {}

    /// Visits the solid actors that may touch the region, each with its rank, in any order. Overlapping rooms are
    /// included.
    void for_each_body(const World& world, const auto& visit) const {
        // Players are few and can teleport, so they are not in the broad phase. They rank first.
        for (Index i = 0; i < count_of(world.players); ++i) {
            const Cylinder player = cylinder_of(world, Actor::player(i));
            if (intersects(player.base.position, player.radius) && is_solid(world, player.actor)) visit(player, i);
        }
        const auto is_wanted = [&](const BroadPhase::Entry& entry) {
            return intersects(entry.position, entry.radius) && is_solid(world, entry.actor);
        };
        world.bodies.for_each_near(low_, high_, reach_, is_wanted, [&](const BroadPhase::Entry& entry) {
            visit(cylinder_of(world, entry.actor), BroadPhase::rank_of(entry));
        });
    }

private:
    bool intersects(FinePoint p, Fine radius) const {
        if (std::abs(cross(along_, to_units(p - start_))) > (to_units(reach_ + radius) + 1) * length_) return false;
        return std::max(std::max(low_.x - p.x, p.x - high_.x), std::max(low_.y - p.y, p.y - high_.y)) <
               reach_ + radius;
    }

    FinePoint start_;
    FinePoint low_;
    FinePoint high_;
    Fine reach_;
    /// In map units, to match the narrow phase test.
    Point along_;
    std::int64_t length_;
};

/// The solid actors that may be within `reach` of a 2D segment, in rank order. Overlapping rooms are included.
std::vector<Cylinder> actors_near(const World& world, FinePoint from, FinePoint to, Fine reach);

/// The first actor that `mover` would approach and overlap by going to `to`, or nobody. Moving apart is never
/// blocked.
Actor blocking_actor(const World& world, const Cylinder& mover, const Spot& to);
/// Tests one actor that blocked a similar move, to save a search.
bool is_still_blocking(const World& world, const Cylinder& other, const Cylinder& mover, const Spot& to);
/// The highest top of an actor under a body's feet, if there is one.
std::optional<Fine> actor_top_under(const World& world, const Cylinder& body);

}  // namespace talus
