#include "MML/Settings/SettingsReader.h"

#include <limits>

#include "MML/Settings/GameplayReader.h"
#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

using namespace mml;

constexpr int max_exponent = 8;

void read_damage(const XmlElement& parent, DamageDefinition& damage) {
    for (const XmlElement* element : parent.children_named("damage")) {
        read_integer(*element, "type", none, 23, damage.type);
        read_integer(*element, "flags", 0, 1, damage.flags);
        read_integer(*element, "base", -max_int16, max_int16, damage.base);
        read_integer(*element, "random", 0, max_int16, damage.spread);
        read_fixed(*element, "scale", damage.scale);
    }
}

void read_platform_type(const XmlElement& element, PlatformType& platform) {
    read_integer(element, "item", none, 63, platform.key_item);
    read_damage(element, platform.crush_damage);
}

/// Handles a `<clear>`, which drops the rules for one collection or for all.
template <typename Rule>
void clear_rules(const XmlElement& element, std::vector<Rule>& rules) {
    int collection = none;
    read_integer(element, "coll", 0, collection_count - 1, collection);
    std::erase_if(rules,
                  [collection](const Rule& rule) { return collection == none || rule.collection == collection; });
}

void read_animations(const XmlElement& section, std::vector<TextureAnimation>& animations) {
    for (const XmlElement& element : section.children) {
        TextureAnimation animation;
        if (is_named(element, "clear")) clear_rules(element, animations);
        if (!is_named(element, "sequence") ||
            !read_required_integer(element, "coll", 0, collection_count - 1, animation.collection))
            continue;
        read_integer(element, "numticks", -max_int16, max_int16, animation.ticks_per_frame);
        read_integer(element, "framephase", 0, max_int16, animation.first_frame);
        read_integer(element, "tickphase", 0, max_int16, animation.first_tick);
        read_integer(element, "select", none, frames_per_collection - 1, animation.only_frame);
        for (const XmlElement* frame : element.children_named("frame")) {
            if (int number = 0; read_required_integer(*frame, "index", 0, frames_per_collection - 1, number))
                animation.frames.push_back(number);
        }
        animations.push_back(std::move(animation));
    }
}

void read_texture_opacities(const XmlElement& section, std::vector<TextureOpacity>& texture_opacities) {
    for (const XmlElement& element : section.children) {
        TextureOpacity added;
        if (is_named(element, "txtr_clear")) clear_rules(element, texture_opacities);
        if (is_named(element, "texture") &&
            read_required_integer(element, "coll", 0, collection_count - 1, added.collection) &&
            read_required_integer(element, "bitmap", 0, max_int16, added.bitmap) &&
            read_integer(element, "opac_type", 0, 3, added.measure)) {
            added.scale = number_attribute(element, "opac_scale", max_int16).value_or(1);
            added.shift = number_attribute(element, "opac_shift", max_int16).value_or(0);
            texture_opacities.push_back(added);
        }
    }
}

void read_file_names(const XmlElement& section, FileNames& files) {
    if (!has_index(section, file_names_string_set)) return;
    for (const XmlElement* string : section.children_named("string")) {
        if (has_index(*string, 0)) files.shapes = text_of(*string);
        if (has_index(*string, 2)) files.sounds = text_of(*string);
        if (has_index(*string, 5)) files.map = text_of(*string);
        if (has_index(*string, 9)) files.physics = text_of(*string);
        if (has_index(*string, 10)) files.title_music = text_of(*string);
        if (has_index(*string, 11)) files.images = text_of(*string);
        if (has_index(*string, 14)) files.marathon_1_resources = text_of(*string);
    }
}

