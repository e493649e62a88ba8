#include "Editor/Gui/Widgets.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "Client/Theme.h"
#include "Core/Text.h"

namespace talus::editor {
namespace {

/// Beyond this, no number means anything in a level.
constexpr double largest_number = 1e6;

/// Writes the label, and leaves the rest of this share of the row for the control that follows.
void lead_in(const char* label, int share) {
    const float start = ImGui::GetCursorPosX();
    const float label_width = (share == 1 ? 96 : 62) * unit();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine(start + label_width);
    ImGui::SetNextItemWidth(share_of_row(share) - label_width);
}

}  // namespace

void begin_panel(const char* name, ScreenBox box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({box.x, box.y});
    ImGui::SetNextWindowSize({box.width, box.height});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void heading(const std::string& text) {
    ImGui::PushFont(heading_font());
    words(text, theme::accent);
    ImGui::PopFont();
}

void words(const std::string& text, Pixel colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void remark(const std::string& text) {
    words(text, theme::dim_text);
}

void tip(const std::string& text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive())
        return;
    // Beside the side panel, so that it covers no numbers.
    if (const float left = ImGui::GetWindowPos().x; left > 0)
        ImGui::SetNextWindowPos({left - 6 * unit(), ImGui::GetItemRectMax().y}, ImGuiCond_Always, {1, 1});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(280 * unit());
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void close_on_escape() {
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

float share_of_row(int count) {
    const float row = ImGui::GetWindowContentRegionMax().x - ImGui::GetWindowContentRegionMin().x;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((row + gap) / static_cast<float>(count) - gap);
}

bool button(const char* label, const std::string& help, float width, bool is_enabled) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    tip(help);
    return is_pressed;
}

bool lit_button(const char* label, const std::string& help, bool is_on, Pixel light, float width) {
    if (!is_on) return button(label, help, width);
    ImGui::PushStyleColor(ImGuiCol_Button, packed(light));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(mixed(light, theme::bright_text, 0.3F)));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(theme::background));
    const bool is_pressed = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(3);
    tip(help);
    return is_pressed;
}

std::optional<int> choice(const char* label, int chosen, std::span<const std::string_view> names,
                          const std::string& help) {
    lead_in(label, 1);
    std::optional<int> picked;
    if (!ImGui::BeginCombo(fmt::format("##{}", label).c_str(), std::string(names[chosen]).c_str())) {
        tip(help);
        return picked;
    }
    for (int i = 0; i < count_of(names); ++i) {
        if (ImGui::Selectable(std::string(names[i]).c_str(), i == chosen)) picked = i;
    }
    close_on_escape();
    ImGui::EndCombo();
    return picked;
}

std::optional<double> Fields::number(const char* label, std::optional<double> value, const std::string& help,
                                     int share, int places) {
    lead_in(label, share);
    const std::string name = fmt::format("##{}", label);
    const ImGuiID id = ImGui::GetID(name.c_str());
    std::array<char, 48> text{};
    const std::string shown = value ? short_number(*value, places) : "";
    (typing_in_ == id ? typed_ : shown).copy(text.data(), text.size() - 1);
    if (ImGui::InputText(name.c_str(), text.data(), text.size(), ImGuiInputTextFlags_AutoSelectAll)) {
        typing_in_ = id;
        typed_ = text.data();
    }
    const bool is_active = ImGui::IsItemActive();
    // Enter alone gives the number that is shown to all of the selection.
    if (typing_in_ != id && ImGui::IsItemDeactivated() && ImGui::IsKeyDown(ImGuiKey_Enter)) return value;
    tip(help);
    if (is_active || typing_in_ != id) return std::nullopt;
    typing_in_ = 0;
    if (ImGui::IsKeyDown(ImGuiKey_Escape) || trimmed(typed_).empty()) return std::nullopt;
    const std::optional<double> number = parse_number(typed_);
    if (number && std::abs(*number) <= largest_number) return number;
    refused_ = typed_;
    return std::nullopt;
}

std::string short_number(double value, int places) {
    const double scale = std::pow(10, places);
    return fmt::format("{:.7g}", std::round(value * scale) / scale + 0.0);
}

}  // namespace talus::editor
