#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Shell/Menus/MenuPages.h"

namespace talus {
namespace {

constexpr Size window_sizes[] = {{640, 480},  {800, 600},   {1024, 768},  {1280, 720}, {1280, 960},
                                 {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}};

MenuRow switch_row(const Preference& preference, bool& flag) {
    return {.label = std::string(preference.label),
            .hint = std::string(preference.hint),
            .value = flag ? "On" : "Off",
            .adjust = [&flag](int) { flag = !flag; },
            .is_on = flag};
}

MenuRow slider_row(const Preference& preference, int& number) {
    const auto set = [&number, &preference](long steps) {
        number =
            std::clamp(preference.min + static_cast<int>(steps) * preference.step, preference.min, preference.max);
    };
    const auto range = static_cast<float>(preference.max - preference.min);
    const bool has_word = number == preference.min && !preference.word_for_min.empty();
    return {.label = std::string(preference.label),
            .hint = std::string(preference.hint),
            .value = has_word ? std::string(preference.word_for_min) : fmt::format("{}{}", number, preference.unit),
            .adjust = [set, steps = (number - preference.min) / preference.step](int by) { set(steps + by); },
            .fraction = static_cast<float>(number - preference.min) / range,
            .slide = [set, steps = range / static_cast<float>(preference.step)](
                         float fraction) { set(std::lround(fraction * steps)); }};
}

}  // namespace

void MenuPages::preferences() {
    stack_.open([this] {
        const auto page = [this](const std::string& label, PreferencePage which) {
            return MenuRow{label, [this, label, which](int) { preference_page(which, label); }};
        };
        const auto reset = [this](int) {
            confirm("Reset them all?", "Every preference and every key goes back to how it began.",
                    {"Reset", [this] { preferences_ = {}; }});
        };
        Menu menu{MenuStyle::narrow, "Preferences"};
        menu.rows = {page_row("Keys and buttons", &MenuPages::bindings),
                     page("Mouse and controller", PreferencePage::aiming),
                     page("Display", PreferencePage::display),
                     page("Sound", PreferencePage::sound),
                     page("View", PreferencePage::play),
                     {"Reset", reset}};
        return menu;
    });
}

void MenuPages::preference_page(PreferencePage page, const std::string& heading) {
    stack_.open([this, page, heading] {
        Menu menu{MenuStyle::wide, heading};
        if (page == PreferencePage::display) menu.rows.push_back(window_size_row());
        for (const Preference& preference : preference_table()) {
            if (preference.page != page) continue;
            menu.rows.push_back(preference.flag != nullptr
                                    ? switch_row(preference, preferences_.*preference.flag)
                                    : slider_row(preference, preferences_.*preference.number));
        }
        return menu;
    });
}

MenuRow MenuPages::window_size_row() const {
    const auto adjust = [this](int direction) {
        const auto order = [direction](Size size) {
            return std::pair(direction * size.width, direction * size.height);
        };
        std::optional<Size> next;
        for (const Size size : window_sizes) {
            const bool fits = size.width <= model_.desktop.width && size.height <= model_.desktop.height;
            if (fits && order(size) > order(preferences_.window_size) && (!next || order(size) < order(*next)))
                next = size;
        }
        preferences_.window_size = next.value_or(preferences_.window_size);
    };
    return {.label = "Window size",
            .hint = "The full screen always has the desktop's size.",
            .value = fmt::format("{} × {}", preferences_.window_size.width, preferences_.window_size.height),
            .adjust = adjust};
}

void MenuPages::bindings() {
    stack_.open([this] {
        Menu menu{MenuStyle::wide, "Keys and buttons", " "};
        menu.cell_headings = {"Key", "Other key", "Controller"};
        for (int index = 0; index < action_count; ++index) {
            const auto action = static_cast<Action>(index);
            MenuRow row{.label = std::string(label_of(action)),
                        .choose = [this, action](int slot) { capture(action, slot); },
                        .erase = [this, action](int slot) { preferences_.bindings.bind(action, slot, {}); }};
            if (action < Action::walk) row.hint = "A controller's sticks always move and look as well.";
            if (action == Action::walk) row.hint = "You run unless this is held.";
            for (int slot = 0; slot < slot_count; ++slot) {
                const Button button = preferences_.bindings.at(action, slot);
                row.cells.push_back(button == Button{} ? "" : label_of(button));
            }
            menu.rows.push_back(std::move(row));
        }
        return menu;
    });
}

void MenuPages::capture(Action action, int slot) {
    stack_.open([this, action, slot] {
        Menu menu{MenuStyle::wide, std::string(label_of(action)), "",
                  slot == pad_slot ? "Press a button or a trigger of the controller.\n\nEsc or Start cancels."
                                   : "Press a key or a mouse button, or turn the wheel.\n\nEsc cancels."};
        menu.capture = [this, action, slot](Button button) {
            if (Bindings::fits(slot, button)) preferences_.bindings.bind(action, slot, button);
            stack_.close();
        };
        return menu;
    });
}

}  // namespace talus
