#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "GameWorld/BroadPhase/BucketLists.h"
#include "GameWorld/BroadPhase/PointGrid.h"
#include "GameWorld/State/Actor.h"

namespace talus {

struct World;

/// Finds monsters and solid scenery by place. It is brought up to date as each tick begins, so it is no part of
/// the world's state.
class BroadPhase {
public:
    struct Entry {
        Actor actor;
        FinePoint position;
        /// Where it was when the tick began.
        FinePoint start;
        Fine radius = 0;

        bool is_flung() const {
            return std::abs(position.x - start.x) > drift || std::abs(position.y - start.y) > drift;
        }
    };

    void update(const World& world);
    /// Scenery does not move on the map, and is looked at again only after this call.
    void note_change_of_scenery() { is_stale_ = true; }
    void note_move(Index monster, FinePoint position) {
        if (monster >= monsters_ || !by_place_.has(monster)) return;
        entries_[monster].position = position;
        by_place_.put(monster, position);
    }

    bool is_flung(Actor actor) const {
        return actor.is_monster() && actor.index < monsters_ && entries_[actor.index].is_flung();
    }

    /// Visits, in any order, those that are wanted among the bodies that may be within `reach` of the box from
    /// `low` to `high`.
    template <typename Test, typename Visit>
    void for_each_near(FinePoint low, FinePoint high, Fine reach, const Test& is_wanted, const Visit& visit) const {
        const FinePoint margin{reach + widest_, reach + widest_};
        by_place_.for_each_in(low - margin, high + margin, [&](Index i) {
            const Entry& entry = entries_[i];
            if (is_wanted(entry) && (!entry.is_flung() || started_near(entry, low, high, reach))) visit(entry);
        });
    }

    /// Visits the monsters that were alive in a polygon when the tick began, in order of number.
    template <typename Visit>
    void for_each_monster_in(Index polygon, const Visit& visit) const {
        if (monsters_ == 0) return;
        for (Index i = by_polygon_.first_in(polygon); i != none; i = by_polygon_.after(i)) visit(entries_[i].actor);
    }

    /// Bodies are met and struck in the order of this number. Films depend on it.
    static std::int64_t rank_of(const Entry& entry) {
        const std::int64_t block = block_of(entry.start.y) * blocks_across + block_of(entry.start.x);
        return (block << 8 | static_cast<int>(entry.actor.kind)) << 32 | entry.actor.index;
    }

private:
    /// More than a monster walks and is knocked back in a tick. Only a slide into a wall can fling it farther.
    static constexpr Fine drift = fine_per_world / 2;
    static constexpr int blocks_across = 32;

    /// A block is 2 WU wide, and those on the rim of the world take in all that is beyond.
    static constexpr int block_of(Fine coordinate) {
        return std::clamp((coordinate >> 17) + blocks_across / 2, 0, blocks_across - 1);
    }

    bool started_near(const Entry& entry, FinePoint low, FinePoint high, Fine reach) const;
    void start_afresh(const World& world);

    /// One for each place in the world's list of monsters, and then the scenery.
    std::vector<Entry> entries_;
    Index monsters_ = 0;
    PointGrid by_place_;
    BucketLists by_polygon_;
    Fine widest_ = 0;
    Fine widest_scenery_ = 0;
    bool is_stale_ = true;
};

}  // namespace talus
