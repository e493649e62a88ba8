#include "MML/Settings/SoundSettings.h"

#include <algorithm>
#include <utility>

#include "Files/Sounds/Sounds.h"
#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

using namespace mml;

std::vector<PanelSounds> marathon_2_panel_sounds() {
    constexpr PanelSounds oxygen{10};
    constexpr PanelSounds shield{9};
    constexpr PanelSounds double_shield{.on = 9, .pitch = fixed_one * 9 / 8};
    constexpr PanelSounds triple_shield{.on = 9, .pitch = fixed_one * 5 / 4};
    constexpr PanelSounds chip_slot{15};
    constexpr PanelSounds pattern_buffer{16};
    constexpr PanelSounds wires{17};
    constexpr PanelSounds human{12, 13, 11};
    constexpr PanelSounds alien{195, 194, 11};
    std::vector<PanelSounds> panels{oxygen, shield, double_shield,  chip_slot, human,
                                    human,  human,  pattern_buffer, {},        wires};
    for (const PanelSounds& toggle : {human, human, alien, human}) {
        panels.insert(panels.end(), {shield, double_shield, triple_shield, toggle, toggle, toggle});
        panels.insert(panels.end(), {pattern_buffer, PanelSounds{}, oxygen, chip_slot, wires});
    }
    return panels;
}

SoundSettings marathon_2_sounds() {
    constexpr PlatformSounds door{24, 25, none, none, 26, 26, 9};
    constexpr int submerged = 4;
    constexpr MediaSounds sewage{none, none, 122, 121, none, 1, submerged, 122, 121};
    return {.platforms = {door,
                          door,
                          door,
                          {},
                          {27, 27, 28, 28, 28, none, 10},
                          {146, 145, 148, 147, 149, 149, 11},
                          {190, 191, none, none, 192, 192, 23},
                          {32, 32, 33, 33, 33, none, 12},
                          {187, 187, 188, 188, 188, none, 24}},
            .panels = marathon_2_panel_sounds(),
            .medias = {{{none, none, 110, 109, 108, 0, submerged, 110, 109},
                        {none, none, 115, 116, 114, 2, submerged, 115, 116},
                        {none, none, 115, 116, 114, 3, submerged, 115, 116},
                        sewage,
                        sewage}}};
}

SoundSettings marathon_1_sounds() {
    SoundSettings settings = marathon_2_sounds();
    settings.terminal_opened = 2230;
    settings.terminal_closed = none;
    settings.terminal_paged = 2232;
    settings.teleported_in = 2010;
    settings.teleported_out = 2020;
    settings.power_up_taken = 1160;
    settings.item_taken = 1170;
    settings.crushed = 2310;
    settings.screen_flash = none;
    settings.breathed = none;
    settings.oxygen_low = 20200;
    settings.volume_test = 2000;
    settings.dialog = {2330, 20140, 4040, 2270, 1180, 2232, 2232, 1220, 1390};

    const std::vector<PlatformSounds> platforms{
        {1000, 1010, none, none, 1020, 1020}, {}, {2250, 2250, 2240, 2240, 2240},
        {2280, 2260, none, none, 2270, 2270}, {}, {20030, 20030, 20040, 20040, 20040}};
    std::ranges::copy(platforms, settings.platforms.begin());

    constexpr Index refusal = 20180;
    constexpr PanelSounds shield{2290, none, refusal};
    constexpr PanelSounds alien_shield{20090, none, refusal};
    constexpr PanelSounds toggle{1280, 1250, refusal};
    constexpr PanelSounds screen{none, none, refusal};
    constexpr PanelSounds oxygen{2295, none, refusal};
    constexpr PanelSounds chip_slot{20140, 20140, refusal};
    constexpr PanelSounds alien_toggle{20070, 20080, refusal};
    const std::array panels{oxygen, shield, shield,    shield,       toggle,       toggle,       screen,
                            toggle, screen, chip_slot, alien_shield, alien_shield, alien_toggle, screen};
    std::ranges::copy(panels, settings.panels.begin());
    return settings;
}

void read_sound(const XmlElement& element, std::string_view name, Index& sound) {
    read_integer(element, name, none, max_int16, sound);
}

