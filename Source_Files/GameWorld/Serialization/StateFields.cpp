// The list of every saved and hashed field, with its name and valid range.
#include "Core/Error.h"
#include "GameWorld/Mechanisms/Motions.h"
#include "GameWorld/Serialization/FieldVisitor.h"
#include "GameWorld/World/LevelChange.h"

namespace talus {
namespace {

/// 1024 WU: far above any real length or speed, and low enough that sums do not overflow.
constexpr Range lengths{-(1 << 26), 1 << 26};
constexpr Range counts{0, 1 << 30};
constexpr Range angles{0, full_turn - 1};
/// A thousand years of ticks. Timestamps may be negative.
constexpr Range clock_ticks{0, std::int64_t{1} << 40};
constexpr Range moments{-clock_ticks.most, clock_ticks.most};
/// A light stage lasts at most the sum of two 16-bit numbers, and intensities are clamped to 64.
constexpr Range stage_ticks{0, 1 << 16};
constexpr Range intensities{-64 * fixed_one, 64 * fixed_one};

/// `W` is World or const World.
template <typename W>
class StateFields {
public:
    StateFields(W& world, StateVisitor& visitor)
        : world_(world), visit_(visitor), polygons_(indices_of(world.level.polygons)) {}

    void list() {
        visit_("ticks", world_.ticks, clock_ticks)("ticks_in_level", world_.ticks_in_level, clock_ticks);
        visit_("random", world_.random.state)("difficulty", world_.difficulty, {0, difficulty_count - 1});
        visit_("next_id", world_.next_id, counts);
        optional("next_level", world_.next_level, [&](auto& level) { visit_("number", level); });
        mechanisms();
        level();
        props();
        visit_.list("monsters", world_.monsters, [&](auto& m) { monster(m); });
        visit_.list("projectiles", world_.projectiles, [&](auto& p) { projectile(p); });
        visit_.table("players", world_.players, [&](auto& p) { player(p); });
        population();
        surface_overrides();
    }

private:
    static constexpr bool is_loading = !std::is_const_v<W>;

    template <typename Optional, typename Each>
    void optional(std::string_view name, Optional& value, const Each& each) {
        visit_.record(name, [&] {
            bool exists = value.has_value();
            visit_("exists", exists);
            if constexpr (is_loading) {
                if (exists != value.has_value())
                    value = exists ? Optional(typename Optional::value_type{}) : std::nullopt;
            }
            if (value) each(*value);
        });
    }

    void point(std::string_view name, auto& p) {
        visit_.record(name, [&] { visit_("x", p.x, lengths)("y", p.y, lengths); });
    }

    void velocity(std::string_view name, auto& v) {
        constexpr Range speeds{-(std::int64_t{1} << 30), std::int64_t{1} << 30};
        visit_.record(name, [&] { visit_("x", v.x, speeds)("y", v.y, speeds)("z", v.z, speeds); });
    }

    void actor(std::string_view name, auto& a) {
        visit_.record(name, [&] {
            visit_("kind", a.kind, up_to(ActorKind::scenery));
            const std::array ranges{Range{none, none}, indices_of(world_.players), indices_of(world_.monsters),
                                    indices_of(world_.scenery)};
            visit_("index", a.index, ranges[static_cast<int>(a.kind)]);
        });
    }

    void waypoint(auto& w, Range polygons) {
        visit_("polygon", w.polygon, polygons);
        point("position", w.position);
    }

    void mechanisms() {
        visit_.table("lights", world_.lights, [&](auto& l) {
            visit_("stage", l.stage, up_to(LightStage::becoming_inactive));
            visit_("ticks_elapsed", l.ticks_elapsed, stage_ticks)("ticks_in_stage", l.ticks_in_stage, stage_ticks);
            visit_("start", l.start, intensities)("target", l.target, intensities);
            visit_("intensity", l.intensity, intensities);
        });
        visit_.table("liquids", world_.medias, [&](auto& l) {
            visit_("level", l.level, {-(1 << 29), 1 << 29});
            point("drift", l.drift);
        });
        visit_.table("platforms", world_.platforms, [&](auto& p) {
            visit_("is_active", p.is_active)("is_extending", p.is_extending)("has_run", p.has_run);
            visit_("is_moving", p.is_moving)("was_just_switched", p.was_just_switched);
            visit_("waiting", p.waiting, lengths)("starter", p.parent);
        });
        visit_.loose_table("motions", world_.motions, [&](auto& m) {
            visit_("progress", m.progress, {0, std::int64_t{1} << 50})("heading", m.heading, {-1, 1});
            visit_("is_looping", m.is_looping)("is_retreating", m.is_retreating);
            visit_("wave_ticks", m.wave_ticks, clock_ticks);
        });
    }

