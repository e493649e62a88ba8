#include "Render/Hud/Hud.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "GameWorld/World/World.h"
#include "Render/Hud/HudCanvas.h"

namespace talus {
namespace {

using namespace hud;

/// Health per colour of the shield bar.
constexpr int shield_layer = 150;
constexpr std::array<Pixel, 3> shield_colours{{{232, 84, 56, 255}, {250, 208, 72, 255}, {190, 122, 255, 255}}};
constexpr Pixel oxygen_colour{92, 190, 240, 255};
/// Indexed by `BlipKind`.
constexpr std::array<Pixel, 3> blip_colours{{{104, 232, 136, 255}, {255, 84, 64, 255}, {255, 224, 72, 255}}};
constexpr std::array<const char*, power_up_count> power_up_names{"Invincibility", "Invisibility", "Infravision",
                                                                 "Extravision"};
/// A gauge pulses when it is below this fraction.
constexpr float low_fraction = 0.25F;
constexpr int gauge_cells = 10;

constexpr TextStyle caption{.size = 11, .colour = dim_text, .bold = true, .tracking = 1};
constexpr TextStyle list_text{.size = 14, .colour = bright_text};
constexpr TextStyle number_text{
    .size = 20, .colour = bright_text, .bold = true, .italic = true, .align = Align::right};
constexpr float magazine_pitch = 26;
constexpr float row_pitch = 27;
constexpr float row_height = 23;

/// Concatenates text without allocating. It truncates at 256 bytes, which is more than a tag can show.
class StackString {
public:
    StackString(std::initializer_list<std::string_view> pieces) {
        for (const std::string_view piece : pieces)
            length_ += piece.copy(buffer_.data() + length_, buffer_.size() - length_);
    }

