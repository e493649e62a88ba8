#include "Editor/Gui/Gui.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "Client/Theme.h"
#include "Game/State/BundledScenario.h"
#include "Platform/Disk.h"

namespace talus::editor {
namespace {

using Kind = InputEvent::Kind;

constexpr float font_size = 15;
/// The panels fit a window of this size at a scale of 1.
constexpr ScreenPoint designed_size{1200, 680};
/// A slow frame must not make a tapped key repeat.
constexpr double max_gui_frame_seconds = 0.1;
/// Latin letters, dashes and the ellipsis, arrows, the minus sign and a disc. ImGui keeps a pointer to the array.
constexpr std::array<ImWchar, 11> glyph_ranges{0x20,   0x17F,  0x2010, 0x2026, 0x2190, 0x2193,
                                               0x2212, 0x2212, 0x25CF, 0x25CF, 0};

/// ImGui took its input from arrays until version 1.87, and has had none since 1.91.5.
#if IMGUI_VERSION_NUM < 18900
void send_key(ImGuiIO& io, ImGuiKey key, bool is_down) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = is_down;
}

void send_modifiers(ImGuiIO& io, const Keyboard& keyboard) {
    io.KeyCtrl = keyboard.has_ctrl();
    io.KeyShift = keyboard.has_shift();
}

void send_mouse(ImGuiIO& io, ScreenPoint at, std::array<bool, 2> is_down, float wheel) {
    io.MousePos = to_gui(at);
    std::copy(is_down.begin(), is_down.end(), io.MouseDown);
    io.MouseWheel = wheel;
}
#else
void send_key(ImGuiIO& io, ImGuiKey key, bool is_down) {
    io.AddKeyEvent(key, is_down);
}

void send_modifiers(ImGuiIO& io, const Keyboard& keyboard) {
    io.ConfigInputTrickleEventQueue = false;
    io.AddKeyEvent(ImGuiMod_Ctrl, keyboard.has_ctrl());
    io.AddKeyEvent(ImGuiMod_Shift, keyboard.has_shift());
}

void send_mouse(ImGuiIO& io, ScreenPoint at, std::array<bool, 2> is_down, float wheel) {
    io.AddMousePosEvent(at.x, at.y);
    for (int i = 0; i < count_of(is_down); ++i) io.AddMouseButtonEvent(i, is_down[i]);
    io.AddMouseWheelEvent(0, wheel);
}
#endif

ImGuiStyle gui_style(float scale) {
    using namespace theme;
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {4, 1};
    style.ScrollbarSize = 10;
    style.FrameRounding = style.PopupRounding = 2;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.DisabledAlpha = 0.35F;
    const auto set_colour = [&style](std::initializer_list<ImGuiCol> parts, Pixel colour, float opacity = 1) {
        for (const ImGuiCol part : parts) style.Colors[part] = to_gui_vec4(colour, opacity);
    };
    set_colour({ImGuiCol_Text}, bright_text);
    set_colour({ImGuiCol_TextDisabled}, dim_text);
    set_colour({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, background);
    set_colour({ImGuiCol_FrameBg, ImGuiCol_Header}, mixed(background, panel_grey, 0.55F));
    set_colour({ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                ImGuiCol_ScrollbarGrab},
               panel_grey);
    set_colour({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrabHovered},
               mixed(panel_grey, dim_text, 0.25F));
    set_colour({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabActive}, dark_accent);
    set_colour({ImGuiCol_CheckMark}, accent);
    set_colour({ImGuiCol_TextSelectedBg}, accent, 0.4F);
    set_colour({ImGuiCol_ModalWindowDimBg}, background, 0.6F);
    return style;
}

void add_font(const char* name, float size) {
    // ImGui's own reader aborts if the file is missing.
    const Bytes file = read_file(joined_path(bundled_folder_path(), std::string("Fonts/") + name));
    void* const copy = ImGui::MemAlloc(file.size());
    std::memcpy(copy, file.data(), file.size());
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(copy, count_of(file), std::round(size), nullptr,
                                               glyph_ranges.data());
}

}  // namespace

Gui::Gui() : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // Keyboard already treats Command as Ctrl.
    io.ConfigMacOSXBehaviors = false;
    io.UserData = &unit_;
}

bool Gui::is_busy() const {
    return !events_.empty() || ImGui::IsAnyMouseDown() || !keyboard_.is_idle();
}

void Gui::release_all() {
    events_.clear();
    keyboard_.release_all();
    is_button_down_ = {};
}

void Gui::set_scale(float scale) {
    if (std::exchange(scale_, scale) == scale) return;
    unit_ = std::round(font_size * scale) / font_size;
    ImGui::GetStyle() = gui_style(scale);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    add_font("DejaVuSans.ttf", font_size * scale);
    add_font("DejaVuSans-Bold.ttf", 19 * scale);
    unsigned char* pixels = nullptr;
    Size size;
    atlas.GetTexDataAsAlpha8(&pixels, &size.width, &size.height);
    Image image(size);
    for (Pixel& pixel : image.pixels) pixel = {255, 255, 255, *pixels++};
    font_image_ = std::make_shared<const Image>(std::move(image));
}

