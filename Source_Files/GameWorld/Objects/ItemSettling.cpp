#include "GameWorld/Objects/ItemSettling.h"

#include <algorithm>
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/State/Vector3.h"

namespace talus {
namespace {

struct Stick {
    Index item;
    Units length;
};
/// The rifle, the launcher, the alien gun, the flamethrower, the shotgun and the submachine gun.
constexpr std::array<Stick, 6> sticks{{{5, 480}, {8, 640}, {13, 520}, {15, 520}, {22, 360}, {34, 400}}};
/// The barrels and racks among Marathon 2's scenery.
constexpr std::array containers{8, 9, 25, 33, 55};

/// A stick's foot is this far above the floor, so that rounding does not bury one that lies on it.
constexpr Fine foot_lift = fine_per_unit / 2;
/// Steeper than this (80 degrees), it would hang or stand rather than lean.
constexpr Angle steepest = 114;
/// The search for a slope goes up by this many steps, and then back by single ones.
constexpr Angle coarse_step = 6;

/// How a stick lies in one direction.
struct Rest {
    Spot foot;
    Angle direction = 0;
    Angle pitch = 0;
    /// Against a wall or a step.
    bool is_propped = false;
};

HitKind struck_along(const World& world, const Spot& foot, Angle direction, Angle pitch, Units length) {
    const FineVertex from = foot.raised_by(foot_lift).vertex();
    return sweep(world.level, world.medias, foot.polygon, from,
                 from + from_polar(direction, pitch, to_fine(length)),
                 {.ignores_liquids = true, .is_always_exact = true})
        .surface;
}

/// The lowest slope at which its whole length is clear.
std::optional<Rest> rest_of(const World& world, const Spot& foot, Angle direction, Units length) {
    const auto struck_at = [&](Angle pitch) { return struck_along(world, foot, direction, pitch, length); };
    Angle pitch = -steepest;
    while (pitch <= steepest && struck_at(pitch) != HitKind::nothing) pitch += coarse_step;
    if (pitch > steepest || pitch == -steepest) return std::nullopt;
    while (struck_at(pitch - 1) == HitKind::nothing) --pitch;
    return Rest{foot, direction, pitch, pitch > 0 && struck_at(pitch - 1) == HitKind::wall};
}

/// Where the ground drops away under the nearer half of a stick: the place just over the brink, at the brink's
/// height.
std::optional<Spot> brink_ahead(const Level& level, const Spot& foot, Angle direction, Units length) {
    constexpr Units probe_step = 8;
    for (Units distance = probe_step; distance < length / 2; distance += probe_step) {
        const FinePoint place = foot.position + from_polar(direction, to_fine(distance));
        const Traversal way = traverse(level, foot.polygon, foot.position, place);
        if (!way.stayed_inside || way.floor_steps > 0) break;
        if (way.floor_steps < 0) return spot_on_floor(level, way.polygon, place).raised_by(-way.floor_steps);
    }
    return std::nullopt;
}

std::optional<Rest> best_rest(const World& world, const Spot& foot, Angle facing, Units length) {
    std::optional<Rest> best;
    const auto rank = [](const Rest& rest) {
        return rest.is_propped ? half_turn + rest.pitch : -std::abs(rest.pitch);
    };
    for (Angle direction = facing; direction < facing + full_turn; direction += quarter_turn) {
        std::optional<Rest> rest;
        if (const std::optional<Spot> brink = brink_ahead(world.level, foot, direction, length)) {
            rest = rest_of(world, *brink, direction & (full_turn - 1), length);
            // It leans on the step, from above.
            if (rest) rest->is_propped = true;
        }
        if (!rest) rest = rest_of(world, foot, direction & (full_turn - 1), length);
        if (rest && (!best || rank(*rest) > rank(*best))) best = rest;
    }
    return best;
}

std::optional<Cylinder> container_at(const World& world, const Spot& spot) {
    for (Index i = 0; i < count_of(world.scenery) && !world.level.is_marathon_1; ++i) {
        const Actor actor{ActorKind::scenery, i};
        if (std::count(containers.begin(), containers.end(), world.scenery[i].type) == 0 || !is_solid(world, actor))
            continue;
        const Cylinder container = cylinder_of(world, actor);
        if (length_of(container.base.position - spot.position) <= container.radius &&
            world.scenery[i].is_grounded && are_connected(world.level, spot, container.base))
            return container;
    }
    return std::nullopt;
}

}  // namespace

Units item_length(const World& world, Index item_type) {
    const auto stick =
        std::find_if(sticks.begin(), sticks.end(), [item_type](const Stick& s) { return s.item == item_type; });
    return stick != sticks.end() && world.settings.play.items[item_type].kind == ItemKind::weapon ? stick->length
                                                                                                  : 0;
}

void settle(const World& world, Item& item) {
    const Units length = item_length(world, item.type);
    item.spot.z = floor_under(world.level, item.spot);
    item.is_grounded = true;
    item.is_loose = true;
    item.lean.reset();

    // A stick that stands more than a third out of a container would topple.
    const std::optional<Cylinder> container = container_at(world, item.spot);
    if (container && 2 * to_fine(length) <= 3 * container->height) {
        // High enough to be seen over the rim.
        item.spot.z = container->top() - (length > 0 ? to_fine(length) / 2 : container->height / 8);
        item.is_grounded = false;
        if (length > 0) item.lean = Lean{item.facing, 0, length, true};
        return;
    }
    if (length == 0) return;

    const std::optional<Rest> rest = best_rest(world, item.spot, item.facing, length);
    if (!rest) {
        item.lean = Lean{item.facing, 0, length, true};
        return;
    }
    item.is_grounded = rest->foot == item.spot;
    item.spot = rest->foot;
    item.lean = Lean{rest->direction, sine(rest->pitch) * fixed_one / cosine(rest->pitch), length};
}

}  // namespace talus
