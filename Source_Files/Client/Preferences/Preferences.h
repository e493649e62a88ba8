// What a player has chosen, and the one table from which both the menus and the file are made.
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
    /// In degrees, or `scenarios_field_of_view`.
    int field_of_view = scenarios_field_of_view;

    int effects_volume = 80;
    int music_volume = 60;

    bool shows_hud = true;
    bool shows_crosshair = true;
    bool has_chase_camera = false;
    bool shows_grenade_arc = false;
    /// That of the last new game.
    int difficulty = 2;

    /// One step below the narrowest.
    static constexpr int scenarios_field_of_view = 55;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

enum class PreferencePage : std::uint8_t { aiming, display, sound, play, hidden };

/// A switch, if it has a `flag`, and otherwise a number.
struct Preference {
    std::string_view name;
    PreferencePage page;
    std::string_view label;
    std::string_view hint;
    bool Preferences::*flag = nullptr;
    int Preferences::*number = nullptr;
    int least = 0;
    int most = 1;
    int step = 1;
    std::string_view unit;
    /// If there is one, it stands for `least`.
    std::string_view word_for_least;
};

/// All but the bindings and the window's size.
std::span<const Preference> preference_table();

/// `WxH`
std::optional<Size> parse_size(std::string_view text);

/// Values as the file writes them, by name.
using PreferenceValues = std::map<std::string, std::string, std::less<>>;

/// What the player chose to get from `before` to `after`. An action that lost its button to another is no choice.
PreferenceValues choices_between(const Preferences& before, const Preferences& after);

std::string preferences_text(const Preferences& preferences);
/// `text` has LF line ends. What it leaves out keeps its usual value, and a line that makes no sense is skipped
/// with a warning. Throws InputError if it does not start as preferences of this version do.
Preferences parse_preferences(const std::string& file, std::string_view text, Warnings& warnings);
/// The same text with new values. Its comments, its order and its other lines stay. Throws InputError likewise.
std::string with_changes(const std::string& file, std::string_view text, const PreferenceValues& changes);

}  // namespace talus