/// Takes queued events up to the next press or release. A frame sees only the final state, so each needs a frame of
/// its own: otherwise a quick click would be lost on a slow machine.
void Gui::take_events() {
    keyboard_.begin_frame();
    motion_ = {};
    wheel_ = 0;
    bool has_pressed = false;
    bool has_moved = false;
    for (; !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        if (event.kind == Kind::typed) {
            ImGui::GetIO().AddInputCharactersUTF8(event.text.c_str());
        } else if (event.kind == Kind::focus_lost) {
            keyboard_.release_all();
            is_button_down_ = {};
        } else if (event.kind == Kind::moved) {
            if (has_pressed) break;
            has_moved = true;
            pointer_ = event.at;
            motion_ = motion_ + event.motion;
        } else if (event.kind == Kind::pressed || event.kind == Kind::released) {
            if (has_pressed || (has_moved && event.button.device == Device::mouse)) break;
            has_pressed = event.button.device != Device::wheel && !event.is_repeat;
            handle_button(event);
        }
    }
}

void Gui::handle_button(const InputEvent& event) {
    const bool is_down = event.kind == Kind::pressed;
    const int code = event.button.code;
    if (event.button.device == Device::keyboard) keyboard_.note(event);
    if (event.button.device == Device::wheel && is_down) wheel_ += static_cast<float>(code);
    if (event.button.device != Device::mouse) return;
    pointer_ = event.at;
    if (code == SDL_BUTTON_LEFT) is_button_down_[ImGuiMouseButton_Left] = is_down;
    if (code == SDL_BUTTON_RIGHT) is_button_down_[ImGuiMouseButton_Right] = is_down;
}

void Gui::send_to_imgui() {
    const std::pair<ImGuiKey, int> keys[] = {{ImGuiKey_Tab, SDL_SCANCODE_TAB},
                                             {ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
                                             {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
                                             {ImGuiKey_Home, SDL_SCANCODE_HOME},
                                             {ImGuiKey_End, SDL_SCANCODE_END},
                                             {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
                                             {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
                                             {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE},
                                             {ImGuiKey_A, scancode_of_letter('a')},
                                             {ImGuiKey_C, scancode_of_letter('c')},
                                             {ImGuiKey_V, scancode_of_letter('v')},
                                             {ImGuiKey_X, scancode_of_letter('x')},
                                             {ImGuiKey_Y, scancode_of_letter('y')},
                                             {ImGuiKey_Z, scancode_of_letter('z')}};
    ImGuiIO& io = ImGui::GetIO();
    send_modifiers(io, keyboard_);
    for (const auto& [key, scancode] : keys) send_key(io, key, keyboard_.is_down(scancode));
    send_key(io, ImGuiKey_Enter,
             keyboard_.is_down(SDL_SCANCODE_RETURN) || keyboard_.is_down(SDL_SCANCODE_KP_ENTER));
    send_mouse(io, pointer_, is_button_down_, wheel_);
}

void Gui::begin_frame(Size size, float density, double seconds) {
    size_ = size;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 0.001, max_gui_frame_seconds));
    // Scale in eighths, so that the fonts are not rebuilt for each pixel of a resize.
    const float fit =
        std::floor(8 * std::min(io.DisplaySize.x / designed_size.x, io.DisplaySize.y / designed_size.y)) / 8;
    set_scale(std::clamp(fit, 0.625F, std::max(1.25F * density, 0.75F * fit)));
    take_events();
    send_to_imgui();
    ImGui::NewFrame();
}

void Gui::end_frame(RenderBackend& backend) {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    const ScreenPoint texels{static_cast<float>(font_image_->width), static_cast<float>(font_image_->height)};
    overlay_.restart(size_, fonts_);
    std::vector<Overlay::Vertex> vertices;
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList* const list = data.CmdLists[i];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            vertices.clear();
            for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImDrawVert& vertex = list->VtxBuffer.Data[command.VtxOffset + index];
                const auto channel = [&vertex](int shift) {
                    return static_cast<std::uint8_t>(vertex.col >> shift);
                };
                vertices.push_back({from_gui(vertex.pos),
                                    {vertex.uv.x * texels.x, vertex.uv.y * texels.y},
                                    {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                                     channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)}});
            }
            const ImVec4 clip = command.ClipRect;
            overlay_.push_clip({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
            overlay_.triangles(font_image_, vertices);
            overlay_.pop_clip();
        }
    }
    backend.draw_overlay(overlay_);
}

float gui_scale() {
    return *static_cast<const float*>(ImGui::GetIO().UserData);
}

int scancode_of_letter(char letter) {
    const SDL_Scancode scancode = SDL_GetScancodeFromKey(letter);
    return scancode != SDL_SCANCODE_UNKNOWN ? scancode : SDL_SCANCODE_A + (letter - 'a');
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

ImU32 to_gui_colour(Pixel colour, float opacity) {
    return IM_COL32(colour.red, colour.green, colour.blue, faded(colour, opacity).alpha);
}

ImVec4 to_gui_vec4(Pixel colour, float opacity) {
    return ImGui::ColorConvertU32ToFloat4(to_gui_colour(colour, opacity));
}

}  // namespace talus::editor