    std::string_view text() const { return {buffer_.data(), length_}; }

private:
    std::array<char, 256> buffer_{};
    std::size_t length_ = 0;
};

TextStyle coloured(TextStyle style, Pixel colour) {
    style.colour = colour;
    return style;
}

Pixel pulsing(Pixel colour, bool is_low, double ticks) {
    const auto beat =
        static_cast<float>(0.5 - 0.5 * std::cos(2 * std::numbers::pi * ticks / (0.8 * ticks_per_second)));
    return is_low ? mixed(colour, bright_text, 0.8F * beat) : colour;
}

int carried(const Vitals& vitals, Index item) {
    return is_index_of(item, vitals.items) ? std::max<int>(vitals.items[item], 0) : 0;
}

std::string_view name_of(const GameplaySettings& play, Index item, int count) {
    if (!is_index_of(item, play.items)) return {};
    for (Index i = 0; i < power_up_count; ++i) {
        if (play.player.power_up_items[i] == item) return power_up_names[i];
    }
    const ItemType& type = play.items[item];
    const std::string& name = count > 1 && !type.plural.empty() ? type.plural : type.singular;
    if (!name.empty()) return name;
    if (item == play.player.oxygen_item) return "Oxygen";
    return std::ranges::count(play.player.shield_items, item) > 0 ? "Shield charge" : "";
}

void draw_motion_sensor(HudCanvas& canvas, const HudState& state) {
    Overlay& overlay = canvas.overlay();
    const ScreenPoint centre = canvas.at(80, -80);
    const float radius = canvas.pixels(62);
    const float thin = std::max(canvas.pixels(1), 1.0F);
    overlay.disc(centre, radius, panel_colour);
    // The two radial lines mark the normal field of view.
    for (const float side : {-1.0F, 1.0F})
        overlay.line(centre, centre + ScreenPoint{side * 0.64F, -0.76F} * radius, thin, empty_colour);
    overlay.circle(centre, radius / 2, thin, empty_colour);
    overlay.circle(centre, radius, thin, faded(dim_text, 0.55F));
    constexpr float up = -std::numbers::pi_v<float> / 2;
    overlay.arc(centre, radius, up - 0.7F, up + 0.7F, canvas.pixels(2.5F), accent);

    const float size = canvas.pixels(4);
    const std::array<ScreenPoint, 3> self{{centre + ScreenPoint{0, -1.2F} * size,
                                           centre + ScreenPoint{0.8F, 0.8F} * size,
                                           centre + ScreenPoint{-0.8F, 0.8F} * size}};
    overlay.smooth_polygon(self, bright_text);
    for (const Blip& blip : state.blips) {
        const float freshness = 1 - static_cast<float>(blip.age) / MotionSensor::samples_kept;
        const ScreenPoint offset{static_cast<float>(blip.rightward), static_cast<float>(-blip.forward)};
        const ScreenPoint position = centre + offset * (radius - size);
        const Pixel colour = faded(blip_colours[static_cast<int>(blip.kind)], freshness * freshness);
        const float half = size * (0.5F + 0.5F * freshness);
        // Allies differ in shape too, for those who cannot tell red from green.
        if (blip.kind == BlipKind::ally) {
            overlay.circle(position, 0.8F * half, half / 2, colour);
        } else {
            overlay.disc(position, half, colour);
        }
    }
}

void draw_vitals(HudCanvas& canvas, const HudState& state) {
    canvas.panel({138, -88, 240, 70}, panel_colour);
    const int shield = std::max(state.vitals.health, 0);
    const bool is_weak = static_cast<float>(shield) < low_fraction * shield_layer;
    constexpr ScreenBox shield_box{160, -63, 212, 15};
    canvas.write({168, -85, 120, 20}, "SHIELD", caption);
    canvas.write({290, -87, 88, 24}, std::to_string(shield), coloured(number_text, is_weak ? alarm : bright_text));
    canvas.meter(shield_box, gauge_cells, gauge_cells, empty_colour);
    for (int layer = 0; layer < count_of(shield_colours); ++layer) {
        const float cells = static_cast<float>(shield - layer * shield_layer) * gauge_cells / shield_layer;
        canvas.meter(shield_box, cells, gauge_cells, pulsing(shield_colours[layer], is_weak, state.ticks));
    }

    const float air = static_cast<float>(state.vitals.oxygen) / full_oxygen;
    constexpr ScreenBox oxygen_box{180, -37, 184, 7};
    canvas.write({155, -43, 30, 18}, "O₂", coloured(caption, air < low_fraction ? alarm : dim_text));
    canvas.meter(oxygen_box, 1, 1, empty_colour);
    canvas.meter(oxygen_box, air, 1, pulsing(oxygen_colour, air < low_fraction, state.ticks));
}

/// The y of the weapon panel's top edge.
float weapon_panel_top(const WeaponStatus& status) {
    return status.weapon == none ? -14 : -48 - magazine_pitch * static_cast<float>(status.magazines.size());
}

void draw_weapon(HudCanvas& canvas, const HudState& state, const GameplaySettings& play) {
    if (state.weapon.weapon == none) return;
    const std::vector<Magazine>& magazines = state.weapon.magazines;
    const float top = weapon_panel_top(state.weapon);
    const bool is_pair = magazines.size() == 2 && magazines[0].ammunition == magazines[1].ammunition &&
                         carried(state.vitals, state.weapon_item) > 1;
    // Each row starts farther left than the one above, to follow the panel's slant.
    const auto left_at = [](float y) { return -328 + 0.3F * (-18 - y); };
    canvas.panel({-340, top, 298, -18 - top}, panel_colour);
    canvas.write({left_at(top + 20), top + 3, 270, 22}, name_of(play, state.weapon_item, is_pair ? 2 : 1),
                 {.size = 14, .colour = accent, .bold = true, .italic = true, .tracking = 0.5F});
    for (Index i = 0; i < count_of(magazines); ++i) {
        const Magazine& magazine = magazines[i];
        const float y = top + 26 + magazine_pitch * static_cast<float>(i);
        const float left = left_at(y + 20);
        const ScreenBox box{left, y + 5, 182, 14};
        const auto rounds = static_cast<float>(magazine.rounds);
        const auto capacity = static_cast<float>(magazine.capacity);
        const Pixel colour = rounds <= low_fraction * capacity ? alarm : bright_text;
        canvas.meter(box, capacity, magazine.capacity, empty_colour);
        canvas.meter(box, rounds, magazine.capacity, colour);
        canvas.write({left + 184, y, 52, 24}, std::to_string(magazine.rounds), coloured(number_text, colour));
        if (i == 1 && magazine.ammunition == magazines[0].ammunition) continue;
        const int spare = carried(state.vitals, magazine.ammunition);
        canvas.write({left + 243, y + 2, 46, 22}, StackString{"×", std::to_string(spare)}.text(),
                     {.size = 14, .colour = spare > 0 ? dim_text : alarm, .bold = true});
    }
}

/// A line of text on its own panel, against the left or right of the screen.
void draw_label(HudCanvas& canvas, Align side, float top, const StackString& line, Pixel mark, float opacity = 1) {
    const std::string_view text = line.text();
    const float width = std::min(canvas.width_of(text, list_text) + 2, 360.0F);
    const float left = side == Align::left ? 18 : -width - 54;
    canvas.panel({left, top, width + 28, row_height}, faded(panel_colour, opacity));
    canvas.panel({left, top, 4, row_height}, faded(mark, opacity));
    canvas.write({left + 18, top, width, row_height}, text, coloured(list_text, faded(bright_text, opacity)));
}

StackString counted(std::string_view sign, std::string_view name, int count) {
    return count > 1 ? StackString{sign, name, "  ×", std::to_string(count)} : StackString{sign, name};
}

void draw_inventory(HudCanvas& canvas, const HudState& state, const GameplaySettings& play) {
    float bottom = weapon_panel_top(state.weapon) - 4;
    constexpr float highest = -680;
    for (const ItemKind kind :
         {ItemKind::special, ItemKind::ball, ItemKind::weapon_power_up, ItemKind::ammunition, ItemKind::weapon}) {
        const bool is_arms = kind == ItemKind::ammunition || kind == ItemKind::weapon;
        if (is_arms && !state.lists_weapons) continue;
        // Item 0 is the fists.
        for (Index item = count_of(play.items) - 1; item > 0 && bottom - row_pitch > highest; --item) {
            const int count = carried(state.vitals, item);
            const std::string_view name =
                count > 0 && play.items[item].kind == kind ? name_of(play, item, count) : "";
            if (name.empty()) continue;
            bottom -= row_pitch;
            const Pixel mark = kind == ItemKind::weapon ? accent : dim_text;
            draw_label(canvas, Align::right, bottom, counted("", name, count), is_arms ? mark : oxygen_colour);
        }
    }
}

/// Lists active power-ups and recent pickups.
void draw_notices(HudCanvas& canvas, const HudState& state, const GameplaySettings& play) {
    constexpr int warning_seconds = 8;
    constexpr double fading_ticks = ticks_per_second / 2.0;
    float top = -150;
    for (Index i = 0; i < power_up_count; ++i) {
        const int seconds = (state.vitals.power_up_ticks[i] + ticks_per_second - 1) / ticks_per_second;
        if (seconds <= 0) continue;
        top -= row_pitch;
        draw_label(canvas, Align::left, top,
                   {power_up_names[i], "  ", std::to_string(seconds / 60), seconds % 60 < 10 ? ":0" : ":",
                    std::to_string(seconds % 60)},
                   seconds <= warning_seconds ? alarm : shield_colours[2]);
    }
    for (const Pickup& pickup : state.pickups) {
        const std::string_view name = name_of(play, pickup.item, pickup.count);
        const double ticks_left =
            static_cast<double>(pickup.tick + SceneTracker::ticks_to_show_pickup) - state.ticks;
        if (name.empty() || ticks_left <= 0) continue;
        top -= row_pitch;
        draw_label(canvas, Align::left, top, counted("+ ", name, pickup.count), blip_colours[0],
                   static_cast<float>(std::min(ticks_left / fading_ticks, 1.0)));
    }
}

}  // namespace

HudState capture_hud_state(const SceneTracker& tracker, const Scene& scene, HudState state) {
    const World& world = tracker.world();
    const Player& player = world.players[tracker.player()];
    state.vitals = player.vitals;
    state.weapon = tracker.weapon();
    state.weapon_item = none;
    state.blips = tracker.sensor().blips(scene.camera, tracker.settings().sensor, std::move(state.blips));
    state.pickups = tracker.pickups();
    state.ticks = scene.ticks;
    state.lists_weapons = player.shows_map;
    if (!is_index_of(state.weapon.weapon, world.physics.weapons)) return state;

    const WeaponType& type = world.physics.weapons[state.weapon.weapon];
    state.weapon_item = type.item;
    for (Index i = 0; i < count_of(state.weapon.magazines); ++i) {
        // A shotgun's rounds are pellets that all fire at once, so they count as one.
        Magazine& magazine = state.weapon.magazines[i];
        if (type.triggers[i].projectiles_per_shot >= magazine.capacity)
            magazine = {std::min(magazine.rounds, 1), 1, magazine.ammunition};
    }
    return state;
}

void draw_hud(Overlay& overlay, const HudState& state, const GameplaySettings& play) {
    HudCanvas canvas(overlay);
    draw_vitals(canvas, state);
    draw_motion_sensor(canvas, state);
    draw_weapon(canvas, state, play);
    draw_inventory(canvas, state, play);
    draw_notices(canvas, state, play);
}

void draw_crosshair(Overlay& overlay, ScreenPoint centre) {
    const HudCanvas canvas(overlay);
    const float thickness = std::max(canvas.pixels(1.5F), 1.0F);
    // A dark outline goes first, so that the crosshair shows against a bright sky.
    for (const float edge : {std::max(thickness, 1.6F), 0.0F}) {
        const Pixel colour = edge > 0 ? Pixel{0, 0, 0, 170} : faded(bright_text, 0.9F);
        overlay.disc(centre, (thickness * 1.4F + edge) / 2, colour);
        for (const ScreenPoint way : {ScreenPoint{-1, 0}, ScreenPoint{1, 0}, ScreenPoint{0, 1}})
            overlay.line(centre + way * canvas.pixels(6), centre + way * canvas.pixels(12), thickness + edge,
                         colour);
    }
}

}  // namespace talus
