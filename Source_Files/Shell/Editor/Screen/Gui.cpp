#include "Shell/Editor/Screen/Gui.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "Files/Disk.h"
#include "Shell/Menus/Theme.h"
#include "Shell/Window.h"

namespace talus::editor {
namespace {

using Kind = InputEvent::Kind;

constexpr float font_size = 15;
/// The panels fit a window of this size at a scale of 1.
constexpr ScreenPoint designed_size{1200, 680};
/// A slow frame must not make a tapped key repeat.
constexpr double longest_frame_seconds = 0.1;
/// Latin, dashes and the ellipsis, arrows, the minus sign and a disc; ImGui keeps the address.
constexpr std::array<ImWchar, 11> letters{0x20,   0x17F,  0x2010, 0x2026, 0x2190, 0x2193,
                                          0x2212, 0x2212, 0x25CF, 0x25CF, 0};

void map_keys(ImGuiIO& io) {
    constexpr std::pair<ImGuiKey, SDL_Keycode> keys[] = {{ImGuiKey_Tab, SDLK_TAB},
                                                         {ImGuiKey_LeftArrow, SDLK_LEFT},
                                                         {ImGuiKey_RightArrow, SDLK_RIGHT},
                                                         {ImGuiKey_UpArrow, SDLK_UP},
                                                         {ImGuiKey_DownArrow, SDLK_DOWN},
                                                         {ImGuiKey_Home, SDLK_HOME},
                                                         {ImGuiKey_End, SDLK_END},
                                                         {ImGuiKey_Delete, SDLK_DELETE},
                                                         {ImGuiKey_Backspace, SDLK_BACKSPACE},
                                                         {ImGuiKey_Enter, SDLK_RETURN},
                                                         {ImGuiKey_Escape, SDLK_ESCAPE},
                                                         {ImGuiKey_KeyPadEnter, SDLK_KP_ENTER},
                                                         {ImGuiKey_A, SDLK_a},
                                                         {ImGuiKey_C, SDLK_c},
                                                         {ImGuiKey_V, SDLK_v},
                                                         {ImGuiKey_X, SDLK_x},
                                                         {ImGuiKey_Y, SDLK_y},
                                                         {ImGuiKey_Z, SDLK_z}};
    for (const auto& [key, symbol] : keys) io.KeyMap[key] = SDL_GetScancodeFromKey(symbol);
}

ImGuiStyle styled(float scale) {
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
    const auto paint = [&style](std::initializer_list<ImGuiCol> parts, Pixel colour, float opacity = 1) {
        for (const ImGuiCol part : parts) style.Colors[part] = unpacked(colour, opacity);
    };
    paint({ImGuiCol_Text}, chalk);
    paint({ImGuiCol_TextDisabled}, ash);
    paint({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, slate);
    paint({ImGuiCol_PopupBg, ImGuiCol_FrameBg, ImGuiCol_Header}, mixed(slate, shale, 0.55F));
    paint({ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
           ImGuiCol_ScrollbarGrab},
          shale);
    paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_ScrollbarGrabHovered},
          mixed(shale, ash, 0.25F));
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabActive}, rust);
    paint({ImGuiCol_CheckMark}, ochre);
    paint({ImGuiCol_TextSelectedBg}, ochre, 0.4F);
    paint({ImGuiCol_ModalWindowDimBg}, slate, 0.6F);
    return style;
}

void add_font(const char* name, float size) {
    // ImGui's own reader aborts if the file is missing.
    const Bytes file = read_file(joined_path(program_folder(), std::string("../share/talus/Fonts/") + name));
    void* const copy = ImGui::MemAlloc(file.size());
    std::memcpy(copy, file.data(), file.size());
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(copy, count_of(file), std::round(size), nullptr, letters.data());
}

void note_press(const InputEvent& event, ImGuiIO& io) {
    const bool is_down = event.kind == Kind::pressed;
    const int code = event.button.code;
    if (event.button.device == Device::keyboard && code < static_cast<int>(std::size(io.KeysDown)))
        io.KeysDown[code] = is_down;
    if (event.button.device == Device::wheel && is_down) io.MouseWheel += static_cast<float>(code);
    if (event.button.device != Device::mouse) return;
    io.MousePos = to_gui(event.at);
    if (code == SDL_BUTTON_LEFT) io.MouseDown[ImGuiMouseButton_Left] = is_down;
    if (code == SDL_BUTTON_RIGHT) io.MouseDown[ImGuiMouseButton_Right] = is_down;
}

