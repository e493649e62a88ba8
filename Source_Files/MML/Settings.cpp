#include "MML/Settings.h"

#include <algorithm>

#include "Core/Text.h"
#include "MML/Xml.h"

namespace talus {
namespace {

constexpr int panel_type_count = 54;
constexpr int panel_class_count = 9;
constexpr int frames_per_collection = 256;
constexpr int file_names_string_set = 129;
constexpr int largest_exponent = 8;

std::vector<PanelType> marathon_2_panels() {
    using enum PanelClass;
    constexpr Index uplink_chip = 25;
    const auto recharger = [](PanelClass kind, int collection) { return PanelType{kind, collection, 2, 3}; };
    const auto toggle = [](PanelClass kind, int collection) { return PanelType{kind, collection, 0, 1}; };
    const auto screen = [](PanelClass kind, int collection) { return PanelType{kind, collection, 4, 4}; };
    const auto chip_slot = [](int collection) { return PanelType{tag_switch, collection, 0, 1, uplink_chip}; };
    const auto wires = [](int collection) { return PanelType{tag_switch, collection, 1, 0}; };

    std::vector panels{recharger(oxygen, 17),        recharger(shield, 17),
                       recharger(double_shield, 17), chip_slot(17),
                       toggle(light_switch, 17),     toggle(platform_switch, 17),
                       toggle(tag_switch, 17),       screen(pattern_buffer, 17),
                       screen(terminal, 17),         wires(17)};
    for (const int set : {18, 19, 21, 20}) {
        panels.insert(panels.end(),
                      {recharger(shield, set), recharger(double_shield, set), recharger(triple_shield, set),
                       toggle(light_switch, set), toggle(platform_switch, set), toggle(tag_switch, set),
                       screen(pattern_buffer, set), screen(terminal, set), recharger(oxygen, set), chip_slot(set),
                       wires(set)});
    }
    return panels;
}

std::vector<PanelType> marathon_1_panels() {
    using enum PanelClass;
    constexpr Index repair_chip = 18;
    std::vector<PanelType> panels{{oxygen, 8, 3, 4},           {shield, 8, 3, 4},
                                  {double_shield, 8, 3, 4},    {triple_shield, 8, 3, 4},
                                  {light_switch, 8, 1, 2},     {platform_switch, 8, 1, 2},
                                  {pattern_buffer, 8, 0, 0},   {tag_switch, 8, 1, 2},
                                  {terminal, 8, 0, 0},         {tag_switch, 8, 5, 6, repair_chip},
                                  {double_shield, 24, 2, 1},   {triple_shield, 24, 2, 1},
                                  {platform_switch, 24, 5, 0}, {pattern_buffer, 24, 3, 3}};
    const std::vector<PanelType> others = marathon_2_panels();
    panels.insert(panels.end(), others.begin() + count_of(panels), others.end());
    return panels;
}

/// Returns whether `value` was set.
template <typename Value>
bool read_integer(const XmlElement& element, std::string_view name, int least, int most, Value& value) {
    const XmlAttribute* const attribute = element.attribute(name);
    const std::optional<std::int64_t> number =
        attribute != nullptr ? parse_integer(attribute->value) : std::nullopt;
    if (!number || *number < least || *number > most) return false;
    value = static_cast<Value>(*number);
    return true;
}

void read_boolean(const XmlElement& element, std::string_view name, bool& value) {
    const XmlAttribute* const attribute = element.attribute(name);
    const std::string_view text = attribute != nullptr ? trimmed(attribute->value) : "";
    if (text == "1" || text == "true") value = true;
    if (text == "0" || text == "false") value = false;
}

void read_file_names(const XmlElement& section, FileNames& files) {
    int set = 0;
    if (!read_integer(section, "index", file_names_string_set, file_names_string_set, set)) return;
    for (const XmlElement* string : section.children_named("string")) {
        int index = none;
        read_integer(*string, "index", 0, 255, index);
        if (index == 0) files.shapes = string->text;
        if (index == 2) files.sounds = string->text;
        if (index == 5) files.map = string->text;
        if (index == 9) files.physics = string->text;
    }
}

void read_landscapes(const XmlElement& section, std::vector<LandscapeRule>& rules) {
    for (const XmlElement& element : section.children) {
        LandscapeRule rule;
        const bool has_collection = read_integer(element, "coll", 0, collection_count - 1, rule.collection);
        if (element.name == "clear") {
            std::erase_if(rules, [&](const LandscapeRule& old) {
                return !has_collection || old.collection == rule.collection;
            });
        } else if (element.name == "landscape" && has_collection) {
            read_integer(element, "frame", 0, frames_per_collection - 1, rule.frame);
            read_integer(element, "horiz_exp", 0, largest_exponent, rule.style.across_exponent);
            read_integer(element, "vert_exp", -largest_exponent, largest_exponent, rule.style.up_exponent);
            read_boolean(element, "vert_repeat", rule.style.repeats_upward);
            if (const XmlAttribute* azimuth = element.attribute("azimuth")) {
                rule.style.azimuth_degrees = to_degrees(from_degrees(parse_number(azimuth->value).value_or(0)));
            }
            rules.push_back(rule);
        }
    }
}

void read_texture_loading(const XmlElement& section, Settings& settings) {
    read_boolean(section, "landscapes", settings.has_landscape_collections);
    for (const XmlElement* element : section.children_named("texture_env")) {
        int set = 0;
        int slot = 0;
        if (read_integer(*element, "index", 0, texture_set_count - 1, set) &&
            read_integer(*element, "which", 0, Settings::collections_per_texture_set - 1, slot)) {
            read_integer(*element, "coll", none, collection_count - 1, settings.texture_sets[set][slot]);
        }
    }
}

void read_panels(const XmlElement& section, std::vector<PanelType>& panels) {
    for (const XmlElement* element : section.children_named("panel")) {
        int index = 0;
        if (!read_integer(*element, "index", 0, panel_type_count - 1, index)) continue;
        PanelType& panel = panels[index];
        read_integer(*element, "type", 0, panel_class_count - 1, panel.panel_class);
        read_integer(*element, "coll", 0, collection_count - 1, panel.collection);
        read_integer(*element, "active_frame", 0, frames_per_collection - 1, panel.on_frame);
        read_integer(*element, "inactive_frame", 0, frames_per_collection - 1, panel.off_frame);
        read_integer(*element, "item", none, 63, panel.item);
    }
}

void read_liquids(const XmlElement& section, Settings& settings) {
    for (const XmlElement* element : section.children_named("liquid")) {
        int index = 0;
        if (!read_integer(*element, "index", 0, liquid_kind_count - 1, index)) continue;
        LiquidType& liquid = settings.liquids[index];
        int collection = liquid.texture.collection();
        int frame = liquid.texture.number();
        read_integer(*element, "coll", 0, collection_count - 1, collection);
        read_integer(*element, "frame", 0, frames_per_collection - 1, frame);
        read_integer(*element, "transfer", 0, 255, liquid.transfer_mode);
        liquid.texture = ShapeId::of(collection, frame);
    }
}

}  // namespace

LandscapeStyle Settings::style_of_landscape(ShapeId texture) const {
    const auto rule =
        std::find_if(landscapes.rbegin(), landscapes.rend(), [texture](const LandscapeRule& candidate) {
            return candidate.collection == texture.collection() &&
                   (candidate.frame == none || candidate.frame == texture.number());
        });
    return rule == landscapes.rend() ? LandscapeStyle{} : rule->style;
}

Settings standard_settings(bool marathon_1) {
    Settings settings{.has_landscape_collections = !marathon_1,
                      .panels = marathon_1 ? marathon_1_panels() : marathon_2_panels(),
                      .liquids = {{{ShapeId::of(17, 19)},
                                   {ShapeId::of(18, 12)},
                                   {ShapeId::of(21, 5)},
                                   {ShapeId::of(19, 13)},
                                   {ShapeId::of(20, 13)}}}};
    for (int set = 0; set < texture_set_count; ++set) {
        settings.texture_sets[set].fill(none);
        settings.texture_sets[set].front() = first_wall_collection + set;
    }
    if (marathon_1) {
        // Its skies are wall textures, tiled both ways.
        for (const int collection : {2, 17, 18, 19})
            settings.landscapes.push_back({collection, none, {3, 3, true}});
    }
    return settings;
}

void apply_mml(const XmlDocument& document, Settings& settings) {
    for (const XmlElement* section : document.sections("stringset")) read_file_names(*section, settings.files);
    for (const XmlElement* section : document.sections("control_panels")) read_panels(*section, settings.panels);
    for (const XmlElement* section : document.sections("liquids")) read_liquids(*section, settings);
    for (const XmlElement* section : document.sections("landscapes"))
        read_landscapes(*section, settings.landscapes);
    for (const XmlElement* section : document.sections("texture_loading")) read_texture_loading(*section, settings);
}

}  // namespace talus
