// What a player has chosen, and the one table from which both the menus and the file are made.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "Render/Image.h"
#include "Shell/Input/Bindings.h"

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
    bool waits_for_refresh = true;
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

std::string preferences_text(const Preferences& preferences);
/// `text` has LF line ends. What it leaves out keeps its usual value. Throws InputError, naming `file` and the
/// line.
Preferences parse_preferences(const std::string& file, std::string_view text);

}  // namespace talus
