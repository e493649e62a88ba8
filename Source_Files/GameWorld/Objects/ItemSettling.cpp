#include "GameWorld/Objects/ItemSettling.h"

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/World/Actors.h"

namespace talus {
namespace {

struct LongItem {
    Index item;
    Units length;
};
/// Item types and lengths: the rifle, launcher, alien gun, flamethrower, shotgun and submachine gun.
constexpr std::array<LongItem, 6> long_items{{{5, 480}, {8, 640}, {13, 520}, {15, 520}, {22, 360}, {34, 400}}};
/// The barrels and racks among Marathon 2's scenery.
constexpr std::array container_types{8, 9, 25, 33, 55};

/// Rays start this far above the floor, so that rounding does not bury an item that lies on it.
constexpr Fine foot_lift = fine_per_unit / 2;
/// 80 degrees. A steeper item would hang or stand rather than lean.
constexpr Angle max_lean = 114;
/// The search for a pitch rises in steps of this size, and then comes back in steps of 1.
constexpr Angle coarse_step = 6;

/// How a long item would lie in one direction.
struct RestPose {
    Spot foot;
    Angle direction = 0;
    Angle pitch = 0;
    /// The item leans on a wall or a step.
    bool is_propped = false;
};

HitKind hit_along(const World& world, const Spot& foot, Angle direction, Angle pitch, Units length) {
    const FineVertex from = foot.raised_by(foot_lift).vertex();
    return sweep(world.level, world.medias, foot.polygon, from,
                 from + from_polar(direction, pitch, to_fine(length)),
                 {.ignores_media = true, .is_always_exact = true})
        .surface;
}

/// The pose with the lowest pitch at which the item's whole length is clear.
std::optional<RestPose> rest_pose(const World& world, const Spot& foot, Angle direction, Units length) {
    const auto hit_at = [&](Angle pitch) { return hit_along(world, foot, direction, pitch, length); };
    Angle pitch = -max_lean;
    while (pitch <= max_lean && hit_at(pitch) != HitKind::nothing) pitch += coarse_step;
    if (pitch > max_lean || pitch == -max_lean) return std::nullopt;
    while (hit_at(pitch - 1) == HitKind::nothing) --pitch;
    return RestPose{foot, direction, pitch, pitch > 0 && hit_at(pitch - 1) == HitKind::wall};
}

/// If the floor drops away under the item's nearer half: the point just past the edge, at the edge's height.
std::optional<Spot> ledge_ahead(const Level& level, const Spot& foot, Angle direction, Units length) {
    constexpr Units probe_step = 8;
    for (Units distance = probe_step; distance < length / 2; distance += probe_step) {
        const FinePoint place = foot.position + from_polar(direction, to_fine(distance));
        const Traversal way = traverse(level, foot.polygon, foot.position, place);
        if (!way.stayed_inside || way.floor_steps > 0) break;
        if (way.floor_steps < 0) return spot_on_floor(level, way.polygon, place).raised_by(-way.floor_steps);
    }
    return std::nullopt;
}

std::optional<RestPose> best_rest_pose(const World& world, const Spot& foot, Angle facing, Units length) {
    std::optional<RestPose> best;
    const auto rank = [](const RestPose& rest) {
        return rest.is_propped ? half_turn + rest.pitch : -std::abs(rest.pitch);
    };
    for (Angle direction = facing; direction < facing + full_turn; direction += quarter_turn) {
        std::optional<RestPose> rest;
        if (const std::optional<Spot> ledge = ledge_ahead(world.level, foot, direction, length)) {
            rest = rest_pose(world, *ledge, direction & (full_turn - 1), length);
            // The item leans down from the top of the step.
            if (rest) rest->is_propped = true;
        }
        if (!rest) rest = rest_pose(world, foot, direction & (full_turn - 1), length);
        if (rest && (!best || rank(*rest) > rank(*best))) best = rest;
    }
    return best;
}

std::optional<Cylinder> container_at(const World& world, const Spot& spot) {
    for (Index i = 0; i < count_of(world.scenery) && !world.level.is_marathon_1; ++i) {
        const Actor actor{ActorKind::scenery, i};
        if (std::ranges::count(container_types, world.scenery[i].type) == 0 || !is_solid(world, actor)) continue;
        const Cylinder container = cylinder_of(world, actor);
        if (length_of(container.base.position - spot.position) <= container.radius &&
            world.scenery[i].is_grounded && are_connected(world.level, spot, container.base))
            return container;
    }
    return std::nullopt;
}

/// The length of a long weapon; 0 for any other item, which is treated as a point.
Units item_length(const World& world, Index item_type) {
    const auto found = std::ranges::find(long_items, item_type, &LongItem::item);
    const bool is_weapon = world.settings.play.items[item_type].kind == ItemKind::weapon;
    return found != long_items.end() && is_weapon ? found->length : 0;
}

}  // namespace

void settle(const World& world, Item& item) {
    const Units length = item_length(world, item.type);
    item.spot.z = floor_under(world.level, item.spot);
    item.is_grounded = true;
    item.is_loose = true;
    item.lean.reset();

    // A long item would topple if more than a third of it stuck out of the container.
    const std::optional<Cylinder> container = container_at(world, item.spot);
    if (container && 2 * to_fine(length) <= 3 * container->height) {
        // Raised enough to be seen over the rim.
        item.spot.z = container->top() - (length > 0 ? to_fine(length) / 2 : container->height / 8);
        item.is_grounded = false;
        if (length > 0) item.lean = Lean{item.facing, 0, length, true};
        return;
    }
    if (length == 0) return;

    const std::optional<RestPose> rest = best_rest_pose(world, item.spot, item.facing, length);
    if (!rest) {
        item.lean = Lean{item.facing, 0, length, true};
        return;
    }
    item.is_grounded = rest->foot == item.spot;
    item.spot = rest->foot;
    item.lean = Lean{rest->direction, sine(rest->pitch) * fixed_one / cosine(rest->pitch), length};
}

}  // namespace talus
