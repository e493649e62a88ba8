#include <fmt/core.h>

#include <array>
#include <cmath>
#include <vector>

#include "Client/Theme.h"
#include "Editor/Panels/Inspector.h"

namespace talus::editor {
namespace {

// The choices for MotionTrigger, MotionMode and WhenBlocked, in order.
constexpr std::array<std::string_view, 5> trigger_labels{"the level's start", "the player entering", "a tag switch",
                                                         "a light", "a platform"};
constexpr std::array<std::string_view, 3> mode_labels{"once", "turns at each entry", "there and back for ever"};
constexpr std::array<std::string_view, 3> blocked_labels{"waits", "backs off", "crushes"};
constexpr Wave default_wave{.amplitude = 0.05, .wavelength = 2, .seconds = 2};

/// A tag, light or platform that exists, so that choosing the trigger is not itself an error.
Index default_source(MotionTrigger trigger, const Level& level) {
    if (trigger == MotionTrigger::platform) return level.platforms.empty() ? 0 : level.platforms.front().polygon;
    if (trigger == MotionTrigger::light) return 0;
    return trigger == MotionTrigger::tag ? 1 : none;
}

void draw_motion_rules(EditSession& session, NumberFields& fields, const MotionRules& rules) {
    const auto change_rules = [&session](const std::function<void(MotionRules&)>& change) {
        session.reshape_each("the motion's rules", [&](PendingEdit::Target& target) {
            if (target.slope.motion) change(target.slope.motion->rules);
        });
    };
    if (const auto picked = combo_box("Worked by", static_cast<int>(rules.trigger), trigger_labels, "")) {
        const auto trigger = static_cast<MotionTrigger>(*picked);
        const Index source = trigger == rules.trigger ? rules.source : default_source(trigger, session.level());
        change_rules([&](MotionRules& changed) {
            changed = {trigger, source == none ? changed.mode : MotionMode::once, changed.blocked, source};
        });
    }
    if (rules.source == none) {
        if (const auto picked = combo_box("Runs", static_cast<int>(rules.mode), mode_labels, ""))
            change_rules([&](MotionRules& changed) { changed.mode = static_cast<MotionMode>(*picked); });
    } else {
        const char* const label = rules.trigger == MotionTrigger::tag     ? "Tag"
                                  : rules.trigger == MotionTrigger::light ? "Light"
                                                                          : "Polygon";
        if (const auto source = fields.number(label, rules.source, "Its number, as the map editor shows it"))
            change_rules([&](MotionRules& changed) { changed.source = static_cast<Index>(std::lround(*source)); });
    }
    if (const auto picked = combo_box("If blocked", static_cast<int>(rules.blocked), blocked_labels,
                                      "When it would leave a body no room"))
        change_rules([&](MotionRules& changed) { changed.blocked = static_cast<WhenBlocked>(*picked); });
}

}  // namespace

void draw_pose_picker(EditorState& state, const MotionSpec& motion) {
    std::vector<std::string> names{"the rest pose"};
    for (Index key = 1; key <= count_of(motion.keys); ++key) names.push_back(fmt::format("key {}", key));
    const std::vector<std::string_view> views(names.begin(), names.end());
    if (const auto pose = combo_box("Shaping", state.session.pose(), views,
                                    "The pose of the motion that dragging and typing change. (K)")) {
        state.session.set_pose(*pose);
        state.options.animates_motions = false;
        if (state.session.pose() != *pose) state.session.set_status("Not all of the selection has that key.", true);
    }
}

void draw_motion(EditorState& state, NumberFields& fields, const PendingEdit& edit) {
    EditSession& session = state.session;
    EditorOptions& options = state.options;
    const std::optional<MotionSpec>& own = edit.targets.back().slope.motion;
    if (own) {
        draw_motion_rules(session, fields, own->rules);
        dim_text_block("Seconds to reach each key:");
    }
    for (Index i = 0; own && i < count_of(own->keys); ++i) {
        ImGui::PushID(i);
        if (const auto seconds = fields.number(fmt::format("Key {}", i + 1).c_str(), own->keys[i].seconds, "", 2)) {
            session.reshape_each("the key's time", [&](PendingEdit::Target& target) {
                if (target.slope.motion && is_index_of(i, target.slope.motion->keys))
                    target.slope.motion->keys[i].seconds = *seconds;
            });
        }
        ImGui::SameLine();
        const bool is_shaping = session.pose() == i + 1 && !options.animates_motions;
        if (toggle_button("Shape", "Shows this key, for dragging and typing to change", is_shaping, theme::accent,
                          column_width(4))) {
            session.set_pose(is_shaping ? 0 : i + 1);
            options.animates_motions = false;
        }
        ImGui::SameLine();
        if (button("Remove", "", column_width(4)))
            session.reshape("removing the key", [i](PendingEdit& changed) { remove_key(changed, i); });
        ImGui::PopID();
    }
    if (button(own ? "Add a key" : "Add a motion",
               "A pose that the selection moves to. Shape it as you would the surface.",
               column_width(own ? 2 : 1))) {
        session.add_motion_key();
        options.animates_motions = false;
    }
    if (!own) return;
    ImGui::SameLine();
    if (toggle_button("Watch", "Runs every motion there and back, whatever works it. (Space)",
                      options.animates_motions, theme::accent, column_width(2)))
        options.animates_motions = !options.animates_motions;
}

void draw_waves(EditSession& session, NumberFields& fields, const PendingEdit& edit, double facing) {
    struct WaveField {
        const char* label;
        double Wave::*member;
        const char* help;
    };
    constexpr std::array<WaveField, 4> wave_fields{
        {{"Height", &Wave::amplitude, "Of a crest above the surface"},
         {"Length", &Wave::wavelength, "From crest to crest"},
         {"Seconds", &Wave::seconds, "From crest to crest. With 0 it stands still."},
         {"Toward", &Wave::direction_degrees, "In degrees: 0 is east and 90 south"}}};
    const std::vector<Wave>& own = edit.targets.back().slope.shape.waves;
    ImGui::PushID("waves");
    for (Index i = 0; i < count_of(own); ++i) {
        const auto change_wave = [&](const std::function<void(std::vector<Wave>&)>& change) {
            session.reshape_each("the wave", [&](PendingEdit::Target& target) {
                if (is_index_of(i, target.slope.shape.waves)) change(target.slope.shape.waves);
            });
        };
        ImGui::PushID(i);
        for (Index p = 0; p < count_of(wave_fields); ++p) {
            if (p % 2 == 1) ImGui::SameLine();
            if (const auto value =
                    fields.number(wave_fields[p].label, own[i].*wave_fields[p].member, wave_fields[p].help, 2))
                change_wave([&](std::vector<Wave>& all) { all[i].*wave_fields[p].member = *value; });
        }
        if (button("Remove this wave", "", column_width(1)))
            change_wave([&](std::vector<Wave>& all) { all.erase(all.begin() + i); });
        ImGui::PopID();
    }
    if (button("Add a wave", "It travels the way that you look. Several add up.", column_width(1))) {
        Wave wave = default_wave;
        wave.direction_degrees = std::fmod(std::round(facing / 15) * 15, 360);
        session.reshape_each("the wave",
                             [&](PendingEdit::Target& target) { target.slope.shape.waves.push_back(wave); });
    }
    ImGui::PopID();
}

}  // namespace talus::editor
