#include "GameWorld/Serialization/StateVisitor.h"

#include "GameWorld/Mechanisms/Switches.h"
#include "GameWorld/Serialization/FieldVisitor.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// No length or speed comes near this (1024 WU), and sums of a few of them still fit.
constexpr Range lengths{-(1 << 26), 1 << 26};
constexpr Range counts{0, 1 << 30};
constexpr Range angles{0, full_turn - 1};
/// A thousand years of ticks. Some moments are before the game began.
constexpr Range clock_ticks{0, std::int64_t{1} << 40};
constexpr Range moments{-clock_ticks.most, clock_ticks.most};
/// A stage of a light is two 16-bit numbers long, and its intensity is held to 64.
constexpr Range stage_ticks{0, 1 << 16};
constexpr Range intensities{-64 * fixed_one, 64 * fixed_one};

/// `W` is World or const World.
template <typename W>
class Lister {
public:
    Lister(W& world, StateVisitor& visitor)
        : world_(world), go_(visitor), polygons_(indices_of(world.level.polygons)) {}

    void list() {
        go_("ticks", world_.ticks, clock_ticks)("ticks_in_level", world_.ticks_in_level, clock_ticks)(
            "random", world_.random.state);
        go_("difficulty", world_.difficulty, {0, difficulty_count - 1})("next_id", world_.next_id, counts);
        optional("next_level", world_.next_level, [&](auto& level) { go_("number", level); });
        mechanisms();
        level();
        props();
        go_.list("monsters", world_.monsters, [&](auto& m) { monster(m); });
        go_.list("projectiles", world_.projectiles, [&](auto& p) { projectile(p); });
        go_.table("players", world_.players, [&](auto& p) { player(p); });
        population();
    }

private:
    template <typename Optional, typename Each>
    void optional(std::string_view name, Optional& value, const Each& each) {
        go_.record(name, [&] {
            bool exists = value.has_value();
            go_("exists", exists);
            if constexpr (!std::is_const_v<Optional>) {
                if (exists != value.has_value())
                    value = exists ? Optional(typename Optional::value_type{}) : std::nullopt;
            }
            if (value) each(*value);
        });
    }

    void point(std::string_view name, auto& p) {
        go_.record(name, [&] { go_("x", p.x, lengths)("y", p.y, lengths); });
    }

    void velocity(std::string_view name, auto& v) {
        constexpr Range speeds{-(std::int64_t{1} << 30), std::int64_t{1} << 30};
        go_.record(name, [&] { go_("x", v.x, speeds)("y", v.y, speeds)("z", v.z, speeds); });
    }

    void actor(std::string_view name, auto& a) {
        go_.record(name, [&] {
            go_("kind", a.kind, up_to(ActorKind::scenery));
            const std::array ranges{Range{none, none}, indices_of(world_.players), indices_of(world_.monsters),
                                    indices_of(world_.scenery)};
            go_("index", a.index, ranges[static_cast<int>(a.kind)]);
        });
    }

    void waypoint(auto& w, Range polygons) {
        go_("polygon", w.polygon, polygons);
        point("position", w.position);
    }

    void mechanisms() {
        go_.table("lights", world_.lights, [&](auto& l) {
            go_("stage", l.stage, up_to(LightStage::becoming_inactive))(
                "ticks_elapsed", l.ticks_elapsed, stage_ticks)("ticks_in_stage", l.ticks_in_stage, stage_ticks);
            go_("start", l.start, intensities)("target", l.target, intensities)("intensity", l.intensity,
                                                                                intensities);
        });
        go_.table("liquids", world_.medias, [&](auto& l) {
            go_("level", l.level, {-(1 << 29), 1 << 29});
            point("drift", l.drift);
        });
        go_.table("platforms", world_.platforms, [&](auto& p) {
            go_("is_active", p.is_active)("is_extending", p.is_extending)("has_run", p.has_run)("is_moving",
                                                                                                p.is_moving);
            go_("was_just_switched", p.was_just_switched)("waiting", p.waiting, lengths)("starter", p.starter);
        });
        go_.loose_table("motions", world_.motions, [&](auto& m) {
            go_("progress", m.progress, {0, std::int64_t{1} << 50})("heading", m.heading, {-1, 1})("is_looping",
                                                                                                   m.is_looping);
            go_("is_retreating", m.is_retreating)("wave_ticks", m.wave_ticks, clock_ticks);
        });
    }

