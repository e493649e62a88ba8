#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "GameWorld/Things/Actor.h"
#include "GameWorld/Things/Buckets.h"

namespace talus {

struct World;

/// Finds monsters and solid scenery by place. It is brought up to date as each tick begins, so it is no part of
/// the world's state.
class BodyIndex {
public:
    struct Entry {
        Actor actor;
        FinePoint position;
        Fine radius = 0;
        /// Where it was when the tick began.
        FinePoint start;
        /// It is farther from there than `drift`.
        bool is_flung = false;
    };

    void update(const World& world);
    /// Scenery does not move on the map, and is looked at again only after this call.
    void note_change_of_scenery() { is_stale_ = true; }
    void note_move(Index monster, FinePoint position) {
        if (monster >= monsters_ || by_cell_.bucket_of(monster) == none) return;
        Entry& entry = entries_[monster];
        const FinePoint moved = position - entry.start;
        entry.position = position;
        entry.is_flung = std::max(std::abs(moved.x), std::abs(moved.y)) > drift;
        by_cell_.put(monster, cell_of(position));
    }

    bool is_flung(Actor actor) const {
        return actor.is_monster() && actor.index < monsters_ && entries_[actor.index].is_flung;
    }

    /// Visits, in any order, those that are wanted among the bodies that may be within `reach` of the box from
    /// `low` to `high`.
    template <typename Test, typename Visit>
    void for_each_near(FinePoint low, FinePoint high, Fine reach, const Test& is_wanted, const Visit& visit) const {
        if (entries_.empty()) return;
        const Fine margin = reach + widest_;
        const int west = column_of(low.x - margin);
        const int width = column_of(high.x + margin) - west;
        const int last = column_of(high.y + margin) * cells_across + west;
        for (int first = column_of(low.y - margin) * cells_across + west; first <= last; first += cells_across) {
            for (int cell = first; cell <= first + width; ++cell) {
                for (Index i = by_cell_.first_in(cell); i != none; i = by_cell_.after(i)) {
                    const Entry& entry = entries_[i];
                    if (is_wanted(entry) && (!entry.is_flung || started_near(entry, low, high, reach)))
                        visit(entry);
                }
            }
        }
    }

    /// Visits the monsters that were alive in a polygon when the tick began, in order of number.
    template <typename Visit>
    void for_each_monster_in(Index polygon, const Visit& visit) const {
        if (monsters_ == 0) return;
        for (Index i = by_polygon_.first_in(polygon); i != none; i = by_polygon_.after(i)) visit(entries_[i].actor);
    }

    /// The order in which bodies are met and struck. Films depend on it.
    static bool comes_before(const Entry& a, const Entry& b);

private:
    static constexpr int cells_across = 64;
    /// More than a monster walks and is knocked back in a tick. Only a slide into a wall can fling it farther.
    static constexpr Fine drift = fine_per_world / 2;

    /// A cell is one WU wide, and those on the rim of the world take in all that is beyond.
    static constexpr int column_of(Fine coordinate) {
        return std::clamp((coordinate >> 16) + cells_across / 2, 0, cells_across - 1);
    }
    static constexpr int cell_of(FinePoint p) { return column_of(p.y) * cells_across + column_of(p.x); }

    bool started_near(const Entry& entry, FinePoint low, FinePoint high, Fine reach) const;
    void start_afresh(const World& world);

    /// One for each place in the world's list of monsters, and then the scenery.
    std::vector<Entry> entries_;
    Index monsters_ = 0;
    Buckets by_cell_;
    Buckets by_polygon_;
    Fine widest_ = 0;
    Fine widest_scenery_ = 0;
    bool is_stale_ = true;
};

}  // namespace talus
