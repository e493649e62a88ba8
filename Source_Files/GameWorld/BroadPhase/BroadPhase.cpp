#include "GameWorld/BroadPhase/BroadPhase.h"

namespace talus {

/// An actor that jumped here from a distant block is not found until the next tick. Films depend on that.
bool BroadPhase::started_near(const Entry& entry, FinePoint low, FinePoint high, Fine reach) const {
    const Fine margin = reach + widest_ + max_move;
    const auto is_between = [margin](Fine start, Fine least, Fine most) {
        return block_of(start) >= block_of(least - margin) && block_of(start) <= block_of(most + margin);
    };
    return is_between(entry.start.x, low.x, high.x) && is_between(entry.start.y, low.y, high.y);
}

void BroadPhase::update(const WorldState& state, const Level& level, const Physics& physics,
                        const GameplaySettings& settings) {
    if (is_stale_ || monster_count_ != count_of(state.monsters)) {
        is_stale_ = false;
        monster_count_ = count_of(state.monsters);
        entries_.clear();
        for (Index i = 0; i < monster_count_; ++i) entries_.push_back({Actor::monster(i)});
        widest_scenery_ = 0;
        for (Index i = 0; i < count_of(state.scenery); ++i) {
            const Scenery& scenery = state.scenery[i];
            if (scenery.is_broken || !settings.scenery[scenery.type].is_solid) continue;
            const Fine radius = to_fine(std::max(settings.scenery[scenery.type].radius, 0));
            entries_.push_back({{ActorKind::scenery, i}, scenery.spot.position, scenery.spot.position, radius});
            widest_scenery_ = std::max(widest_scenery_, radius);
        }
        grid_ = PointGrid(count_of(entries_));
        by_polygon_ = {count_of(level.polygons), monster_count_};
        for (Index i = monster_count_; i < count_of(entries_); ++i) grid_.put(i, entries_[i].position);
    }
    Fine widest = widest_scenery_;
    Index slot = none;
    for (const Monster& monster : state.monsters) {
        by_polygon_.put(++slot, monster.is_alive() ? monster.spot.polygon : none);
        if (!monster.is_alive()) {
            grid_.remove(slot);
            continue;
        }
        Entry& entry = entries_[slot];
        if (entry.position != monster.spot.position || !grid_.has(slot)) grid_.put(slot, monster.spot.position);
        entry.position = entry.start = monster.spot.position;
        entry.radius = to_fine(std::max(physics.monsters[monster.type].radius, 0));
        widest = std::max(widest, entry.radius);
    }
    widest_ = widest;
}

}  // namespace talus
