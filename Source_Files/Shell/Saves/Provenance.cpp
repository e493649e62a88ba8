#include "Shell/Saves/Provenance.h"

#include <algorithm>

#include "GameWorld/Monsters/Senses.h"
#include "GameWorld/Things/LooseThings.h"
#include "GameWorld/Things/Props.h"
#include "Shell/Saves/Envelope.h"

namespace talus {
namespace {

void write_surface(ByteWriter& out, const Surface& surface, Outline corners) {
    const FinePoint centre = fine_centre_of(corners);
    for (const Point corner : corners)
        out.i32(surface.height_at(corner)).i32(surface.height_at(middle_of(to_fine(corner), centre)));
}

std::uint32_t checksum_of_slopes(const Level& level) {
    const SlopeRules& rules = level.slope_rules;
    ByteWriter out;
    out.i32(rules.friction);
    for (const bool rule : {rules.gravity, rules.runs_along_surface, rules.exact_projectiles, rules.exact_pathing})
        out.u8(rule ? 1 : 0);
    for (const Fixed grip : rules.grips) out.i32(grip);
    for (const Polygon& polygon : level.polygons) {
        out.i32(polygon.friction.value_or(none));
        // Platforms have moved since the level began, and motions are listed below.
        for (const Cap* const cap : {&polygon.floor, &polygon.ceiling}) {
            if (!cap->is_shaped || cap->is_animated) continue;
            Surface at_rest = cap->surface;
            at_rest.raise(-to_fine(cap->travel));
            write_surface(out, at_rest, polygon.corners);
        }
    }
    for (const Motion& motion : level.motions) {
        out.u8(static_cast<int>(motion.rules.trigger))
            .u8(static_cast<int>(motion.rules.mode))
            .u8(static_cast<int>(motion.rules.blocked))
            .i32(motion.rules.source);
        for (const int ticks : motion.key_ticks) out.i32(ticks);
        for (const MotionTarget& target : motion.targets) {
            for (const Surface& pose : target.poses)
                write_surface(out, pose, level.polygons[target.polygon].corners);
        }
    }
    return checksum_of(out.bytes());
}

}  // namespace

Provenance provenance_of(const Game& game) {
    Provenance provenance{.slopes = checksum_of_slopes(game.world.level)};
    for (const auto& chunk : game.scenario->map().entry(game.level_number).chunks)
        provenance.map = checksum_of(chunk.payload, provenance.map);
    return provenance;
}

void drop_loose_ends(World& world) {
    const auto is_of_class = [&](Index side, PanelClass first, PanelClass last) {
        if (std::none_of(world.panels.begin(), world.panels.end(),
                         [side](const Panel& p) { return p.side == side; }))
            return false;
        const PanelClass found = world.settings.panels[world.level.sides[side].panel_type].panel_class;
        return found >= first && found <= last;
    };
    for (Player& player : world.players) {
        if (!is_of_class(player.recharging_side, PanelClass::oxygen, PanelClass::triple_shield))
            player.recharging_side = none;
        if (player.reading.is_open() &&
            !is_of_class(player.reading.side, PanelClass::terminal, PanelClass::terminal))
            player.reading = {};
    }
    for (Monster& monster : world.monsters) {
        if (monster.target.is_monster() && !world.monsters[monster.target.index].exists()) unlock(monster);
    }
}

void reseat(World& world) {
    const auto put_down = [&](Thing& thing) {
        if (thing.type != none && (thing.is_grounded || thing.spot.z < floor_under(world.level, thing.spot)))
            thing.spot.z = floor_under(world.level, thing.spot);
    };
    for (Monster& monster : world.monsters) {
        put_down(monster);
        monster.route.clear();
    }
    for (Scenery& scenery : world.scenery) put_down(scenery);
    for (Corpse& corpse : world.corpses) put_down(corpse);
    for (Item& item : world.items) {
        put_down(item);
        if (item.is_loose) settle(world, item);
    }
    for (Player& player : world.players)
        place_player(
            world,
            {.polygon = player.polygon, .position = player.position, .yaw = player.yaw, .pitch = player.pitch},
            player);
}

}  // namespace talus
