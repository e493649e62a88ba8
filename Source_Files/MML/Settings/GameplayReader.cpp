#include "MML/Settings/GameplayReader.h"

#include <algorithm>

#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

using namespace mml;

constexpr int item_count = 36;
constexpr int scenery_count = 61;

constexpr int effect_count = 73;
constexpr int weapon_count = 10;
constexpr int casing_count = 5;
constexpr int torso_count = weapon_count + 2;
constexpr int starting_item_slots = 16;
constexpr int item_names_string_set = 150;
constexpr int string_count = 256;

/// Maps the index of `<player><damage index=…>`, which has an order of its own, to a damage type.
constexpr std::array response_order{0,  16, 2,  23, 1,  7,  3,  12, 4,  5,  8,  6,
                                    10, 9,  11, 14, 15, 13, 17, 19, 18, 20, 21, 22};
constexpr int damage_type_count = response_order.size();

void read_death(const XmlElement& element, DamageKick::Death& death) {
    const int hard = static_cast<int>(DamageKick::Death::hard);
    read_integer(element, "death_action", hard, static_cast<int>(DamageKick::Death::burning), death);
}

void read_player_shapes(const XmlElement& element, PlayerShapes& shapes) {
    const std::array body{&shapes.collection, &shapes.dying_hard, &shapes.dying_soft, &shapes.dead_hard,
                          &shapes.dead_soft};
    const std::array torsos{&shapes.idle_torsos, &shapes.charging_torsos, &shapes.firing_torsos};
    const std::optional<int> type = required_integer(element, "type", 0, 4);
    const int parts = type == 0 ? count_of(body) : type == 1 ? count_of(shapes.legs) : torso_count;
    const std::optional<int> part = required_integer(element, "subtype", 0, parts - 1);
    const int values = type == 0 && part == 0 ? collection_count : frames_per_collection;
    const std::optional<int> value = required_integer(element, "value", 0, values - 1);
    if (!type || !part || !value) return;
    if (*type == 0) *body[*part] = *value;
    if (*type == 1) shapes.legs[*part] = *value;
    if (*type >= 2) torsos[*type - 2]->at(*part) = *value;
}

void read_power_ups(const XmlElement& section, PlayerSettings& player) {
    constexpr std::array names{"invincibility", "invisibility", "infravision", "extravision"};
    constexpr std::array shields{"energy", "double_energy", "triple_energy"};
    for (const XmlElement* element : section.children_named("powerup_assign")) {
        for (Index i = 0; i < count_of(names); ++i)
            read_integer(*element, names[i], none, item_count - 1, player.power_up_items[i]);
        for (Index i = 0; i < count_of(shields); ++i)
            read_integer(*element, shields[i], none, item_count - 1, player.shield_items[i]);
        read_integer(*element, "oxygen", none, item_count - 1, player.oxygen_item);
    }
    for (const XmlElement* element : section.children_named("powerup")) {
        for (Index i = 0; i < count_of(names); ++i)
            read_integer(*element, names[i], 0, max_int16, player.power_up_ticks[i]);
    }
}

void read_player(const XmlElement& section, GameplaySettings& play) {
    PlayerSettings& player = play.player;
    read_integer(section, "energy", 0, max_int16, player.starting_health);
    read_integer(section, "oxygen", 0, max_int16, player.starting_oxygen);
    read_integer(section, "stripped", 0, max_int16, player.stripped_health);
    // The limit leaves room to add a weapon's flash; 1 is already full brightness.
    constexpr double brightest = 256;
    if (const auto light = number_attribute(section, "light", 0, max_int16))
        player.own_light = to_fixed(std::min(*light, brightest));
    read_integer(section, "oxygen_deplete", -max_int16, max_int16, player.oxygen_depletion);
    read_integer(section, "oxygen_replenish", -max_int16, max_int16, player.oxygen_replenishment);
    read_integer(section, "vulnerability", none, damage_type_count - 1, player.vulnerability);
    read_boolean(section, "guided", player.guides_missiles);
    read_boolean(section, "can_swim", player.can_swim);
    constexpr std::array levels{"single_energy", "double_energy", "triple_energy"};
    for (Index i = 0; i < count_of(levels); ++i)
        read_integer(section, levels[i], 0, max_int16, player.shield_levels[i]);

    // Unfilled slots hold fists, which scenarios rely on when they fill only the first few.
    if (!section.children_named("item").empty()) player.starting_items.resize(starting_item_slots, 0);
    for_each_record(section, "item", player.starting_items, [](const XmlElement& element, Index& item) {
        read_integer(element, "type", 0, item_count - 1, item);
    });
    for_each_record(section, "damage", response_order, [&](const XmlElement& element, int type) {
        DamageResponse& response = play.responses[type];
        read_integer(element, "threshold", none, max_int16, response.threshold);
        read_integer(element, "fade", none, max_int16, response.flash);
        read_integer(element, "sound", none, max_int16, response.sound);
        read_integer(element, "death_sound", none, max_int16, response.death_sound);
        read_death(element, response.death);
        read_integer(element, "death_action", none, none, response.death);
    });
    read_power_ups(section, player);
    for (const XmlElement* element : section.children_named("shape")) read_player_shapes(*element, player.shapes);
}

