// The player's preferences, and the table that drives both their menus and their file.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "Client/Input/Bindings.h"
#include "Core/Error.h"
#include "Core/Image.h"

namespace talus {

/// Speeds, volumes and the dead zone are percentages.
struct Preferences {
    Bindings bindings;
    int mouse_speed = 100;
    bool inverts_mouse = false;
    int stick_speed = 100;
    bool inverts_stick = false;
    bool swaps_sticks = false;
    int dead_zone = 20;

    bool full_screen = false;
    Size window_size{1280, 720};
    bool vsync = true;
    bool smooths_textures = true;
    /// The field of view in degrees, or `auto_field_of_view`.
    int field_of_view = auto_field_of_view;

    int effects_volume = 80;
    int music_volume = 60;

    bool shows_hud = true;
    bool shows_crosshair = true;
    bool has_chase_camera = false;
    bool shows_grenade_arc = false;
    /// The difficulty of the last new game.
    int difficulty = 2;

    /// Selects the scenario's field of view. It lies one slider step below the narrowest real value.
    static constexpr int auto_field_of_view = 55;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

enum class PreferencePage : std::uint8_t { aiming, display, sound, play, hidden };

/// Describes one preference: on or off if `flag` is set, and otherwise a number.
struct Preference {
    std::string_view name;
    PreferencePage page;
    std::string_view label;
    std::string_view hint;
    bool Preferences::*flag = nullptr;
    int Preferences::*number = nullptr;
    int min = 0;
    int max = 1;
    int step = 1;
    std::string_view unit;
    /// If not empty, this word is shown and stored in place of `min`.
    std::string_view word_for_min;
};

/// Every preference except the bindings and the window size.
std::span<const Preference> preference_table();

/// Parses `WxH`.
std::optional<Size> parse_size(std::string_view text);

/// Preference values as written in the file, by name.
using PreferenceValues = std::map<std::string, std::string, std::less<>>;

/// The changes that the player made, leaving out bindings that only lost their button to another action.
PreferenceValues user_changes_between(const Preferences& before, const Preferences& after);

std::string preferences_text(const Preferences& preferences);
/// `text` has LF line ends. Missing preferences keep their defaults, and a bad line is skipped with a warning.
/// Throws InputError if the version line is missing or newer.
Preferences parse_preferences(const std::string& file, std::string_view text, Warnings& warnings);
/// Edits values into `text`, keeping its comments, order and other lines. Throws like `parse_preferences`.
std::string with_changes(const std::string& file, std::string_view text, const PreferenceValues& changes);

}  // namespace talus
