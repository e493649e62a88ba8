#include "Game/Saves/SettingsFields.h"

#include "Core/Error.h"
#include "GameWorld/Serialization/FieldVisitor.h"
#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

// Each range is what MML can give, since the simulation's sums and indices allow for no more.
constexpr Range counts{0, mml::max_int16};
constexpr Range counts_or_none{none, mml::max_int16};
constexpr Range shorts{-mml::max_int16, mml::max_int16};
constexpr Range fixed_points{shorts.least * fixed_one, shorts.most* fixed_one};
constexpr Range angles{0, full_turn - 1};
constexpr Range collection_numbers{0, collection_count - 1};
constexpr Range frames{0, mml::frames_per_collection - 1};
constexpr Range key_items{none, 63};
constexpr Range effects_or_none{none, 72};
constexpr Range monsters{0, 46};
constexpr Range deaths{static_cast<int>(DamageKick::Death::hard), static_cast<int>(DamageKick::Death::burning)};

/// `S` is Settings or const Settings.
template <typename S>
class SettingsLister {
public:
    SettingsLister(S& settings, StateVisitor& visitor) : settings_(settings), go_(visitor) {}

    void list() {
        mechanisms();
        go_.record("player", [&] { player(settings_.play.player); });
        things(settings_.play);
        combat(settings_.play);
    }

private:
    void numbers(std::string_view name, auto& values, Range range) {
        go_.loose_table(name, values, [&](auto& value) { go_("", value, range); });
    }

    void damage(auto& d) {
        go_.record("damage", [&] {
            go_("type", d.type, or_none(indices_of(settings_.play.kicks)))("flags", d.flags, {0, 1});
            go_("base", d.base, shorts)("random", d.spread, counts)("scale", d.scale, fixed_points);
        });
    }

    void mechanisms() {
        constexpr Range reaches{-32 * units_per_world, 32 * units_per_world};
        go_("panel_reach", settings_.panel_reach, reaches);
        go_("reach_height_weight", settings_.reach_height_weight, {0, 64});
        go_.loose_table("panels", settings_.panels, [&](auto& p) {
            go_("class", p.panel_class, up_to(ControlPanelClass::terminal))("collection", p.collection,
                                                                            collection_numbers);
            go_("on_frame", p.on_frame, frames)("off_frame", p.off_frame, frames)("item", p.item, key_items);
        });
        go_.loose_table("recharges", settings_.recharges,
                        [&](auto& r) { go_("limit", r.limit, counts)("per_tick", r.per_tick, counts); });
        go_.loose_table("platforms", settings_.platforms, [&](auto& p) {
            go_("key_item", p.key_item, key_items);
            damage(p.crush_damage);
        });
        go_.loose_table("liquids", settings_.medias, [&](auto& l) {
            go_("damage_mask", l.damage_mask, counts);
            damage(l.damage);
        });
        go_.loose_table("splashes", settings_.play.splashes, [&](auto& s) {
            numbers("entering", s.entering, effects_or_none);
            go_("emerging", s.emerging, effects_or_none);
        });
    }

    void player(auto& p) {
        const Range items = indices_of(settings_.play.items);
        go_("health", p.starting_health, counts)("oxygen", p.starting_oxygen, counts);
        go_("stripped_health", p.stripped_health, counts)("light", p.own_light, {0, 256 * fixed_one});
        go_("oxygen_depletion", p.oxygen_depletion, shorts)("oxygen_replenishment", p.oxygen_replenishment, shorts);
        go_("can_swim", p.can_swim)("guides_missiles", p.guides_missiles);
        go_("vulnerability", p.vulnerability, or_none(indices_of(settings_.play.kicks)));
        go_("oxygen_item", p.oxygen_item, or_none(items));
        go_.list("starting_items", p.starting_items, [&](auto& item) { go_("", item, items); });
        numbers("power_up_items", p.power_up_items, or_none(items));
        numbers("power_up_ticks", p.power_up_ticks, counts);
        numbers("shield_items", p.shield_items, or_none(items));
        numbers("shield_levels", p.shield_levels, counts);

        auto& shapes = p.shapes;
        go_("collection", shapes.collection, collection_numbers);
        go_("dying_hard", shapes.dying_hard, frames)("dying_soft", shapes.dying_soft, frames);
        go_("dead_hard", shapes.dead_hard, frames)("dead_soft", shapes.dead_soft, frames);
        numbers("legs", shapes.legs, frames);
        numbers("idle_torsos", shapes.idle_torsos, frames);
        numbers("charging_torsos", shapes.charging_torsos, frames);
        numbers("firing_torsos", shapes.firing_torsos, frames);
    }

