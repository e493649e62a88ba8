// The MML settings that the simulation reads. The field names are part of the format of saved games and films: add
// to them, but never change them.
#include "Game/Saves/Json.h"
#include "Game/Saves/StoredLevel.h"
#include "GameWorld/Serialization/FieldVisitor.h"
#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

// Each range is what MML can produce. Larger values could overflow the simulation's sums and indices.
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

/// `S` is ScenarioSettings, const when writing.
template <typename S>
class SettingsWalker {
public:
    SettingsWalker(S& settings, StateVisitor& visitor) : settings_(settings), fields_(visitor) {}

    void list() {
        mechanisms();
        fields_.record("player", [&] { player(settings_.play.player); });
        things(settings_.play);
        combat(settings_.play);
    }

private:
    void numbers(std::string_view name, auto& values, Range range) {
        fields_.loose_table(name, values, [&](auto& value) { fields_("", value, range); });
    }

    void damage(auto& d) {
        fields_.record("damage", [&] {
            fields_("type", d.type, or_none(indices_of(settings_.play.kicks)))("flags", d.flags, {0, 1});
            fields_("base", d.base, shorts)("random", d.spread, counts)("scale", d.scale, fixed_points);
        });
    }

    void mechanisms() {
        constexpr Range reaches{-32 * units_per_world, 32 * units_per_world};
        fields_("panel_reach", settings_.panel_reach, reaches);
        fields_("reach_height_weight", settings_.reach_height_weight, {0, 64});
        fields_.loose_table("panels", settings_.panels, [&](auto& p) {
            fields_("class", p.panel_class, up_to(ControlPanelClass::terminal))("collection", p.collection,
                                                                                collection_numbers);
            fields_("on_frame", p.on_frame, frames)("off_frame", p.off_frame, frames)("item", p.item, key_items);
        });
        fields_.loose_table("recharges", settings_.recharges,
                            [&](auto& r) { fields_("limit", r.limit, counts)("per_tick", r.per_tick, counts); });
        fields_.loose_table("platforms", settings_.platforms, [&](auto& p) {
            fields_("key_item", p.key_item, key_items);
            damage(p.crush_damage);
        });
        fields_.loose_table("liquids", settings_.medias, [&](auto& l) {
            fields_("damage_mask", l.damage_mask, counts);
            damage(l.damage);
        });
        fields_.loose_table("splashes", settings_.play.splashes, [&](auto& s) {
            numbers("entering", s.entering, effects_or_none);
            fields_("emerging", s.emerging, effects_or_none);
        });
    }

    void player(auto& p) {
        const Range items = indices_of(settings_.play.items);
        fields_("health", p.starting_health, counts)("oxygen", p.starting_oxygen, counts);
        fields_("stripped_health", p.stripped_health, counts)("light", p.own_light, {0, 256 * fixed_one});
        fields_("oxygen_depletion", p.oxygen_depletion, shorts)("oxygen_replenishment", p.oxygen_replenishment,
                                                                shorts);
        fields_("can_swim", p.can_swim)("guides_missiles", p.guides_missiles);
        fields_("vulnerability", p.vulnerability, or_none(indices_of(settings_.play.kicks)));
        fields_("oxygen_item", p.oxygen_item, or_none(items));
        fields_.list("starting_items", p.starting_items, [&](auto& item) { fields_("", item, items); });
        numbers("power_up_items", p.power_up_items, or_none(items));
        numbers("power_up_ticks", p.power_up_ticks, counts);
        numbers("shield_items", p.shield_items, or_none(items));
        numbers("shield_levels", p.shield_levels, counts);

        auto& shapes = p.shapes;
        fields_("collection", shapes.collection, collection_numbers);
        fields_("dying_hard", shapes.dying_hard, frames)("dying_soft", shapes.dying_soft, frames);
        fields_("dead_hard", shapes.dead_hard, frames)("dead_soft", shapes.dead_soft, frames);
        numbers("legs", shapes.legs, frames);
        numbers("idle_torsos", shapes.idle_torsos, frames);
        numbers("charging_torsos", shapes.charging_torsos, frames);
        numbers("firing_torsos", shapes.firing_torsos, frames);
    }

    void things(auto& play) {
        fields_.loose_table("items", play.items, [&](auto& i) {
            fields_("kind", i.kind, or_none(up_to(ItemKind::ball)))("shape", i.shape.bits);
            fields_("limit", i.limit, counts)("barred_in", i.invalid_environments);
            numbers("limits_by_difficulty", i.limits_by_difficulty, counts_or_none);
        });
        fields_.loose_table("scenery", play.scenery, [&](auto& s) {
            fields_("shape", s.shape.bits)("is_solid", s.is_solid)("is_breakable", s.is_breakable);
            fields_("radius", s.radius, counts)("height", s.height, shorts);
            fields_("breaking_effect", s.breaking_effect, effects_or_none)("broken_shape", s.broken_shape.bits);
        });
        fields_.list("must_kill", play.must_kill, [&](auto& type) { fields_("", type, monsters); });
        fields_.record("limits", [&] {
            auto& l = play.limits;
            fields_("monsters", l.monsters, counts)("projectiles", l.projectiles, counts)("effects", l.effects,
                                                                                          counts);
            fields_("corpses", l.corpses, counts)("corpses_in_polygon", l.corpses_in_polygon, counts);
        });
    }

    void combat(auto& play) {
        fields_.loose_table("kicks", play.kicks, [&](auto& k) {
            fields_("base", k.base, shorts)("scale", k.scale, fixed_points)("is_vertical", k.is_vertical);
            fields_("death", k.death, deaths)("vertical_above", k.vertical_above, counts_or_none);
        });
        fields_.loose_table("responses", play.responses, [&](auto& r) {
            fields_("threshold", r.threshold, counts_or_none)("flash", r.flash, counts_or_none);
            fields_("sound", r.sound, counts_or_none)("death_sound", r.death_sound, counts_or_none);
            fields_("death", r.death, or_none(deaths));
        });
        numbers("weapon_order", play.weapon_order, indices_of(play.handling));
        fields_.loose_table("handling", play.handling, [&](auto& h) {
            fields_("pair_separation", h.pair_separation, {0, fixed_one});
            fields_("rounds_per_charge", h.rounds_per_charge, counts)("overload_ticks", h.overload_ticks, counts);
            fields_("fan", h.angular_variance, angles)("dying_error", h.flailing_error, angles);
            fields_("shorted_sound", h.shorted_sound, counts_or_none);
        });
        fields_.loose_table("casings", play.casings, [&](auto& c) {
            fields_("shape", c.shape.bits)("across", c.across, fixed_points)("down", c.down, fixed_points);
            fields_("speed_across", c.speed_across, fixed_points)("speed_up", c.speed_up, fixed_points);
            fields_("change_across", c.change_across, fixed_points)("change_up", c.change_up, fixed_points);
        });
    }

    S& settings_;
    FieldVisitor fields_;
};

}  // namespace

Json settings_to_json(const ScenarioSettings& settings) {
    return write_fields([&](StateVisitor& writer) { SettingsWalker(settings, writer).list(); });
}

void restore_settings(ScenarioSettings& settings, const Json& stored) {
    constexpr std::size_t max_list_length = 64;
    read_fields(stored, [&](StateVisitor& reader) { SettingsWalker(settings, reader).list(); });
    if (std::max(settings.play.must_kill.size(), settings.play.player.starting_items.size()) > max_list_length)
        throw FormatError("a list in its settings is longer than MML can make it");
}

}  // namespace talus