void read_casing(const XmlElement& element, ShellCasingType& casing) {
    casing.shape = ShapeId::of(
        integer_attribute(element, "coll", 0, collection_count - 1).value_or(casing.shape.collection()),
        integer_attribute(element, "seq", 0, frames_per_collection - 1).value_or(casing.shape.number()));
    read_fixed(element, "x0", casing.across);
    read_fixed(element, "y0", casing.down);
    read_fixed(element, "vx0", casing.speed_across);
    read_fixed(element, "vy0", casing.speed_up);
    read_fixed(element, "dvx", casing.change_across);
    read_fixed(element, "dvy", casing.change_up);
}

void read_handling(const XmlElement& element, WeaponHandling& handling) {
    const auto read_angle = [&](std::string_view name, Angle& angle) {
        if (const auto degrees = number_attribute(element, name, max_int16))
            angle = static_cast<Angle>(round_to_integer(*degrees * full_turn / 360)) & (full_turn - 1);
    };
    if (const auto width = number_attribute(element, "pistol_separation_width", 0, 1))
        handling.pair_separation = to_fixed(*width);
    read_integer(element, "cost_per_charged_weapon_shot", 0, max_int16, handling.rounds_per_charge);
    read_integer(element, "charged_weapon_overload", 0, max_int16, handling.overload_ticks);
    read_integer(element, "shorted_sound", none, max_int16, handling.shorted_sound);
    read_angle("angular_variance", handling.angular_variance);
    read_angle("flailing_bonus", handling.flailing_error);
}

void read_weapons(const XmlElement& section, GameplaySettings& play) {
    for_each_record(section, "shell_casings", play.casings, read_casing);
    for_each_record(section, "weapon", play.handling, read_handling);
    for_each_record(section, "order", play.weapon_order, [](const XmlElement& element, Index& weapon) {
        read_integer(element, "weapon", 0, weapon_count - 1, weapon);
    });
}

void read_item(const XmlElement& element, ItemType& item) {
    read_integer(element, "type", 0, static_cast<int>(ItemKind::ball), item.kind);
    read_integer(element, "singular", none, string_count - 1, item.singular_string);
    read_integer(element, "plural", none, string_count - 1, item.plural_string);
    read_integer(element, "maximum", 0, max_int16, item.limit);
    read_integer(element, "invalid", -max_int16, max_int16, item.invalid_environments);
    for_each_record(element, "difficulty", item.limits_by_difficulty, [](const XmlElement& child, int& limit) {
        read_integer(child, "maximum", 0, max_int16, limit);
    });
    read_shape(element, item.shape);
}

void name_items(const XmlDocument& document, GameplaySettings& play) {
    std::vector<std::string>& strings = play.item_strings;
    for (const XmlElement* section : document.sections("stringset")) {
        if (!has_index(*section, item_names_string_set)) continue;
        for (const XmlElement* string : section->children_named("string")) {
            const std::optional<int> index = required_integer(*string, "index", 0, string_count - 1);
            if (!index) continue;
            strings.resize(std::max(count_of(strings), *index + 1));
            strings[*index] = text_of(*string);
        }
    }
    for (ItemType& item : play.items) {
        item.singular = is_index_of(item.singular_string, strings) ? strings[item.singular_string] : "";
        item.plural = is_index_of(item.plural_string, strings) ? strings[item.plural_string] : "";
    }
}

void read_kick(const XmlElement& element, DamageKick& kick) {
    read_integer(element, "base", -max_int16, max_int16, kick.base);
    read_fixed(element, "mult", kick.scale);
    read_boolean(element, "vertical", kick.is_vertical);
    read_death(element, kick.death);
}