    /// Surfaces, lines and pictures follow from these and the states of the mechanisms.
    void level() {
        auto& level = world_.level;
        go_.table("travels", level.platforms, [&](const Platform& platform) {
            constexpr Range travels{-(1 << 18), 1 << 18};
            go_("floor", level.polygons[platform.polygon].floor.travel, travels)(
                "ceiling", level.polygons[platform.polygon].ceiling.travel, travels);
        });
        go_.table("panels", world_.panels,
                  [&](const ControlPanel& panel) { go_("", level.sides[panel.side].flags); });
        go_.table("unexplored", level.polygons, [&](auto& polygon) {
            bool is_unexplored = polygon.type == PolygonType::must_be_explored;
            go_("", is_unexplored);
            if constexpr (!std::is_const_v<W>) {
                if (!is_unexplored && polygon.type == PolygonType::must_be_explored)
                    polygon.type = PolygonType::normal;
            }
        });
    }

    void thing(auto& t, Range types) {
        go_("id", t.id)("type", t.type, types)("polygon", t.spot.polygon,
                                               t.type == none ? or_none(polygons_) : polygons_);
        point("position", t.spot.position);
        go_("z", t.spot.z, lengths)("facing", t.facing, angles)("is_grounded", t.is_grounded)(
            "sequence", t.animation.sequence.bits);
        go_("frame", t.animation.frame, counts)("ticks_in_frame", t.animation.ticks_in_frame, counts)(
            "age", t.animation.age, counts);
    }

    void props() {
        const GameplaySettings& play = world_.settings.play;
        go_.list("scenery", world_.scenery, [&](auto& s) {
            thing(s, indices_of(play.scenery));
            go_("is_broken", s.is_broken);
        });
        go_.list("effects", world_.effects, [&](auto& e) {
            thing(e, indices_of(world_.physics.effects));
            go_("delay_ticks", e.delay_ticks, counts);
        });
        go_.list("corpses", world_.corpses, [&](auto& c) {
            thing(c, indices_of(world_.physics.monsters));
            go_("scale", c.scale, lengths)("fading_ticks", c.fading_ticks, {none, teleport_fade_ticks});
        });
        go_.list("items", world_.items, [&](auto& i) {
            thing(i, indices_of(play.items));
            go_("is_hidden", i.is_hidden)("arriving_ticks", i.arriving_ticks, counts)("is_loose", i.is_loose);
            optional("lean", i.lean, [&](auto& l) {
                go_("direction", l.direction, angles)("grade", l.grade, lengths)(
                    "length", l.length, {0, max_records})("is_upright", l.is_upright);
            });
        });
    }

