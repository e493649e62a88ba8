#include "GameWorld/Things/BodyIndex.h"

#include <tuple>

#include "GameWorld/Monsters/Kinds.h"

namespace talus {
namespace {

/// The order of bodies goes by the blocks that they began the tick in, which are this many cells each way.
constexpr int cells_per_block = 2;

}  // namespace

bool BodyIndex::comes_before(const Entry& a, const Entry& b) {
    const auto key_of = [](const Entry& entry) {
        return std::tuple(column_of(entry.start.y) / cells_per_block, column_of(entry.start.x) / cells_per_block,
                          entry.actor.kind, entry.actor.index);
    };
    return key_of(a) < key_of(b);
}

/// One that has been flung in from a distant block is not met until the next tick. Films depend on that too.
bool BodyIndex::started_near(const Entry& entry, FinePoint low, FinePoint high, Fine reach) const {
    const Fine margin = reach + widest_ + drift;
    const auto is_between = [margin](Fine start, Fine least, Fine most) {
        const int block = column_of(start) / cells_per_block;
        return block >= column_of(least - margin) / cells_per_block &&
               block <= column_of(most + margin) / cells_per_block;
    };
    return is_between(entry.start.x, low.x, high.x) && is_between(entry.start.y, low.y, high.y);
}

void BodyIndex::start_afresh(const World& world) {
    is_stale_ = false;
    monsters_ = count_of(world.monsters);
    entries_.clear();
    for (Index i = 0; i < monsters_; ++i) entries_.push_back({Actor::monster(i)});
    widest_scenery_ = 0;
    for (Index i = 0; i < count_of(world.scenery); ++i) {
        if (!is_solid(world, {ActorKind::scenery, i})) continue;
        const Cylinder body = cylinder_of(world, {ActorKind::scenery, i});
        entries_.push_back({body.actor, body.base.position, body.radius, body.base.position});
        widest_scenery_ = std::max(widest_scenery_, body.radius);
    }
    by_cell_ = {cells_across * cells_across, count_of(entries_)};
    by_polygon_ = {count_of(world.level.polygons), monsters_};
    for (Index i = count_of(entries_) - 1; i >= monsters_; --i) by_cell_.put(i, cell_of(entries_[i].position));
}

void BodyIndex::update(const World& world) {
    if (is_stale_ || monsters_ != count_of(world.monsters)) start_afresh(world);
    Fine widest = widest_scenery_;
    Index index = 0;
    for (const Monster& monster : world.monsters) {
        if (monster.is_alive()) {
            Entry& entry = entries_[index];
            entry.position = entry.start = monster.spot.position;
            entry.radius = to_fine(std::max(type_of(world, monster).radius, 0));
            entry.is_flung = false;
            widest = std::max(widest, entry.radius);
        }
        by_cell_.put(index, monster.is_alive() ? cell_of(monster.spot.position) : none);
        by_polygon_.put(index, monster.is_alive() ? monster.spot.polygon : none);
        ++index;
    }
    widest_ = widest;
}

}  // namespace talus
