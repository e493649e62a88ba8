#include "GameWorld/BroadPhase/BroadPhase.h"

#include "GameWorld/Monsters/MonsterTypes.h"

namespace talus {

/// One that has been flung in from a distant block is not met until the next tick. Films depend on that too.
bool BroadPhase::started_near(const Entry& entry, FinePoint low, FinePoint high, Fine reach) const {
    const Fine margin = reach + widest_ + drift;
    const auto is_between = [margin](Fine start, Fine least, Fine most) {
        return block_of(start) >= block_of(least - margin) && block_of(start) <= block_of(most + margin);
    };
    return is_between(entry.start.x, low.x, high.x) && is_between(entry.start.y, low.y, high.y);
}

void BroadPhase::start_afresh(const World& world) {
    is_stale_ = false;
    monsters_ = count_of(world.monsters);
    entries_.clear();
    for (Index i = 0; i < monsters_; ++i) entries_.push_back({Actor::monster(i)});
    widest_scenery_ = 0;
    for (Index i = 0; i < count_of(world.scenery); ++i) {
        if (!is_solid(world, {ActorKind::scenery, i})) continue;
        const Cylinder body = cylinder_of(world, {ActorKind::scenery, i});
        entries_.push_back({body.actor, body.base.position, body.base.position, body.radius});
        widest_scenery_ = std::max(widest_scenery_, body.radius);
    }
    by_place_ = PointGrid(count_of(entries_));
    by_polygon_ = {count_of(world.level.polygons), monsters_};
    for (Index i = monsters_; i < count_of(entries_); ++i) by_place_.put(i, entries_[i].position);
}

void BroadPhase::update(const World& world) {
    if (is_stale_ || monsters_ != count_of(world.monsters)) start_afresh(world);
    Fine widest = widest_scenery_;
    Index index = none;
    for (const Monster& monster : world.monsters) {
        ++index;
        if (!monster.is_alive()) {
            by_place_.remove(index);
            by_polygon_.put(index, none);
            continue;
        }
        Entry& entry = entries_[index];
        if (entry.position != monster.spot.position || !by_place_.has(index))
            by_place_.put(index, monster.spot.position);
        by_polygon_.put(index, monster.spot.polygon);
        entry.position = entry.start = monster.spot.position;
        entry.radius = to_fine(std::max(type_of(world, monster).radius, 0));
        widest = std::max(widest, entry.radius);
    }
    widest_ = widest;
}

}  // namespace talus
