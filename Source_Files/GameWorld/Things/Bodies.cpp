#include "GameWorld/Things/Bodies.h"

#include <algorithm>
#include <tuple>
#include "GameWorld/Collision/Sight.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

constexpr Fine cell_size = 2 * fine_per_world;
constexpr int cells_across = 32;
/// More than any body moves in a tick.
constexpr Fine drift = fine_per_world / 2;
/// Feet that press this far into a body's top are still on it.
constexpr Fine top_give = to_fine(128);

int column_of(std::int64_t coordinate) {
    return static_cast<int>(
        std::clamp<std::int64_t>((coordinate + cell_size * cells_across / 2) / cell_size, 0, cells_across - 1));
}

bool overlaps_in_plan(const Cylinder& other, FinePoint p, Fine radius) {
    const std::int64_t reach = radius + other.radius;
    return dot(other.base.position - p, other.base.position - p) < reach * reach;
}

Cylinder cylinder_of_type(const World& world, Actor actor, const Spot& base) {
    // The player's own record may be missing.
    constexpr MonsterType humanoid{.radius = 204, .height = 819};
    const Index number = monster_type_of(world, actor);
    const MonsterType& type =
        is_index_of(number, world.physics.monsters) ? world.physics.monsters[number] : humanoid;
    return {actor, base, to_fine(std::max(type.radius, 0)), to_fine(std::max(type.height, 0))};
}

}  // namespace

Index monster_type_of(const World& world, Actor actor) {
    if (actor.is_monster()) return world.monsters[actor.index].type;
    return actor.is_player() ? 0 : none;
}

Cylinder cylinder_of(const World& world, Actor actor) {
    if (actor.is_player()) return cylinder_of_type(world, actor, world.players[actor.index].spot());
    if (actor.is_monster()) return cylinder_of_type(world, actor, world.monsters[actor.index].spot);
    const Scenery& scenery = world.scenery[actor.index];
    const SceneryType& type = world.settings.play.scenery[scenery.type];
    return {actor, scenery.spot.raised_by(to_fine(std::min(type.height, 0))), to_fine(std::max(type.radius, 0)),
            to_fine(std::abs(type.height))};
}

bool is_solid(const World& world, Actor actor) {
    if (actor.is_player())
        return world.players[actor.index].is_alive() && world.players[actor.index].teleport_ticks == 0;
    if (actor.is_monster()) return world.monsters[actor.index].is_alive() && !world.monsters[actor.index].is_hidden;
    return actor.exists() && !world.scenery[actor.index].is_broken &&
           world.settings.play.scenery[world.scenery[actor.index].type].is_solid;
}

std::vector<Cylinder> occupants_of(const World& world, Index polygon) {
    std::vector<Cylinder> found;
    for (Index i = 0; i < count_of(world.players); ++i) {
        if (world.players[i].polygon != polygon) continue;
        found.push_back(cylinder_of(world, Actor::player(i)));
        found.back().height = to_fine(to_units(height_of(world, world.players[i])));
    }
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        if (world.monsters[i].spot.polygon == polygon && is_solid(world, Actor::monster(i)))
            found.push_back(cylinder_of(world, Actor::monster(i)));
    }
    return found;
}

void BodyIndex::rebuild(const World& world) {
    entries_.clear();
    widest_ = 0;
    const auto add = [&](Actor actor) {
        const Cylinder body = cylinder_of(world, actor);
        entries_.push_back(
            {column_of(body.base.position.y) * cells_across + column_of(body.base.position.x), actor});
        widest_ = std::max(widest_, body.radius);
    };
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        if (world.monsters[i].is_alive()) add(Actor::monster(i));
    }
    for (Index i = 0; i < count_of(world.scenery); ++i) {
        if (is_solid(world, {ActorKind::scenery, i})) add({ActorKind::scenery, i});
    }
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.cell, a.actor.kind, a.actor.index) < std::tie(b.cell, b.actor.kind, b.actor.index);
    });
}

std::vector<Cylinder> BodyIndex::near(const World& world, FinePoint from, FinePoint to, Fine reach) const {
    const FinePoint low{std::min(from.x, to.x), std::min(from.y, to.y)};
    const FinePoint high{std::max(from.x, to.x), std::max(from.y, to.y)};
    std::vector<Cylinder> found;
    const auto consider = [&](Actor actor) {
        const Cylinder body = cylinder_of(world, actor);
        const FinePoint p = body.base.position;
        const Fine gap = std::max({low.x - p.x, p.x - high.x, low.y - p.y, p.y - high.y});
        if (gap < reach + body.radius && is_solid(world, actor)) found.push_back(body);
    };
    // Players are few, and can teleport.
    for (Index i = 0; i < count_of(world.players); ++i) consider(Actor::player(i));

    const std::int64_t margin = std::int64_t{reach} + widest_ + drift;
    for (int row = column_of(low.y - margin); row <= column_of(high.y + margin); ++row) {
        const int first = row * cells_across + column_of(low.x - margin);
        const int last = row * cells_across + column_of(high.x + margin);
        auto entry = std::partition_point(entries_.begin(), entries_.end(),
                                          [first](const Entry& e) { return e.cell < first; });
        for (; entry != entries_.end() && entry->cell <= last; ++entry) consider(entry->actor);
    }
    return found;
}

std::optional<Cylinder> body_in_the_way(const World& world, const Cylinder& mover, const Spot& to) {
    for (const Cylinder& other : world.bodies.near(world, to.position, to.position, mover.radius)) {
        const FinePoint before = other.base.position - mover.base.position;
        const FinePoint after = other.base.position - to.position;
        const Fine give = overlaps_in_plan(other, mover.base.position, mover.radius) && other.height > 2 * top_give
                              ? top_give
                              : 0;
        const bool shares_heights = to.z + mover.height > other.base.z && to.z < other.top() - give;
        if (other.actor != mover.actor && shares_heights && overlaps_in_plan(other, to.position, mover.radius) &&
            dot(after, after) < dot(before, before) && are_in_one_space(world.level, to, other.base))
            return other;
    }
    return std::nullopt;
}

std::optional<Fine> body_underfoot(const World& world, const Cylinder& body) {
    std::optional<Fine> highest;
    for (const Cylinder& other : world.bodies.near(world, body.base.position, body.base.position, body.radius)) {
        const Fine ceiling = world.level.polygons[body.base.polygon].ceiling.surface.height_at(body.base.position);
        if (other.actor != body.actor && body.base.z >= other.top() - top_give &&
            other.top() + body.height <= ceiling && overlaps_in_plan(other, body.base.position, body.radius) &&
            are_in_one_space(world.level, body.base, other.base))
            highest = std::max(highest.value_or(other.top()), other.top());
    }
    return highest;
}

}  // namespace talus
