#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "Client/Theme.h"
#include "Editor/Panels/Inspector.h"

namespace talus::editor {
namespace {

// In the order of their enumerations.
constexpr std::array<std::string_view, 5> triggers{"the level's start", "the player entering", "a tag switch",
                                                   "a light", "a platform"};
constexpr std::array<std::string_view, 3> modes{"once", "turns at each entry", "there and back for ever"};
constexpr std::array<std::string_view, 3> when_blocked{"waits", "backs off", "crushes"};
constexpr Wave usual_wave{.amplitude = 0.05, .wavelength = 2, .seconds = 2};

/// One that the level has, so that choosing the trigger is no error in itself.
Index first_source(MotionTrigger trigger, const Level& level) {
    if (trigger == MotionTrigger::platform) return level.platforms.empty() ? 0 : level.platforms.front().polygon;
    if (trigger == MotionTrigger::light) return 0;
    return trigger == MotionTrigger::tag ? 1 : none;
}

}  // namespace

void Inspector::poses(const MotionSpec& motion) {
    std::vector<std::string> names{"the rest pose"};
    for (Index key = 1; key <= count_of(motion.keys); ++key) names.push_back(fmt::format("key {}", key));
    const std::vector<std::string_view> views(names.begin(), names.end());
    if (const auto pose = choice("Shaping", bench_.pose(), views,
                                 "The pose of the motion that dragging and typing change. (K)")) {
        bench_.set_pose(*pose);
        aids_.is_watching = false;
        if (bench_.pose() != *pose) bench_.tell("Not all of the selection has that key.", true);
    }
}

void Inspector::motion_rules(const MotionRules& rules) {
    const auto change_rules = [this](const std::function<void(MotionRules&)>& change) {
        change_each("the motion's rules", [&](PendingEdit::Target& piece) {
            if (piece.slope.motion) change(piece.slope.motion->rules);
        });
    };
    if (const auto picked = choice("Worked by", static_cast<int>(rules.trigger), triggers, "")) {
        const auto trigger = static_cast<MotionTrigger>(*picked);
        const Index source = trigger == rules.trigger ? rules.source : first_source(trigger, bench_.level());
        change_rules([&](MotionRules& changed) {
            changed = {trigger, source == none ? changed.mode : MotionMode::once, changed.blocked, source};
        });
    }
    if (rules.source == none) {
        if (const auto picked = choice("Runs", static_cast<int>(rules.mode), modes, ""))
            change_rules([&](MotionRules& changed) { changed.mode = static_cast<MotionMode>(*picked); });
    } else {
        const char* const label = rules.trigger == MotionTrigger::tag     ? "Tag"
                                  : rules.trigger == MotionTrigger::light ? "Light"
                                                                          : "Polygon";
        if (const auto source = fields_.number(label, rules.source, "Its number, as the map editor shows it"))
            change_rules([&](MotionRules& changed) { changed.source = static_cast<Index>(std::lround(*source)); });
    }
    if (const auto picked = choice("If blocked", static_cast<int>(rules.blocked), when_blocked,
                                   "When it would leave a body no room"))
        change_rules([&](MotionRules& changed) { changed.blocked = static_cast<WhenBlocked>(*picked); });
}

void Inspector::motion(const PendingEdit& sketch) {
    const std::optional<MotionSpec>& own = sketch.pieces.back().slope.motion;
    if (own) {
        motion_rules(own->rules);
        remark("Seconds to reach each key:");
    }
    for (Index i = 0; own && i < count_of(own->keys); ++i) {
        ImGui::PushID(i);
        if (const auto seconds =
                fields_.number(fmt::format("Key {}", i + 1).c_str(), own->keys[i].seconds, "", 2)) {
            change_each("the key's time", [&](PendingEdit::Target& piece) {
                if (piece.slope.motion && is_index_of(i, piece.slope.motion->keys))
                    piece.slope.motion->keys[i].seconds = *seconds;
            });
        }
        ImGui::SameLine();
        const bool is_shaping = bench_.pose() == i + 1 && !aids_.is_watching;
        if (lit_button("Shape", "Shows this key, for dragging and typing to change", is_shaping, theme::accent,
                       share_of_row(4))) {
            bench_.set_pose(is_shaping ? 0 : i + 1);
            aids_.is_watching = false;
        }
        ImGui::SameLine();
        if (button("Remove", "", share_of_row(4)))
            bench_.reshape("removing the key", [i](PendingEdit& changed) { remove_key(changed, i); });
        ImGui::PopID();
    }
    if (button(own ? "Add a key" : "Add a motion",
               "A pose that the selection moves to. Shape it as you would the surface.",
               share_of_row(own ? 2 : 1))) {
        bench_.append_key();
        aids_.is_watching = false;
    }
    if (!own) return;
    ImGui::SameLine();
    if (lit_button("Watch", "Runs every motion there and back, whatever works it. (Space)", aids_.is_watching,
                   theme::accent, share_of_row(2)))
        aids_.is_watching = !aids_.is_watching;
}

void Inspector::waves(const PendingEdit& sketch, double facing) {
    struct Part {
        const char* label;
        double Wave::*member;
        const char* help;
    };
    constexpr std::array<Part, 4> parts{
        {{"Height", &Wave::amplitude, "Of a crest above the surface"},
         {"Length", &Wave::wavelength, "From crest to crest"},
         {"Seconds", &Wave::seconds, "From crest to crest. With 0 it stands still."},
         {"Toward", &Wave::direction_degrees, "In degrees: 0 is east and 90 south"}}};
    const std::vector<Wave>& own = sketch.pieces.back().slope.shape.waves;
    ImGui::PushID("waves");
    for (Index i = 0; i < count_of(own); ++i) {
        const auto change_wave = [&](const std::function<void(std::vector<Wave>&)>& change) {
            change_each("the wave", [&](PendingEdit::Target& piece) {
                if (is_index_of(i, piece.slope.shape.waves)) change(piece.slope.shape.waves);
            });
        };
        ImGui::PushID(i);
        for (Index p = 0; p < count_of(parts); ++p) {
            if (p % 2 == 1) ImGui::SameLine();
            if (const auto value = fields_.number(parts[p].label, own[i].*parts[p].member, parts[p].help, 2))
                change_wave([&](std::vector<Wave>& all) { all[i].*parts[p].member = *value; });
        }
        if (button("Remove this wave", "", share_of_row(1)))
            change_wave([&](std::vector<Wave>& all) { all.erase(all.begin() + i); });
        ImGui::PopID();
    }
    if (button("Add a wave", "It travels the way that you look. Several add up.", share_of_row(1))) {
        Wave wave = usual_wave;
        wave.direction_degrees = std::fmod(std::round(facing / 15) * 15, 360);
        change_each("the wave", [&](PendingEdit::Target& piece) { piece.slope.shape.waves.push_back(wave); });
    }
    ImGui::PopID();
}

}  // namespace talus::editor