    void monster(auto& m) {
        thing(m, or_none(indices_of(world_.physics.monsters)));
        go_("placed_type", m.placed_type)("health", m.health, lengths)("action", m.action,
                                                                       up_to(MonsterAction::burning));
        go_("is_awake", m.is_awake)("has_been_awake", m.has_been_awake)("is_hidden", m.is_hidden)(
            "is_blind", m.is_blind)("is_deaf", m.is_deaf);
        go_("is_berserk", m.is_berserk)("has_burst", m.has_exploded)("leaves_when_done", m.teleports_out_when_done)(
            "bias", m.bias, up_to(ActivationBias::wander));
        go_("goal", m.goal, or_none(polygons_))("last_alarm_tick", m.last_alarm_tick, moments);

        actor("target", m.target);
        go_("lock", m.lock, m.target.is_player() || m.target.is_monster() ? up_to(TargetLock::lost) : Range{});
        go_.record("last_known", [&] { waypoint(m.last_known, or_none(polygons_)); });
        go_("target_polygon", m.target_polygon)("unseen_changes", m.unseen_changes, counts);
        go_("ticks_since_attack", m.ticks_since_attack, counts)("shots_left", m.shots_left, lengths);

        go_.list("route", m.route, [&](auto& w) { waypoint(w, polygons_); });
        go_("needs_route", m.needs_path)("resting_ticks", m.resting_ticks, counts)("planned_tick", m.planned_tick,
                                                                                   moments);
        go_("hindered_ticks", m.hindered_ticks, counts)("passing_side", m.passing_side, {-1, 1})("run_up", m.run_up,
                                                                                                 {0, fixed_one});
        go_("fall", m.fall, lengths)("is_sliding", m.is_sliding)("wanted_height", m.wanted_height, lengths)(
            "is_at_opening", m.is_at_opening);
        point("kick", m.kick);
        velocity("slide", m.slide);
    }

    void projectile(auto& p) {
        thing(p, indices_of(world_.physics.projectiles));
        actor("owner", p.owner);
        actor("target", p.target);
        actor("victim", p.victim);
        point("drive", p.drive.across);
        go_("drive_up", p.drive.up, lengths)("fall", p.fall, lengths)("flown", p.flown, lengths)(
            "damage_share", p.damage_share, {0, fixed_one});
        go_("flight_age", p.age, counts)("puffs", p.puffs, counts)("ticks_rolling", p.ticks_rolling, counts);
    }

    void movement(auto& p) {
        go_("polygon", p.polygon, polygons_)("feet", p.feet, lengths)("yaw", p.yaw, lengths)("pitch", p.pitch,
                                                                                             lengths);
        point("position", p.position);
        go_("yaw_rate", p.yaw_rate, lengths)("pitch_rate", p.pitch_rate, lengths)("forward_speed", p.forward_speed,
                                                                                  lengths);
        go_("rightward_speed", p.rightward_speed, lengths)("vertical_speed", p.vertical_speed, lengths);
        point("push", p.push);
        point("travelled", p.travelled);
        velocity("velocity", p.velocity);
        go_("stance", p.stance, up_to(Stance::sliding))("pace", p.pace, lengths)("grounded", p.grounded)(
            "sunk", p.sunk)("is_still", p.is_still);
        go_("support_floor", p.support.floor, lengths)("support_ceiling", p.support.ceiling, lengths)(
            "support_polygon", p.support.polygon, polygons_);
        go_("is_on_ledge", p.support.is_ledge)("bob_phase", p.bob_phase, {0, fixed_one})(
            "eye_height", p.eye_height, lengths)("eye_lag", p.eye_lag, lengths);
        go_("feet_are_wet", p.immersion.feet)("eye_is_wet", p.immersion.eye)("last_liquid", p.last_media,
                                                                             or_none(indices_of(world_.medias)));
    }

    void rounds(auto& loaded) {
        go_.loose_table("rounds", loaded,
                        [&](auto& pair) { go_("first", pair[0], counts)("second", pair[1], counts); });
    }

    void vitals(auto& v) {
        go_("health", v.health, lengths)("oxygen", v.oxygen, lengths)("last_hurt_tick", v.last_hurt_tick, moments);
        go_.numbers("items", v.items);
        go_.loose_table("power_up_ticks", v.power_up_ticks, [&](auto& ticks) { go_("", ticks, counts); });
    }

