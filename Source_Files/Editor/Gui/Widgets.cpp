#include "Editor/Gui/Widgets.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "Client/Theme.h"
#include "Core/Text.h"

namespace talus::editor {
namespace {

/// No larger number means anything in a level.
constexpr double largest_number = 1e6;

/// Draws a label, and gives the rest of its column to the control that follows.
void begin_labelled(const char* label, int columns) {
    const float start = ImGui::GetCursorPosX();
    const float label_width = (columns == 1 ? 96 : 62) * gui_scale();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine(start + label_width);
    ImGui::SetNextItemWidth(column_width(columns) - label_width);
}

}  // namespace

void begin_panel(const char* name, ScreenBox box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({box.x, box.y});
    ImGui::SetNextWindowSize({box.width, box.height});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

bool section(const char* name, bool starts_open) {
    ImGui::Spacing();
    return ImGui::CollapsingHeader(name, starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

void heading(const std::string& text) {
    ImGui::PushFont(heading_font());
    wrapped_text(text, theme::accent);
    ImGui::PopFont();
}

void wrapped_text(const std::string& text, Pixel colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_gui_colour(colour));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void dim_text_block(const std::string& text) {
    wrapped_text(text, theme::dim_text);
}

void tooltip(const std::string& text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive())
        return;
    // Place it to the left of the side panel, so that it covers no numbers.
    if (const float left = ImGui::GetWindowPos().x; left > 0)
        ImGui::SetNextWindowPos({left - 6 * gui_scale(), ImGui::GetItemRectMax().y}, ImGuiCond_Always, {1, 1});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(280 * gui_scale());
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void close_on_escape() {
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

float column_width(int count) {
    const float row = ImGui::GetWindowContentRegionMax().x - ImGui::GetWindowContentRegionMin().x;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((row + gap) / static_cast<float>(count) - gap);
}

bool button(const char* label, const std::string& help, float width, bool is_enabled) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    tooltip(help);
    return is_pressed;
}

bool toggle_button(const char* label, const std::string& help, bool is_on, Pixel light, float width) {
    if (!is_on) return button(label, help, width);
    ImGui::PushStyleColor(ImGuiCol_Button, to_gui_colour(light));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_gui_colour(mixed(light, theme::bright_text, 0.3F)));
    ImGui::PushStyleColor(ImGuiCol_Text, to_gui_colour(theme::background));
    const bool is_pressed = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(3);
    tooltip(help);
    return is_pressed;
}

std::optional<int> combo_box(const char* label, int chosen, std::span<const std::string_view> names,
                             const std::string& help) {
    begin_labelled(label, 1);
    std::optional<int> picked;
    if (!ImGui::BeginCombo(fmt::format("##{}", label).c_str(), std::string(names[chosen]).c_str())) {
        tooltip(help);
        return picked;
    }
    for (int i = 0; i < count_of(names); ++i) {
        if (ImGui::Selectable(std::string(names[i]).c_str(), i == chosen)) picked = i;
    }
    close_on_escape();
    ImGui::EndCombo();
    return picked;
}

std::optional<double> NumberFields::number(const char* label, std::optional<double> value, const std::string& help,
                                           int columns, int decimals) {
    begin_labelled(label, columns);
    const std::string name = fmt::format("##{}", label);
    const ImGuiID id = ImGui::GetID(name.c_str());
    std::array<char, 48> text{};
    const std::string shown = value ? short_number(*value, decimals) : "";
    (editing_id_ == id ? typed_ : shown).copy(text.data(), text.size() - 1);
    if (ImGui::InputText(name.c_str(), text.data(), text.size(), ImGuiInputTextFlags_AutoSelectAll)) {
        editing_id_ = id;
        typed_ = text.data();
    }
    const bool is_active = ImGui::IsItemActive();
    // Enter with no typing applies the number shown to the whole selection.
    if (editing_id_ != id && ImGui::IsItemDeactivated() && ImGui::IsKeyDown(ImGuiKey_Enter)) return value;
    tooltip(help);
    if (is_active || editing_id_ != id) return std::nullopt;
    editing_id_ = 0;
    if (ImGui::IsKeyDown(ImGuiKey_Escape) || trimmed(typed_).empty()) return std::nullopt;
    const std::optional<double> number = parse_number(typed_);
    if (number && std::abs(*number) <= largest_number) return number;
    invalid_text_ = typed_;
    return std::nullopt;
}

std::string short_number(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return fmt::format("{:.7g}", std::round(value * scale) / scale + 0.0);
}

}  // namespace talus::editor