void read_must_kill(const XmlElement& section, std::vector<Index>& types) {
    for (const XmlElement* element : section.children_named("monster")) {
        const std::optional<int> type = required_integer(*element, "index", 0, mml_monster_count - 1);
        if (!type) continue;
        bool must = std::erase(types, *type) > 0;
        read_boolean(*element, "must_be_exterminated", must);
        if (must) types.insert(std::ranges::lower_bound(types, *type), *type);
    }
}

void read_scenery(const XmlElement& element, SceneryType& scenery) {
    if (const auto flags = integer_attribute(element, "flags", 0, max_int16)) {
        scenery.is_solid = (*flags & 1) != 0;
        scenery.is_breakable = (*flags & 4) != 0;
    }
    read_integer(element, "radius", 0, max_int16, scenery.radius);
    read_integer(element, "height", -max_int16, max_int16, scenery.height);
    read_integer(element, "destruction", none, effect_count - 1, scenery.breaking_effect);
    for (const XmlElement* child : element.children_named("normal")) read_shape(*child, scenery.shape);
    for (const XmlElement* child : element.children_named("destroyed")) read_shape(*child, scenery.broken_shape);
}

void read_splashes(const XmlElement& media, MediaEffects& splashes) {
    for (const XmlElement* element : media.children_named("effect")) {
        if (const auto size = required_integer(*element, "type", 0, count_of(splashes.entering))) {
            Index& effect = is_index_of(*size, splashes.entering) ? splashes.entering[*size] : splashes.emerging;
            read_integer(*element, "which", 0, effect_count - 1, effect);
        }
    }
}

void read_limits(const XmlElement& section, DynamicLimits& limits) {
    const auto read = [&](std::string_view name, int& limit) {
        for (const XmlElement* element : section.children_named(name))
            read_integer(*element, "value", 0, max_int16, limit);
    };
    read("monsters", limits.monsters);
    read("projectiles", limits.projectiles);
    read("effects", limits.effects);
    read("garbage", limits.corpses);
    read("garbage_per_polygon", limits.corpses_in_polygon);
}

GameplaySettings infinity_settings() {
    GameplaySettings play;
    play.items.resize(item_count);
    play.scenery.resize(scenery_count);
    play.kicks.resize(damage_type_count);
    play.responses.resize(damage_type_count);
    play.weapon_order.resize(weapon_count);
    play.handling.resize(weapon_count);
    play.casings.resize(casing_count);
    PlayerShapes& shapes = play.player.shapes;
    shapes.idle_torsos = {1, 3, 20, 26, 14, 12, 31, 16, 28, 33, 5, 18};
    shapes.charging_torsos = {1, 3, 21, 26, 14, 12, 31, 16, 28, 33, 5, 18};
    shapes.firing_torsos = {2, 4, 22, 27, 15, 13, 32, 17, 28, 34, 6, 19};
    play.player.starting_items = {1, 0, 0, 2, 2, 2};  // A pistol, two fists and three magazines.
    constexpr int fusion = 9;
    play.kicks[fusion].vertical_above = 100;
    constexpr std::string_view text =
#include "Infinity.mml.inc"
        ;
    apply_gameplay_mml(parse_xml("Infinity.mml", ByteView(text)), play);
    return play;
}

GameplaySettings marathon_1_settings(GameplaySettings play) {
    constexpr std::string_view text =
#include "Marathon1.mml.inc"
        ;
    apply_gameplay_mml(parse_xml("Marathon1.mml", ByteView(text)), play);
    return play;
}

}  // namespace

const GameplaySettings& standard_gameplay_settings(bool marathon_1) {
    static const GameplaySettings infinity = infinity_settings();
    static const GameplaySettings first_game = marathon_1_settings(infinity);
    return marathon_1 ? first_game : infinity;
}

void apply_gameplay_mml(const XmlDocument& document, GameplaySettings& play) {
    for (const XmlElement* section : document.sections("player")) read_player(*section, play);
    for (const XmlElement* section : document.sections("liquids"))
        for_each_record(*section, "liquid", play.splashes, read_splashes);
    for (const XmlElement* section : document.sections("weapons")) read_weapons(*section, play);
    for (const XmlElement* section : document.sections("items"))
        for_each_record(*section, "item", play.items, read_item);
    for (const XmlElement* section : document.sections("damage_kicks"))
        for_each_record(*section, "kick", play.kicks, read_kick);
    for (const XmlElement* section : document.sections("monsters")) read_must_kill(*section, play.must_kill);
    for (const XmlElement* section : document.sections("scenery"))
        for_each_record(*section, "object", play.scenery, read_scenery);
    for (const XmlElement* section : document.sections("dynamic_limits")) read_limits(*section, play.limits);
    name_items(document, play);
}

}  // namespace talus
