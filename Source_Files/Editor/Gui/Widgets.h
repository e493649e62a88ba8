// The few kinds of control that the editor's panels are made of.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "Editor/Gui/Gui.h"

namespace talus::editor {

/// Starts a window that has no frame and stays put. A height of 0 fits what it holds. End it with `ImGui::End`.
void begin_panel(const char* name, ScreenBox box, ImGuiWindowFlags flags = 0);

void heading(const std::string& text);
/// These two wrap.
void words(const std::string& text, Pixel colour);
void remark(const std::string& text);
/// Explains the control before it, while the pointer is on that.
void tip(const std::string& text);

/// For the list or the menu that is being drawn.
void close_on_escape();

/// The width of each of `count` controls that share a row.
float share_of_row(int count);
bool button(const char* label, const std::string& help, float width = 0, bool is_enabled = true);
/// A button that is lit while something is on.
bool lit_button(const char* label, const std::string& help, bool is_on, Pixel light, float width = 0);
/// Returns the new choice, if there is one.
std::optional<int> choice(const char* label, int chosen, std::span<const std::string_view> names,
                          const std::string& help);

/// As many decimals as a person wants to read.
constexpr int usual_places = 5;

/// Boxes to type numbers in. A number takes effect on Enter, or when its box is left.
class Fields {
public:
    /// With no `value`, it is empty. Returns the new number, if there is one. A `share` of 2 leaves half of the row
    /// for another.
    std::optional<double> number(const char* label, std::optional<double> value, const std::string& help,
                                 int share = 1, int places = usual_places);
    /// What was typed that was no number, once.
    std::optional<std::string> take_refused() { return std::exchange(refused_, std::nullopt); }

private:
    ImGuiID typing_in_ = 0;
    std::string typed_;
    std::optional<std::string> refused_;
};

std::string short_number(double value, int places = usual_places);

}  // namespace talus::editor
