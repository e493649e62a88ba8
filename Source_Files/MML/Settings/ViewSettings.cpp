#include "MML/Settings/ViewSettings.h"

#include <algorithm>

#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

using namespace mml;

constexpr int flicker_flag = 2;
/// A perspective projection needs a field of view above 0 and below 180 degrees.
constexpr double narrowest_view = 1;
constexpr double widest_view = 170;

std::vector<Fader> standard_faders(bool marathon_1) {
    using enum FadeKind;
    constexpr Tint black{0, 0, 0};
    constexpr Tint white{1, 1, 1};
    constexpr Tint warm_white{1, 1, 0.763F};
    constexpr Tint red{1, 0, 0};
    constexpr Tint green{0, 1, 0};
    constexpr Tint blue{0, 0, 1};
    constexpr Tint yellow{1, 1, 0};
    constexpr Tint orange{1, 0.5F, 0};
    constexpr Tint sewage{0.5F, 1, 0};
    const double scald = marathon_1 ? 0.75 : 0.25;
    std::vector<Fader> faders{// Faders 0 to 4 are for the screens between levels.
                              {tint, black, 1, 0, 1},
                              {tint, black, 1, 500},
                              {tint, black, 1, 1500},
                              {tint, black, 0, 500, 1},
                              {tint, black, 0, 0},
                              // Faders 5 to 19.
                              {tint, red, 0.75, 250},
                              {tint, red, 1, 750},
                              {tint, green, 0.5, 250},
                              {tint, warm_white, 1, 333},
                              {tint, warm_white, 1, 4000, 0, false, 1},
                              {tint, yellow, 1, 500},
                              {tint, yellow, 1, 1000},
                              {tint, {0.84F, 0.418F, 1}, 0.75, 250},
                              {tint, {0.66F, 1, 0.875F}, 0.75, 500},
                              {tint, white, 0.5, 250},
                              {tint, white, 1, 500},
                              {tint, orange, 1, 250},
                              {tint, orange, scald, 3000},
                              {tint, green, 0.75, 500},
                              {tint, marathon_1 ? green : Tint{1, 0, 1}, scald, 3000},
                              // Faders 20 to 27.
                              {noise, black, 1, 375},
                              {negate, white, 1, 500},
                              {negate, white, 1, 1500},
                              {negate, green, 1, 500, 0, true},
                              {dodge, green, 1, 750},
                              {burn, {0, 1, 1}, 1, 1000},
                              {dodge, blue, 1, 1500},
                              {burn, green, 1, 2000}};
    // Faders 28 to 32 are the media tints.
    for (const Tint& colour : {Tint{0.54F, 0, 0.54F}, blue, Tint{1, 0.25F, 0}, sewage, sewage})
        faders.push_back({soft_tint, colour, 1, 2000});
    return faders;
}

ViewSettings standard_view_settings(bool marathon_1) {
    enum : std::uint8_t { red, green, blue, yellow };
    ViewSettings settings{standard_faders(marathon_1), {{{29}, {30}, {28}, {31}, {32}}}};
    const auto paint = [&](std::uint8_t tint, std::initializer_list<int> collections) {
        for (const int collection : collections) settings.infravision_of[collection] = tint;
    };
    std::fill(&settings.infravision_of[16], &settings.infravision_of[31], blue);
    paint(yellow, {1, 4, 6, 12, 13});
    paint(green, {7});
    if (marathon_1) {
        paint(blue, {2, 8});
        paint(red, {21, 26, 27, 29});
        paint(yellow, {22});
    }

    settings.sensor.kinds.assign(mml_monster_count, BlipKind::alien);
    for (const int type :
         marathon_1 ? std::array{0, 1, 6, 7, 8, 9, 27, 39, 39} : std::array{0, 12, 13, 14, 15, 43, 44, 45, 46})
        settings.sensor.kinds[type] = BlipKind::ally;
    return settings;
}

void read_real(const XmlElement& element, std::string_view name, double least, double most, double& value) {
    value = number_attribute(element, name, least, most).value_or(value);
}

void read_tint(const XmlElement& element, Tint& tint) {
    constexpr std::array names{"red", "green", "blue"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto number = number_attribute(element, names[i], max_int16))
            tint[i] = static_cast<float>(std::clamp(*number, 0.0, 1.0));
    }
}