void let_go(ImGuiIO& io) {
    std::fill(std::begin(io.KeysDown), std::end(io.KeysDown), false);
    std::fill(std::begin(io.MouseDown), std::end(io.MouseDown), false);
}

}  // namespace

Gui::Gui() : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    map_keys(io);
}

bool Gui::is_busy() const {
    const ImGuiIO& io = ImGui::GetIO();
    return !events_.empty() || ImGui::IsAnyMouseDown() ||
           std::count(std::begin(io.KeysDown), std::end(io.KeysDown), true) > 0;
}

void Gui::release_all() {
    events_.clear();
    let_go(ImGui::GetIO());
}

void Gui::set_scale(float scale) {
    if (std::exchange(scale_, scale) == scale) return;
    ImGui::GetStyle() = styled(scale);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    add_font("DejaVuSans.ttf", font_size * scale);
    add_font("DejaVuSans-Bold.ttf", 19 * scale);
    unsigned char* pixels = nullptr;
    Size size;
    atlas.GetTexDataAsAlpha8(&pixels, &size.width, &size.height);
    Image image(size);
    for (Pixel& pixel : image.pixels) pixel = {255, 255, 255, *pixels++};
    pass_.set_picture(image);
}

/// This ImGui sees only how things stand at each frame, so each press and release gets a frame of its own.
/// Otherwise a quick click would be lost on a slow machine.
void Gui::feed_events() {
    ImGuiIO& io = ImGui::GetIO();
    motion_ = {};
    bool has_pressed = false;
    bool has_moved = false;
    for (; !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        if (event.kind == Kind::typed) {
            io.AddInputCharactersUTF8(event.text.c_str());
        } else if (event.kind == Kind::focus_lost) {
            let_go(io);
        } else if (event.kind == Kind::moved) {
            if (has_pressed) break;
            has_moved = true;
            io.MousePos = to_gui(event.at);
            motion_ = motion_ + event.motion;
        } else if ((event.kind == Kind::pressed || event.kind == Kind::released) && !event.is_repeat) {
            const bool is_wheel = event.button.device == Device::wheel;
            if (has_pressed || (has_moved && event.button.device == Device::mouse)) break;
            has_pressed = !is_wheel;
            note_press(event, io);
        }
    }
    // A Mac's Command key does what Ctrl does elsewhere.
    io.KeyCtrl = io.KeysDown[SDL_SCANCODE_LCTRL] || io.KeysDown[SDL_SCANCODE_RCTRL] ||
                 io.KeysDown[SDL_SCANCODE_LGUI] || io.KeysDown[SDL_SCANCODE_RGUI];
    io.KeyShift = io.KeysDown[SDL_SCANCODE_LSHIFT] || io.KeysDown[SDL_SCANCODE_RSHIFT];
}

void Gui::begin_frame(Size size, float density, double seconds) {
    size_ = size;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 0.001, longest_frame_seconds));
    // In steps, so that the fonts are not made again for each pixel of a resize.
    const float fit =
        std::floor(8 * std::min(io.DisplaySize.x / designed_size.x, io.DisplaySize.y / designed_size.y)) / 8;
    set_scale(std::clamp(fit, 0.625F, std::max(1.25F * density, 0.75F * fit)));
    feed_events();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    std::vector<gl::PlainVertex> vertices;
    for (const ImDrawList* const list : std::span(data.CmdLists, data.CmdListsCount)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            vertices.clear();
            for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImDrawVert& vertex = list->VtxBuffer.Data[command.VtxOffset + index];
                const auto channel = [&vertex](int shift) {
                    return static_cast<std::uint8_t>(vertex.col >> shift);
                };
                vertices.push_back({{vertex.pos.x, vertex.pos.y, 0},
                                    {vertex.uv.x, vertex.uv.y},
                                    {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                                     channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)}});
            }
            const ImVec4 clip = command.ClipRect;
            pass_.draw_on_screen(vertices, {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y}, size_);
        }
    }
}

float unit() {
    return ImGui::GetIO().Fonts->Fonts[0]->FontSize / font_size;
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

ImU32 packed(Pixel colour, float opacity) {
    return IM_COL32(colour.red, colour.green, colour.blue, faded(colour, opacity).alpha);
}

ImVec4 unpacked(Pixel colour, float opacity) {
    return ImGui::ColorConvertU32ToFloat4(packed(colour, opacity));
}

}  // namespace talus::editor