void read_landscapes(const XmlElement& section, std::vector<LandscapeRule>& rules) {
    for (const XmlElement& element : section.children) {
        LandscapeRule rule;
        if (is_named(element, "clear")) clear_rules(element, rules);
        if (is_named(element, "landscape") &&
            read_required_integer(element, "coll", 0, collection_count - 1, rule.collection)) {
            read_integer(element, "frame", 0, frames_per_collection - 1, rule.frame);
            read_integer(element, "horiz_exp", 0, max_exponent, rule.style.horizontal_exponent);
            read_integer(element, "vert_exp", -max_exponent, max_exponent, rule.style.vertical_exponent);
            read_boolean(element, "vert_repeat", rule.style.repeats_vertically);
            if (const auto azimuth = number_attribute(element, "azimuth", std::numeric_limits<double>::max()))
                rule.style.azimuth_degrees = to_degrees(from_degrees(*azimuth));
            rules.push_back(rule);
        }
    }
}

void read_texture_loading(const XmlElement& section, ScenarioSettings& settings) {
    read_boolean(section, "landscapes", settings.has_landscape_collections);
    for (const XmlElement* element : section.children_named("texture_env")) {
        int set = 0;
        int slot = 0;
        if (read_required_integer(*element, "index", 0, texture_set_count - 1, set) &&
            read_required_integer(*element, "which", 0, ScenarioSettings::collections_per_texture_set - 1, slot)) {
            read_integer(*element, "coll", none, collection_count - 1, settings.texture_sets[set][slot]);
        }
    }
}

void read_panels(const XmlElement& section, ScenarioSettings& settings) {
    if (const auto reach = number_attribute(section, "reach", world_limit))
        settings.panel_reach = world_to_units(*reach);
    read_integer(section, "horiz", 0, 64, settings.reach_height_weight);
    const std::array<std::string, 3> strengths{"single", "double", "triple"};
    for (Index i = 0; i < count_of(strengths); ++i) {
        read_integer(section, strengths[i] + "_energy", 0, max_int16, settings.recharges[i].limit);
        read_integer(section, strengths[i] + "_energy_rate", 0, max_int16, settings.recharges[i].per_tick);
    }
    for_each_record(section, "panel", settings.panels, [](const XmlElement& element, ControlPanelType& panel) {
        read_integer(element, "type", 0, static_cast<int>(ControlPanelClass::terminal), panel.panel_class);
        read_integer(element, "coll", 0, collection_count - 1, panel.collection);
        read_integer(element, "active_frame", 0, frames_per_collection - 1, panel.on_frame);
        read_integer(element, "inactive_frame", 0, frames_per_collection - 1, panel.off_frame);
        read_integer(element, "item", none, 63, panel.item);
    });
}

void read_media_type(const XmlElement& element, MediaType& media) {
    int collection = media.texture.collection();
    int frame = media.texture.number();
    read_integer(element, "coll", 0, collection_count - 1, collection);
    read_integer(element, "frame", 0, frames_per_collection - 1, frame);
    media.texture = ShapeId::of(collection, frame);
    read_integer(element, "transfer", 0, 255, media.transfer_mode);
    read_integer(element, "damage_freq", 0, max_int16, media.damage_mask);
    read_damage(element, media.damage);
}

}  // namespace

void apply_mml(const XmlDocument& document, ScenarioSettings& settings) {
    for (const XmlElement* section : document.sections("stringset")) read_file_names(*section, settings.files);
    for (const XmlElement* section : document.sections("control_panels")) read_panels(*section, settings);
    for (const XmlElement* section : document.sections("platforms"))
        for_each_record(*section, "platform", settings.platforms, read_platform_type);
    for (const XmlElement* section : document.sections("animated_textures"))
        read_animations(*section, settings.animations);
    for (const XmlElement* section : document.sections("opengl"))
        read_texture_opacities(*section, settings.texture_opacities);
    for (const XmlElement* section : document.sections("liquids"))
        for_each_record(*section, "liquid", settings.medias, read_media_type);
    for (const XmlElement* section : document.sections("landscapes"))
        read_landscapes(*section, settings.landscapes);
    for (const XmlElement* section : document.sections("texture_loading")) read_texture_loading(*section, settings);
    apply_gameplay_mml(document, settings.play);
}

}  // namespace talus