    void arsenal(auto& a) {
        const Range weapons{none, std::min(count_of(world_.physics.weapons), max_weapon_types) - 1};
        go_("current", a.current, weapons)("wanted", a.wanted, {none, max_weapon_types - 1})(
            "last_thrown", a.last_thrown, weapons);
        rounds(a.rounds);
        go_.table("grips", a.triggers, [&](auto& g) {
            go_("phase", g.phase, up_to(WeaponPhase::lowering))("ticks_in_phase", g.ticks_in_phase, counts);
            go_("phase_ticks", g.phase_ticks, counts)("shots", g.shots, counts);
        });
        go_.list("casings", a.casings, [&](auto& c) {
            go_("id", c.id)("type", c.type, indices_of(world_.settings.play.casings))("age", c.age, {0, 1024})(
                "scatter", c.scatter, {0, 1024});
        });
        go_("flash", a.flash, lengths)("flash_decay", a.flash_decay, counts)("held", a.held)(
            "last_alarm_tick", a.last_alarm_tick, moments);
    }

    void reading(auto& r) {
        const std::vector<Terminal>& terminals = world_.level.terminals;
        go_("terminal", r.terminal, or_none(indices_of(terminals)));
        go_("side", r.side, r.is_open() ? indices_of(world_.level.sides) : or_none(indices_of(world_.level.sides)));
        go_("page", r.page, r.is_open() ? indices_of(terminals[r.terminal].pages) : or_none(counts));
        go_("first_line", r.first_line, counts)("ticks_on_page", r.ticks_on_page, counts)("held", r.held)(
            "ticks_scrolling", r.ticks_scrolling, counts);
    }

    void player(auto& p) {
        movement(p);
        vitals(p.vitals);
        optional("brought", p.brought, [&](auto& persistent_state) {
            vitals(persistent_state.vitals);
            rounds(persistent_state.rounds);
            go_("weapon", persistent_state.weapon, {none, max_weapon_types - 1});
        });
        go_.record("arsenal", [&] { arsenal(p.arsenal); }).record("reading", [&] { reading(p.reading); });
        go_("death", p.death, {none, static_cast<int>(DamageKick::Death::burning)})(
            "death_tick", p.death_tick, moments)("last_entered", p.last_entered);
        go_("held_action", p.held_action)("held_map", p.held_map)("shows_map", p.shows_map)(
            "last_save_tick", p.last_save_tick, moments);
        go_("recharging_side", p.recharging_side, or_none(indices_of(world_.level.sides)))(
            "teleport_ticks", p.teleport_ticks, counts);
        go_("teleport_level", p.teleport_to.level)("teleport_polygon", p.teleport_to.polygon);
    }

    void population() {
        auto& p = world_.population;
        go_("has_monsters", p.has_monsters)("has_lost_one", p.has_lost_one)("unforgiven_deaths",
                                                                            p.unforgiven_deaths, counts);
        go_("civilians", p.civilians, lengths)("dead_civilians", p.dead_civilians, lengths);
        go_.numbers("item_stocks", p.item_stocks).numbers("monster_stocks", p.monster_stocks);
        go_("looker", world_.ai_schedule.looker, counts)("planner", world_.ai_schedule.path_finder, counts)(
            "reshaped_tick", world_.ai_schedule.reshaped_tick, moments);
    }

    W& world_;
    FieldVisitor go_;
    Range polygons_;
};

}  // namespace

void visit_state(const World& world, StateVisitor& visitor) {
    Lister(world, visitor).list();
}

void restore_state(World& world, StateVisitor& visitor) {
    Level& level = world.level;
    const auto lift_caps = [&](int way) {
        for (const Platform& platform : level.platforms) {
            for (FloorOrCeiling* const cap :
                 {&level.polygons[platform.polygon].floor, &level.polygons[platform.polygon].ceiling})
                cap->surface.raise(way * to_fine(cap->travel));
        }
    };
    lift_caps(-1);
    Lister(world, visitor).list();
    lift_caps(1);
    pose_motions(world);
    for (const Index polygon : world.moving_polygons) {
        for (const Edge& edge : level.polygons[polygon].edges) update_line_solidity(level, edge.line);
        world.path_finder.invalidate(polygon);
    }
    for (const ControlPanel& panel : world.panels)
        set_panel_state(world, panel.side, (level.sides[panel.side].flags & Side::switch_is_on) != 0);
    world.bodies.note_change_of_scenery();
    world.bodies.update(world);
}

}  // namespace talus
