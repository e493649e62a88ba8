#include "Client/Preferences/Preferences.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "Core/Text.h"

namespace talus {
namespace {

using P = Preferences;
using Page = PreferencePage;

constexpr int format_version = 1;
constexpr int max_picture_side = 16384;

constexpr Preference table[] = {
    {"mouse-speed", Page::aiming, "Mouse speed", "", nullptr, &P::mouse_speed, 10, 400, 10, "%"},
    {"invert-mouse", Page::aiming, "Invert the mouse", "Push forward to look down.", &P::inverts_mouse},
    {"stick-speed", Page::aiming, "Stick speed", "How fast a controller turns.", nullptr, &P::stick_speed, 20, 300,
     10, "%"},
    {"invert-stick", Page::aiming, "Invert the stick", "Push forward to look down.", &P::inverts_stick},
    {"swap-sticks", Page::aiming, "Swap the sticks", "Move with the right stick and look with the left.",
     &P::swaps_sticks},
    {"dead-zone", Page::aiming, "Dead zone", "Raise it if the view drifts while the sticks are at rest.", nullptr,
     &P::dead_zone, 0, 60, 2, "%"},
    {"full-screen", Page::display, "Full screen", "F11 and Alt+Enter change this at any time.", &P::full_screen},
    {"vsync", Page::display, "Vertical sync", "Wait for the screen, so that the picture does not tear.", &P::vsync},
    {"smooth-textures", Page::display, "Smooth textures", "Off keeps their pixels square, as in Marathon.",
     &P::smooths_textures},
    {"field-of-view", Page::display, "Field of view", "Auto is the scenario's own, which is usually 80°.", nullptr,
     &P::field_of_view, P::auto_field_of_view, 120, 5, "°", "Auto"},
    {"effects-volume", Page::sound, "Effects", "", nullptr, &P::effects_volume, 0, 100, 5, "%"},
    {"music-volume", Page::sound, "Music", "", nullptr, &P::music_volume, 0, 100, 5, "%"},
    {"hud", Page::play, "HUD and weapon", "Shield, oxygen, ammunition and the motion sensor.", &P::shows_hud},
    {"crosshair", Page::play, "Crosshair", "", &P::shows_crosshair},
    {"chase-camera", Page::play, "Chase camera", "See yourself from behind.", &P::has_chase_camera},
    {"grenade-arc", Page::play, "Grenade arc", "Show where a grenade would land.", &P::shows_grenade_arc},
    {"difficulty", Page::hidden, "Difficulty", "", nullptr, &P::difficulty, 0, 4},
};

constexpr std::array<std::string_view, slot_count> slot_names{"key", "other-key", "pad"};

std::string binding_name(int action, int slot) {
    return fmt::format("{}.{}", name_of(static_cast<Action>(action)), slot_names[slot]);
}

std::string value_text(const Preference& preference, const Preferences& preferences) {
    if (preference.flag != nullptr) return preferences.*preference.flag ? "on" : "off";
    const int number = preferences.*preference.number;
    const bool has_word = number == preference.min && !preference.word_for_min.empty();
    return has_word ? lower_case(preference.word_for_min) : std::to_string(number);
}

[[noreturn]] void throw_bad_value(const SourceLocation& place, std::string_view name, std::string_view value,
                                  std::string_view wanted) {
    throw InputError(place, fmt::format("{} cannot be \"{}\"", name, excerpt(value)),
                     fmt::format("Write {}.", wanted));
}

void read_value(const SourceLocation& place, const Preference& preference, std::string_view value,
                Preferences& into) {
    if (preference.flag != nullptr) {
        if (value != "on" && value != "off") throw_bad_value(place, preference.name, value, "on or off");
        into.*preference.flag = value == "on";
        return;
    }
    const bool is_word = !value.empty() && value == lower_case(preference.word_for_min);
    const std::optional<std::int64_t> number = is_word ? preference.min : parse_integer(value);
    if (!number || *number < preference.min || *number > preference.max) {
        throw_bad_value(place, preference.name, value,
                        fmt::format("a whole number from {} to {}", preference.min, preference.max));
    }
    into.*preference.number = static_cast<int>(*number);
}

bool read_binding(const SourceLocation& place, std::string_view name, std::string_view value, Bindings& into) {
    for (int action = 0; action < action_count; ++action) {
        for (int slot = 0; slot < slot_count; ++slot) {
            if (name != binding_name(action, slot)) continue;
            const std::optional<Button> button = button_named(value);
            if (!button || !Bindings::fits(slot, *button)) {
                throw_bad_value(place, name, value,
                                slot == pad_slot ? "None, or a controller's button, such as Pad A"
                                                 : "None, or a key or a mouse button, such as W or Mouse Left");
            }
            into.bind(static_cast<Action>(action), slot, *button);
            return true;
        }
    }
    return false;
}

void read_line(const SourceLocation& place, std::string_view name, std::string_view value, Preferences& into) {
    if (name == "window-size") {
        const std::optional<Size> size = parse_size(value);
        if (!size) throw_bad_value(place, name, value, "a width and a height, such as 1280x720");
        into.window_size = *size;
        return;
    }
    const auto* const preference = std::ranges::find(table, name, &Preference::name);
    if (preference != std::end(table)) {
        read_value(place, *preference, value, into);
    } else if (!read_binding(place, name, value, into.bindings)) {
        throw InputError(place, fmt::format("there is no preference \"{}\"", excerpt(name)),
                         "Correct the line, or remove it.");
    }
}

void check_version(const SourceLocation& place, std::string_view name, std::string_view value) {
    const std::optional<std::int64_t> version = name == "preferences" ? parse_integer(value) : std::nullopt;
    if (version == format_version) return;
    if (version > format_version)
        throw InputError(place, "a later Talus wrote these preferences", "Use that version to keep them.");
    throw InputError(place, "these are not Talus's preferences", "The first line must be: preferences 1");
}

struct Entry {
    std::string name;
    std::string value;
};

/// Lists every preference, in the order used for a new file.
std::vector<Entry> entries_of(const Preferences& preferences) {
    const Size size = preferences.window_size;
    std::vector<Entry> entries{{"window-size", fmt::format("{}x{}", size.width, size.height)}};
    for (const Preference& preference : table)
        entries.push_back({std::string(preference.name), value_text(preference, preferences)});
    for (int action = 0; action < action_count; ++action) {
        for (int slot = 0; slot < slot_count; ++slot)
            entries.push_back(
                {binding_name(action, slot), name_of(preferences.bindings.at(static_cast<Action>(action), slot))});
    }
    return entries;
}

PreferenceValues changes_between(const Preferences& before, const Preferences& after) {
    const std::vector<Entry> old_entries = entries_of(before);
    const std::vector<Entry> new_entries = entries_of(after);
    PreferenceValues changes;
    for (std::size_t i = 0; i < new_entries.size(); ++i) {
        if (new_entries[i].value != old_entries[i].value) changes[new_entries[i].name] = new_entries[i].value;
    }
    return changes;
}

Preferences with_values(Preferences preferences, const PreferenceValues& values) {
    for (const auto& [name, value] : values) read_line({}, name, lower_case(value), preferences);
    return preferences;
}

/// Parses a line into lower case with single spaces. A blank line or a comment gives an empty name.
Entry entry_in(std::string_view line) {
    const std::vector<std::string_view> words = split(line);
    // Only whole lines are comments, since # is also a key.
    if (words.empty() || words.front().starts_with('#')) return {};
    Entry entry{lower_case(words.front())};
    for (const std::string_view word : std::span(words).subspan(1))
        entry.value.append(entry.value.empty() ? "" : " ").append(lower_case(word));
    return entry;
}

/// Replaces a line's value, keeping the name's spelling and the value's column.
std::string line_with_value(std::string_view line, std::string_view value) {
    const std::vector<std::string_view> words = split(line);
    if (words.size() == 1) return fmt::format("{} {}", line, value);
    return fmt::format("{}{}", line.substr(0, words[1].data() - line.data()), value);
}

}  // namespace

std::span<const Preference> preference_table() {
    return table;
}

std::optional<Size> parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const std::int64_t width = parse_integer(text.substr(0, cross)).value_or(0);
    const std::int64_t height = parse_integer(text.substr(cross + 1)).value_or(0);
    if (std::min(width, height) < 1 || std::max(width, height) > max_picture_side) return std::nullopt;
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

PreferenceValues user_changes_between(const Preferences& before, const Preferences& after) {
    PreferenceValues choices = changes_between(before, after);
    std::erase_if(choices, [](const auto& change) { return change.second == name_of(Button{}); });
    choices.merge(changes_between(with_values(before, choices), after));
    return choices;
}

std::string preferences_text(const Preferences& preferences) {
    std::string text = fmt::format("preferences {}\n\n", format_version);
    for (const auto& [name, value] : entries_of(preferences))
        text += fmt::format("{}{} {}\n", name == binding_name(0, 0) ? "\n" : "", name, value);
    return text;
}

Preferences parse_preferences(const std::string& file, std::string_view text, Warnings& warnings) {
    Preferences preferences;
    SourceLocation place{file};
    bool has_version = false;
    for (const std::string_view line : lines_of(text)) {
        ++place.line;
        const auto [name, value] = entry_in(line);
        if (name.empty()) continue;
        if (!std::exchange(has_version, true)) {
            check_version(place, name, value);
            continue;
        }
        try {
            read_line(place, name, value, preferences);
        } catch (const InputError& error) {
            warnings.add(
                place, fmt::format("{}, so the line is skipped. {}", error.problem().text, error.problem().remedy));
        }
    }
    if (!has_version) check_version({file}, "", "");
    return preferences;
}

std::string with_changes(const std::string& file, std::string_view text, const PreferenceValues& changes) {
    Warnings ignored_warnings;
    const Preferences stored = parse_preferences(file, text, ignored_warnings);
    const Preferences wanted = with_values(stored, changes);
    // The new values include any binding that lost its button to a change.
    const PreferenceValues new_values = changes_between(stored, wanted);
    if (new_values.empty()) return std::string(text);

    std::string edited;
    for (const std::string_view line : lines_of(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)))) {
        const auto change = new_values.find(entry_in(line).name);
        edited.append(change == new_values.end() ? std::string(line) : line_with_value(line, change->second))
            .append("\n");
    }
    // Preferences without a line are appended, where they also override any line that would take their button.
    for (const auto& [name, value] : changes_between(parse_preferences(file, edited, ignored_warnings), wanted))
        edited += fmt::format("{} {}\n", name, value);
    return edited;
}

}  // namespace talus