    /// The changes made to the level. Surfaces, line solidity and textures are derived from them.
    void level() {
        const Level& level = world_.level;
        visit_.table("travels", level.platforms, [&](const Platform& platform) {
            constexpr Range travels{-(1 << 18), 1 << 18};
            const Polygon& polygon = level.polygons[platform.polygon];
            Units floor = polygon.floor.travel;
            Units ceiling = polygon.ceiling.travel;
            visit_("floor", floor, travels)("ceiling", ceiling, travels);
            load(MovePlatform{platform.polygon, floor - polygon.floor.travel, ceiling - polygon.ceiling.travel});
        });
        visit_.table("panels", world_.panels, [&](const ControlPanel& panel) {
            std::uint16_t flags = level.sides[panel.side].flags;
            visit_("", flags);
            load(SetPanelFlags{panel.side, flags});
        });
        visit_.table("unexplored", level.polygons, [&](const Polygon& polygon) {
            bool is_unexplored = polygon.type == PolygonType::must_be_explored;
            visit_("", is_unexplored);
            if (!is_unexplored) load(MarkExplored{static_cast<Index>(&polygon - level.polygons.data())});
        });
    }

    /// Comes last and is omitted when empty, so that the hashes in existing films stay valid.
    void surface_overrides() {
        if (!is_loading && world_.surface_overrides.empty()) return;
        // Loading fills a copy, since change_level keeps the world's own list.
        std::conditional_t<is_loading, std::vector<SurfaceOverride>, const std::vector<SurfaceOverride>&> shapes =
            world_.surface_overrides;
        visit_.list("surface_overrides", shapes, [&](auto& s) {
            visit_("polygon", s.polygon, polygons_)("surface", s.surface, up_to(SurfaceKind::media));
            visit_.numbers("coefficients", s.coefficients);
            if (!Polynomial::can_hold(s.equation()))
                throw FormatError("a reshaped surface is too steep or too high");
            load(s);
        });
    }

    void load([[maybe_unused]] const auto& change) {
        if constexpr (is_loading) change_level(world_, change);
    }

    void object(auto& t, Range types) {
        visit_("id", t.id)("type", t.type, types);
        visit_("polygon", t.spot.polygon, t.type == none ? or_none(polygons_) : polygons_);
        point("position", t.spot.position);
        visit_("z", t.spot.z, lengths)("facing", t.facing, angles)("is_grounded", t.is_grounded);
        visit_("sequence", t.animation.sequence.bits)("frame", t.animation.frame, counts);
        visit_("ticks_in_frame", t.animation.ticks_in_frame, counts)("age", t.animation.age, counts);
    }

    void props() {
        const GameplaySettings& play = world_.settings.play;
        visit_.list("scenery", world_.scenery, [&](auto& s) {
            object(s, indices_of(play.scenery));
            visit_("is_broken", s.is_broken);
        });
        visit_.list("effects", world_.effects, [&](auto& e) {
            object(e, indices_of(world_.physics.effects));
            visit_("delay_ticks", e.delay_ticks, counts);
        });
        visit_.list("corpses", world_.corpses, [&](auto& c) {
            object(c, indices_of(world_.physics.monsters));
            visit_("scale", c.scale, lengths)("fading_ticks", c.fading_ticks, {none, teleport_fade_ticks});
        });
        visit_.list("items", world_.items, [&](auto& i) {
            object(i, indices_of(play.items));
            visit_("is_hidden", i.is_hidden)("arriving_ticks", i.arriving_ticks, counts)("is_loose", i.is_loose);
            optional("lean", i.lean, [&](auto& l) {
                visit_("direction", l.direction, angles)("grade", l.grade, lengths);
                visit_("length", l.length, {0, max_records})("is_upright", l.is_upright);
            });
        });
    }

