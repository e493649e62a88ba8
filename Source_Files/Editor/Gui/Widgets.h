// The controls that the editor's panels are made of. A `help` argument is the control's tooltip.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "Editor/Gui/Gui.h"

namespace talus::editor {

/// Begins a fixed window with no frame. A height of 0 fits the contents. End it with `ImGui::End`.
void begin_panel(const char* name, ScreenBox box, ImGuiWindowFlags flags = 0);

/// Draws a collapsing header, and returns whether it is open.
bool section(const char* name, bool starts_open);
void heading(const std::string& text);
void wrapped_text(const std::string& text, Pixel colour);
void dim_text_block(const std::string& text);
/// Shows a tooltip while the pointer is on the previous control.
void tooltip(const std::string& text);

/// Closes the popup that is being drawn if Escape is pressed.
void close_on_escape();

/// The width of each of `count` controls that share a row.
float column_width(int count);
/// Returns whether it was clicked.
bool button(const char* label, const std::string& help, float width = 0, bool is_enabled = true);
/// A button that has the colour `light` while `is_on`.
bool toggle_button(const char* label, const std::string& help, bool is_on, Pixel light, float width = 0);
/// Returns the index that was picked in this frame, if any.
std::optional<int> combo_box(const char* label, int chosen, std::span<const std::string_view> names,
                             const std::string& help);

constexpr int default_decimals = 5;

/// Text fields for numbers. A number takes effect on Enter, or when its field loses focus.
class NumberFields {
public:
    /// Draws a field that takes one of `columns` shares of the row, and is blank if there is no `value`. Returns
    /// the number that was entered in this frame, if any.
    std::optional<double> number(const char* label, std::optional<double> value, const std::string& help,
                                 int columns = 1, int decimals = default_decimals);
    /// Returns, once, the last entry that was not a valid number.
    std::optional<std::string> take_invalid_text() { return std::exchange(invalid_text_, std::nullopt); }

private:
    ImGuiID editing_id_ = 0;
    std::string typed_;
    std::optional<std::string> invalid_text_;
};

/// `value` rounded for display, with no trailing zeros.
std::string short_number(double value, int decimals = default_decimals);

/// The letter that labels a polygon's corner, in the inspector and in the viewport.
inline std::string corner_name(Index corner) {
    return {static_cast<char>('A' + corner)};
}

}  // namespace talus::editor