void read_faders(const XmlElement& section, ViewSettings& settings) {
    for_each_record(section, "fader", settings.faders, [](const XmlElement& element, Fader& fader) {
        read_integer(element, "type", 0, static_cast<int>(FadeKind::soft_tint), fader.kind);
        read_real(element, "initial_opacity", 0, max_int16, fader.first_strength);
        read_real(element, "final_opacity", 0, max_int16, fader.last_strength);
        read_integer(element, "period", 0, max_int16, fader.milliseconds);
        read_integer(element, "priority", -max_int16, max_int16, fader.priority);
        if (const auto flags = integer_attribute(element, "flags", 0, 0xFFFF))
            fader.flickers = (*flags & flicker_flag) != 0;
        for (const XmlElement* colour : element.children_named("color")) read_tint(*colour, fader.colour);
    });
    // MML lists these in a different order from `MediaKind`.
    constexpr std::array kinds{MediaKind::water, MediaKind::lava, MediaKind::sewage, MediaKind::jjaro,
                               MediaKind::goo};
    for_each_record(section, "liquid", kinds, [&](const XmlElement& element, MediaKind kind) {
        MediaTint& tint = settings.media_tints[static_cast<int>(kind)];
        read_integer(element, "fader", none, count_of(settings.faders) - 1, tint.fader);
        read_real(element, "opacity", 0, 1, tint.strength);
    });
}

void read_view(const XmlElement& section, ViewSettings& settings) {
    read_boolean(section, "map", settings.has_map);
    read_boolean(section, "fold_effect", settings.teleport_folds);
    read_boolean(section, "static_effect", settings.teleport_has_static);
    read_boolean(section, "interlevel_in_effects", settings.shows_arrival);
    read_boolean(section, "interlevel_out_effects", settings.shows_departure);
    for (const XmlElement* element : section.children_named("fov")) {
        FieldOfView& field = settings.field_of_view;
        read_real(*element, "normal", 0, 180, field.normal);
        read_real(*element, "extra", 0, 180, field.extravision);
        read_real(*element, "rate", 0, 180, field.change_per_tick);
        read_boolean(*element, "fix_h_not_v", field.is_across_any_width);
        for (double* angle : {&field.normal, &field.extravision})
            *angle = std::clamp(*angle, narrowest_view, widest_view);
    }
}

void read_fog(const XmlElement& section, ViewSettings& settings) {
    for (const XmlElement* element : section.children_named("fog")) {
        Fog& fog = integer_attribute(*element, "type", 0, 1) == 1 ? settings.fog_in_media : settings.fog_in_air;
        read_boolean(*element, "on", fog.is_on);
        read_real(*element, "depth", 0, max_int16, fog.depth);
        fog.depth = std::max(fog.depth, units_to_world(1));
        read_real(*element, "start", -max_int16, max_int16, fog.start);
        read_boolean(*element, "landscapes", fog.hides_sky);
        read_real(*element, "landscape_mix", 0, 1, fog.over_sky);
        read_integer(*element, "mode", 0, static_cast<int>(Fog::Falloff::exponential_squared), fog.falloff);
        for (const XmlElement* colour : element->children_named("color")) read_tint(*colour, fog.colour);
    }
}

void read_infravision(const XmlElement& section, ViewSettings& settings) {
    for_each_record(section, "color", settings.infravision_tints, read_tint);
    for (const XmlElement* element : section.children_named("assign")) {
        if (const auto collection = required_integer(*element, "coll", 0, collection_count - 1))
            read_integer(*element, "color", 0, count_of(settings.infravision_tints) - 1,
                         settings.infravision_of[*collection]);
    }
}

void read_sensor(const XmlElement& section, MotionSensorSettings& sensor) {
    if (const auto range = number_attribute(section, "range", units_to_world(1), 2 * world_limit))
        sensor.range = world_to_units(*range);
    read_integer(section, "update_frequency", 0, max_int16, sensor.sample_wait);
    read_integer(section, "rescan_frequency", 0, max_int16, sensor.search_wait);
    for (const XmlElement* element : section.children_named("assign")) {
        if (const auto type = required_integer(*element, "monster", 0, count_of(sensor.kinds) - 1))
            read_integer(*element, "type", 0, static_cast<int>(BlipKind::enemy), sensor.kinds[*type]);
    }
}

}  // namespace

ViewSettings read_view_settings(std::span<const XmlDocument> documents, bool marathon_1) {
    ViewSettings settings = standard_view_settings(marathon_1);
    for (const XmlDocument& document : documents) {
        for (const XmlElement* section : document.sections("faders")) read_faders(*section, settings);
        for (const XmlElement* section : document.sections("view")) read_view(*section, settings);
        for (const XmlElement* section : document.sections("opengl")) read_fog(*section, settings);
        for (const XmlElement* section : document.sections("infravision")) read_infravision(*section, settings);
        for (const XmlElement* section : document.sections("motion_sensor")) read_sensor(*section, settings.sensor);
    }
    return settings;
}

}  // namespace talus