    void monster(auto& m) {
        object(m, or_none(indices_of(world_.physics.monsters)));
        visit_("placed_type", m.placed_type)("health", m.health, lengths);
        visit_("action", m.action, up_to(MonsterAction::burning))("is_awake", m.is_awake);
        visit_("has_been_awake", m.has_been_awake)("is_hidden", m.is_hidden)("is_blind", m.is_blind);
        visit_("is_deaf", m.is_deaf)("is_berserk", m.is_berserk)("has_burst", m.has_exploded);
        visit_("leaves_when_done", m.teleports_out_when_done)("bias", m.bias, up_to(ActivationBias::wander));
        visit_("goal", m.goal, or_none(polygons_))("last_alarm_tick", m.last_alert_tick, moments);

        actor("target", m.target);
        visit_("lock", m.lock, m.target.is_player() || m.target.is_monster() ? up_to(TargetLock::lost) : Range{});
        visit_.record("last_known", [&] { waypoint(m.last_known, or_none(polygons_)); });
        visit_("target_polygon", m.target_polygon)("unseen_changes", m.polygons_unseen, counts);
        visit_("ticks_since_attack", m.ticks_since_attack, counts)("shots_left", m.shots_left, lengths);

        visit_.list("route", m.route, [&](auto& w) { waypoint(w, polygons_); });
        visit_("needs_route", m.needs_path)("resting_ticks", m.replan_delay, counts);
        visit_("planned_tick", m.planned_tick, moments)("hindered_ticks", m.blocked_ticks, counts);
        visit_("passing_side", m.passing_side, {-1, 1})("run_up", m.speed_fraction, {0, fixed_one});
        visit_("fall", m.fall, lengths)("is_sliding", m.is_sliding)("wanted_height", m.wanted_height, lengths);
        visit_("is_at_opening", m.is_at_opening);
        point("kick", m.knockback);
        velocity("slide", m.slide);
    }

    void projectile(auto& p) {
        object(p, indices_of(world_.physics.projectiles));
        actor("owner", p.owner);
        actor("target", p.target);
        actor("victim", p.victim);
        point("drive", p.velocity.across);
        visit_("drive_up", p.velocity.up, lengths)("fall", p.fall, lengths)("flown", p.distance_flown, lengths);
        visit_("damage_share", p.damage_scale, {0, fixed_one})("flight_age", p.age, counts);
        visit_("puffs", p.contrails, counts)("ticks_rolling", p.ticks_rolling, counts);
    }

    void movement(auto& p) {
        visit_("polygon", p.polygon, polygons_)("feet", p.feet, lengths)("yaw", p.yaw, lengths);
        visit_("pitch", p.pitch, lengths);
        point("position", p.position);
        visit_("yaw_rate", p.yaw_rate, lengths)("pitch_rate", p.pitch_rate, lengths);
        visit_("forward_speed", p.forward_speed, lengths)("rightward_speed", p.rightward_speed, lengths);
        visit_("vertical_speed", p.vertical_speed, lengths);
        point("push", p.push);
        point("travelled", p.travelled);
        velocity("velocity", p.velocity);
        visit_("stance", p.stance, up_to(Stance::sliding))("pace", p.pace, lengths)("grounded", p.grounded);
        visit_("sunk", p.sunk)("is_still", p.is_still)("support_floor", p.support.floor, lengths);
        visit_("support_ceiling", p.support.ceiling, lengths)("support_polygon", p.support.polygon, polygons_);
        visit_("is_on_ledge", p.support.is_ledge)("bob_phase", p.bob_phase, {0, fixed_one});
        visit_("eye_height", p.eye_height, lengths)("eye_lag", p.eye_lag, lengths);
        visit_("feet_are_wet", p.immersion.feet)("eye_is_wet", p.immersion.eye);
        visit_("last_liquid", p.last_media, or_none(indices_of(world_.medias)));
    }

    void rounds(auto& loaded) {
        visit_.loose_table("rounds", loaded,
                           [&](auto& pair) { visit_("first", pair[0], counts)("second", pair[1], counts); });
    }