void read_listed_sounds(const XmlElement& parent, const std::vector<Index*>& sounds) {
    for (const XmlElement* element : parent.children_named("sound")) {
        if (const auto type = required_integer(*element, "type", 0, count_of(sounds) - 1))
            read_sound(*element, "which", *sounds[*type]);
    }
}

void read_sounds(const XmlElement& section, const std::string& file, SoundSettings& settings) {
    read_sound(section, "terminal_logon", settings.terminal_opened);
    read_sound(section, "terminal_logoff", settings.terminal_closed);
    read_sound(section, "terminal_page", settings.terminal_paged);
    read_sound(section, "teleport_in", settings.teleported_in);
    read_sound(section, "teleport_out", settings.teleported_out);
    read_sound(section, "got_powerup", settings.power_up_taken);
    read_sound(section, "got_item", settings.item_taken);
    read_sound(section, "crunched", settings.crushed);
    read_sound(section, "exploding", settings.screen_flash);
    read_sound(section, "breathing", settings.breathed);
    read_sound(section, "oxygen_warning", settings.oxygen_low);
    read_sound(section, "adjust_volume", settings.volume_test);
    const auto read_entry = [](const XmlElement& element, Index& sound) { read_sound(element, "sound", sound); };
    for_each_record(section, "ambient", settings.ambient, read_entry);
    for_each_record(section, "random", settings.random, read_entry);
    for_each_record(section, "dialog", settings.dialog, [&](const XmlElement& element, Index& sound) {
        read_entry(element, sound);
        constexpr std::array heard{SoundSettings::dialog_accept, SoundSettings::dialog_cancel,
                                   SoundSettings::dialog_error, SoundSettings::dialog_click};
        if (std::ranges::count(heard, &sound - settings.dialog.data()) == 0) mark_unsupported(element, "sound");
    });

    for (const XmlElement& element : section.children) {
        if (is_named(element, "sound_clear")) settings.replacements.clear();
        SoundReplacement replacement{.place = {file, element.line}};
        if (!is_named(element, "sound") ||
            !read_required_integer(element, "index", 0, max_int16, replacement.sound))
            continue;
        require(element, "file");
        if (element.attribute("file") == nullptr) continue;
        read_integer(element, "slot", 0, max_permutations - 1, replacement.variant);
        replacement.file = text_attribute(element, "file");
        settings.replacements.push_back(std::move(replacement));
    }
}

void read_platform(const XmlElement& element, PlatformSounds& sounds) {
    read_sound(element, "start_extend", sounds.start_extending);
    read_sound(element, "start_contract", sounds.start_retracting);
    read_sound(element, "stop_extend", sounds.stop_extending);
    read_sound(element, "stop_contract", sounds.stop_retracting);
    read_sound(element, "obstructed", sounds.blocked);
    read_sound(element, "uncontrollable", sounds.refused);
    read_sound(element, "moving", sounds.moving);
}

void read_panel(const XmlElement& element, PanelSounds& sounds) {
    constexpr double highest_pitch = 16;
    if (const auto pitch = number_attribute(element, "pitch", 1.0 / fixed_one, highest_pitch))
        sounds.pitch = to_fixed(*pitch);
    read_listed_sounds(element, {&sounds.on, &sounds.off, &sounds.refused});
}

void read_media(const XmlElement& element, MediaSounds& sounds) {
    read_listed_sounds(element, {&sounds.feet_entering, &sounds.feet_leaving, &sounds.eye_entering,
                                 &sounds.eye_leaving, &sounds.wading, &sounds.above, &sounds.below,
                                 &sounds.platform_entering, &sounds.platform_leaving});
}

}  // namespace

SoundSettings sound_settings(bool marathon_1, std::span<const XmlDocument> documents) {
    SoundSettings settings = marathon_1 ? marathon_1_sounds() : marathon_2_sounds();
    for (const XmlDocument& document : documents) {
        for (const XmlElement* section : document.sections("sounds"))
            read_sounds(*section, document.file, settings);
        for (const XmlElement* section : document.sections("platforms"))
            for_each_record(*section, "platform", settings.platforms, read_platform);
        for (const XmlElement* section : document.sections("control_panels"))
            for_each_record(*section, "panel", settings.panels, read_panel);
        for (const XmlElement* section : document.sections("liquids"))
            for_each_record(*section, "liquid", settings.medias, read_media);
    }
    return settings;
}

}  // namespace talus
