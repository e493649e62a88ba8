// Connects Dear ImGui to the window's input events and to the render back end, with the game's font and colours.
#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <memory>

#include "Editor/Gui/Keyboard.h"
#include "Render/RenderBackend.h"

namespace talus::editor {

/// Lengths are in pixels. Only one Gui may exist at a time.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void queue(const InputEvent& event) { events_.push_back(event); }
    /// Whether events are still queued, or a key or button is held.
    bool is_busy() const;
    /// Drops queued events and releases everything, for when a play test takes the input.
    void release_all();

    /// Throws InputError if the fonts are missing.
    void begin_frame(Size size, float density, double seconds);
    /// The mouse's movement in this frame, in device counts, which continue while the pointer is captured.
    ScreenPoint motion() const { return motion_; }
    /// All the keys. ImGui itself is told only of those that edit text.
    const Keyboard& keyboard() const { return keyboard_; }
    void end_frame(RenderBackend& backend);

private:
    void set_scale(float scale);
    void take_events();
    void handle_button(const InputEvent& event);
    void send_to_imgui();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    /// ImGui's glyphs. The overlay needs fonts of its own, which go unused.
    std::shared_ptr<const Image> font_image_;
    Fonts fonts_;
    Overlay overlay_{{}, fonts_};
    std::deque<InputEvent> events_;
    Keyboard keyboard_;
    ScreenPoint pointer_{-1, -1};
    /// Indexed by ImGuiMouseButton.
    std::array<bool, 2> is_button_down_{};
    // The mouse's and the wheel's movement in this frame.
    ScreenPoint motion_;
    float wheel_ = 0;
    Size size_;
    float scale_ = 0;
    /// The value of `gui_scale()`, which reads it through the ImGui context.
    float unit_ = 1;
};

/// Pixels per layout unit. Panels are laid out in units in which the font is 15 high.
float gui_scale();
/// The scancode that types a lower-case letter, or its US position if this layout has no such letter.
int scancode_of_letter(char letter);
ImFont* heading_font();
ImU32 to_gui_colour(Pixel colour, float opacity = 1);
ImVec4 to_gui_vec4(Pixel colour, float opacity = 1);

inline ImVec2 to_gui(ScreenPoint point) {
    return {point.x, point.y};
}
inline ScreenPoint from_gui(ImVec2 point) {
    return {point.x, point.y};
}

}  // namespace talus::editor