    void vitals(auto& v) {
        visit_("health", v.health, lengths)("oxygen", v.oxygen, lengths);
        visit_("last_hurt_tick", v.last_hurt_tick, moments);
        visit_.numbers("items", v.items);
        visit_.loose_table("power_up_ticks", v.power_up_ticks, [&](auto& ticks) { visit_("", ticks, counts); });
    }

    void arsenal(auto& a) {
        const Range weapons{none, std::min(count_of(world_.physics.weapons), max_weapon_types) - 1};
        visit_("current", a.current, weapons)("wanted", a.wanted, {none, max_weapon_types - 1});
        visit_("last_thrown", a.last_thrown, weapons);
        rounds(a.rounds);
        visit_.table("grips", a.triggers, [&](auto& g) {
            visit_("phase", g.phase, up_to(WeaponPhase::lowering))("ticks_in_phase", g.ticks_in_phase, counts);
            visit_("phase_ticks", g.phase_ticks, counts)("shots", g.shots, counts);
        });
        visit_.list("casings", a.casings, [&](auto& c) {
            visit_("id", c.id)("type", c.type, indices_of(world_.settings.play.casings))("age", c.age, {0, 1024});
            visit_("scatter", c.scatter, {0, 1024});
        });
        visit_("flash", a.flash, lengths)("flash_decay", a.flash_decay, counts)("held", a.held);
        visit_("last_alarm_tick", a.last_alert_tick, moments);
    }

    void reading(auto& r) {
        const std::vector<Terminal>& terminals = world_.level.terminals;
        visit_("terminal", r.terminal, or_none(indices_of(terminals)));
        visit_("side", r.side,
               r.is_open() ? indices_of(world_.level.sides) : or_none(indices_of(world_.level.sides)));
        visit_("page", r.page, r.is_open() ? indices_of(terminals[r.terminal].pages) : or_none(counts));
        visit_("first_line", r.first_line, counts)("ticks_on_page", r.ticks_on_page, counts)("held", r.held);
        visit_("ticks_scrolling", r.ticks_scrolling, counts);
    }

    void player(auto& p) {
        movement(p);
        vitals(p.vitals);
        optional("brought", p.brought, [&](auto& persistent_state) {
            vitals(persistent_state.vitals);
            rounds(persistent_state.rounds);
            visit_("weapon", persistent_state.weapon, {none, max_weapon_types - 1});
        });
        visit_.record("arsenal", [&] { arsenal(p.arsenal); }).record("reading", [&] { reading(p.reading); });
        visit_("death", p.death, {none, static_cast<int>(DamageKick::Death::burning)});
        visit_("death_tick", p.death_tick, moments)("last_entered", p.last_entered)("held_action", p.held_action);
        visit_("held_map", p.held_map)("shows_map", p.shows_map)("last_save_tick", p.last_save_tick, moments);
        visit_("recharging_side", p.recharging_side, or_none(indices_of(world_.level.sides)));
        visit_("teleport_ticks", p.teleport_ticks, counts)("teleport_level", p.teleport_to.level);
        visit_("teleport_polygon", p.teleport_to.polygon);
    }

    void population() {
        auto& p = world_.population;
        visit_("has_monsters", p.has_monsters)("has_lost_one", p.needs_recount);
        visit_("unforgiven_deaths", p.civilian_kills, counts)("civilians", p.civilians, lengths);
        visit_("dead_civilians", p.dead_civilians, lengths);
        visit_.numbers("item_stocks", p.item_stocks).numbers("monster_stocks", p.monster_stocks);
        visit_("looker", world_.ai_schedule.target_cursor, counts);
        visit_("planner", world_.ai_schedule.path_cursor, counts);
        visit_("reshaped_tick", world_.ai_schedule.reshaped_tick, moments);
    }

    W& world_;
    FieldVisitor visit_;
    Range polygons_;
};

}  // namespace

void visit_state(const World& world, StateVisitor& visitor) {
    StateFields(world, visitor).list();
}

void restore_state(World& world, StateVisitor& visitor) {
    assert(world.surface_overrides.empty());
    StateFields(world, visitor).list();
    pose_motions(world);
    world.bodies.invalidate_scenery();
    world.bodies.update(world);
}

}  // namespace talus
