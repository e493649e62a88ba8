// The broad phase: finds monsters and scenery by position, and monsters by polygon.
#pragma once

#include <cstdlib>
#include <vector>

#include "Core/Units.h"
#include "GameWorld/BroadPhase/PointGrid.h"
#include "GameWorld/State/WorldState.h"

namespace talus {

/// Sorted linked lists of numbered items, each item in one bucket or none. Moving an item never allocates.
class BucketLists {
public:
    BucketLists() = default;
    BucketLists(Index buckets, Index items) : first_(buckets, none), links_(items) {}

    /// Iterate from `first_in(bucket)` through `after(item)` until `none`.
    Index first_in(Index bucket) const { return first_[bucket]; }
    Index after(Index item) const { return links_[item].next; }

    void put(Index item, Index bucket) {
        Link& link = links_[item];
        if (link.bucket == bucket) return;
        if (link.bucket != none) link_to(item, link.bucket) = link.next;
        link.bucket = bucket;
        if (bucket == none) return;
        Index& previous = link_to(item, bucket);
        link.next = previous;
        previous = item;
    }

private:
    struct Link {
        Index bucket = none;
        Index next = none;
    };

    /// The link that points to the item, or would if the item were in the bucket.
    Index& link_to(Index item, Index bucket) {
        Index* previous = &first_[bucket];
        while (*previous != none && *previous < item) previous = &links_[*previous].next;
        return *previous;
    }

    std::vector<Index> first_;
    std::vector<Link> links_;
};

/// A spatial index of living monsters and solid scenery. It is a cache, updated at the start of each tick.
class BroadPhase {
public:
    struct Entry {
        Actor actor;
        FinePoint position;
        /// The position at the start of the tick.
        FinePoint start;
        Fine radius = 0;

        bool moved_too_far() const {
            return std::abs(position.x - start.x) > max_move || std::abs(position.y - start.y) > max_move;
        }
    };

    /// A template only because World, which owns the index, cannot be included here.
    void update(const auto& world) { update(world, world.level, world.physics, world.settings.play); }
    /// Call it when scenery is added or broken; `update` does not otherwise look at scenery.
    void invalidate_scenery() { is_stale_ = true; }
    void move_monster(Index monster, FinePoint position) {
        if (monster >= monster_count_ || !grid_.has(monster)) return;
        entries_[monster].position = position;
        grid_.put(monster, position);
    }

    bool moved_too_far(Actor actor) const {
        return actor.is_monster() && actor.index < monster_count_ && entries_[actor.index].moved_too_far();
    }

    /// Visits, in any order, the entries that pass `is_wanted` and may be within `reach` of a box.
    void for_each_near(FinePoint low, FinePoint high, Fine reach, const auto& is_wanted, const auto& visit) const {
        const FinePoint margin{reach + widest_, reach + widest_};
        grid_.for_each_in(low - margin, high + margin, [&](Index i) {
            const Entry& entry = entries_[i];
            if (is_wanted(entry) && (!entry.moved_too_far() || started_near(entry, low, high, reach))) visit(entry);
        });
    }

    /// Visits the monsters that were alive in a polygon at the start of the tick, in slot order.
    void for_each_monster_in(Index polygon, const auto& visit) const {
        if (monster_count_ == 0) return;
        for (Index i = by_polygon_.first_in(polygon); i != none; i = by_polygon_.after(i)) visit(entries_[i].actor);
    }

    /// The order in which actors are collided with and damaged. Films depend on it.
    static std::int64_t rank_of(const Entry& entry) {
        const std::int64_t block = block_of(entry.start.y) * blocks_across + block_of(entry.start.x);
        return (block << 8 | static_cast<int>(entry.actor.kind)) << 32 | entry.actor.index;
    }

private:
    /// More than a monster can walk and be knocked back in one tick; only ejection from a wall moves it farther.
    static constexpr Fine max_move = fine_per_world / 2;
    static constexpr int blocks_across = 32;

    /// Blocks are 2 WU wide, and the outermost extend without limit.
    static constexpr int block_of(Fine coordinate) {
        return std::clamp((coordinate >> 17) + blocks_across / 2, 0, blocks_across - 1);
    }

    void update(const WorldState& state, const Level& level, const Physics& physics,
                const GameplaySettings& settings);
    bool started_near(const Entry& entry, FinePoint low, FinePoint high, Fine reach) const;

    /// One entry for each monster slot, followed by the solid scenery.
    std::vector<Entry> entries_;
    Index monster_count_ = 0;
    PointGrid grid_;
    BucketLists by_polygon_;
    Fine widest_ = 0;
    Fine widest_scenery_ = 0;
    bool is_stale_ = true;
};

}  // namespace talus