    void things(auto& play) {
        go_.loose_table("items", play.items, [&](auto& i) {
            go_("kind", i.kind, or_none(up_to(ItemKind::ball)))("shape", i.shape.bits);
            go_("limit", i.limit, counts)("barred_in", i.invalid_environments);
            numbers("limits_by_difficulty", i.limits_by_difficulty, counts_or_none);
        });
        go_.loose_table("scenery", play.scenery, [&](auto& s) {
            go_("shape", s.shape.bits)("is_solid", s.is_solid)("is_breakable", s.is_breakable);
            go_("radius", s.radius, counts)("height", s.height, shorts);
            go_("breaking_effect", s.breaking_effect, effects_or_none)("broken_shape", s.broken_shape.bits);
        });
        go_.list("must_kill", play.must_kill, [&](auto& type) { go_("", type, monsters); });
        go_.record("limits", [&] {
            auto& l = play.limits;
            go_("monsters", l.monsters, counts)("projectiles", l.projectiles, counts)("effects", l.effects, counts);
            go_("corpses", l.corpses, counts)("corpses_in_polygon", l.corpses_in_polygon, counts);
        });
    }

    void combat(auto& play) {
        go_.loose_table("kicks", play.kicks, [&](auto& k) {
            go_("base", k.base, shorts)("scale", k.scale, fixed_points)("is_vertical", k.is_vertical);
            go_("death", k.death, deaths)("vertical_above", k.vertical_above, counts_or_none);
        });
        go_.loose_table("responses", play.responses, [&](auto& r) {
            go_("threshold", r.threshold, counts_or_none)("flash", r.flash, counts_or_none);
            go_("sound", r.sound, counts_or_none)("death_sound", r.death_sound, counts_or_none);
            go_("death", r.death, or_none(deaths));
        });
        numbers("weapon_order", play.weapon_order, indices_of(play.handling));
        go_.loose_table("handling", play.handling, [&](auto& h) {
            go_("pair_separation", h.pair_separation, {0, fixed_one});
            go_("rounds_per_charge", h.rounds_per_charge, counts)("overload_ticks", h.overload_ticks, counts);
            go_("fan", h.angular_variance, angles)("dying_error", h.flailing_error, angles);
            go_("shorted_sound", h.shorted_sound, counts_or_none);
        });
        go_.loose_table("casings", play.casings, [&](auto& c) {
            go_("shape", c.shape.bits)("across", c.across, fixed_points)("down", c.down, fixed_points);
            go_("speed_across", c.speed_across, fixed_points)("speed_up", c.speed_up, fixed_points);
            go_("change_across", c.change_across, fixed_points)("change_up", c.change_up, fixed_points);
        });
    }

    S& settings_;
    FieldVisitor go_;
};

}  // namespace

void show_settings(const ScenarioSettings& settings, StateVisitor& visitor) {
    SettingsLister(settings, visitor).list();
}

void restore_settings(ScenarioSettings& settings, StateVisitor& visitor) {
    constexpr std::size_t longest_list = 64;
    SettingsLister(settings, visitor).list();
    if (std::max(settings.play.must_kill.size(), settings.play.player.starting_items.size()) > longest_list)
        throw FormatError("a list in its settings is longer than MML can make it");
}

}  // namespace talus
