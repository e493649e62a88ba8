#include "Client/Window.h"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "Core/Error.h"
#include "Core/Text.h"
#include "Game/State/BundledScenario.h"
#include "Render/OpenGL/OpenGLBackend.h"

namespace talus {
namespace {

constexpr const char* offscreen_driver = "offscreen";
/// Message boxes do not wrap their text.
constexpr std::size_t box_width = 84;

/// Without this check, SDL's drivers print errors when there is no display.
bool may_have_display() {
#ifdef __linux__
    return SDL_getenv("DISPLAY") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr ||
           SDL_getenv("SDL_VIDEODRIVER") != nullptr;
#else
    return true;
#endif
}

/// With no display, SDL falls back on drivers that show nothing.
bool has_real_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != offscreen_driver && driver != "dummy" && driver != "evdev";
}

std::string wrap_for_message_box(std::string_view message) {
    std::string text;
    for (const std::string_view line : lines_of(message)) {
        std::size_t start = text.size();
        for (const std::string_view word : split(line)) {
            if (text.size() > start && text.size() - start + word.size() > box_width) start = (text += '\n').size();
            text.append(word) += ' ';
        }
        text += '\n';
    }
    return text;
}

/// If the icon file is missing, the system's default icon stays.
void set_icon(SDL_Window* window) {
    const std::string path = installed_path("../share/icons/hicolor/scalable/apps/talus.svg");
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> icon(IMG_Load(path.c_str()), SDL_FreeSurface);
    if (icon) SDL_SetWindowIcon(window, icon.get());
}

}  // namespace

Window::Window(WindowKind kind, Size size) {
    const bool opened =
        (kind != WindowKind::hidden && open(nullptr, true, size)) ||
        (kind != WindowKind::shown && (open(offscreen_driver, false, size) || open(nullptr, false, size)));
    if (opened) return;
    throw std::runtime_error(
        fmt::format("cannot start OpenGL 3.3: {}\n  {}", SDL_GetError(),
                    kind == WindowKind::shown
                        ? "Playing needs a desktop; without one, use --script, --screenshot or --timedemo."
                        : "Install an OpenGL driver; on Debian, libegl-mesa0 and libgl1-mesa-dri."));
}

Window::~Window() {
    close();
}

bool Window::open(const char* driver, bool shown, Size size) {
    // A batch run reads no events, so SDL must not turn Ctrl-C into one.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, shown ? "0" : "1");
    if (driver == nullptr && !may_have_display()) {
        if (shown) SDL_SetError("there is no display");
        return false;
    }
    if (SDL_VideoInit(driver) != 0) return false;
    if (shown && !has_real_display()) {
        SDL_SetError("there is no display");
    } else {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
        const Uint32 flags =
            SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | (shown ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : 0);
        window_ = SDL_CreateWindow("Talus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, shown ? size.width : 1,
                                   shown ? size.height : 1, flags);
    }
    if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
    is_shown_ = shown;
    if (context_ != nullptr) backend_ = open_opengl_backend();
    if (backend_) return true;

    const std::string reason = SDL_GetError();
    close();
    SDL_SetError("%s", reason.c_str());
    return false;
}

void Window::close() {
    backend_.reset();
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    context_ = window_ = nullptr;
    SDL_VideoQuit();
}

Size Window::drawable_size() const {
    Size size;
    SDL_GL_GetDrawableSize(window_, &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());
}

float Window::density() const {
    return static_cast<float>(drawable_size().width) / static_cast<float>(size().width);
}

Size Window::size() const {
    Size size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

Size Window::desktop_size() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(std::max(SDL_GetWindowDisplayIndex(window_), 0), &mode);
    return {mode.w, mode.h};
}

void Window::show() {
    if (!is_shown_) return;
    set_icon(window_);
    SDL_ShowWindow(window_);
}

void Window::set_size(Size size) {
    SDL_SetWindowSize(window_, size.width, size.height);
    const auto middle =
        static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(std::max(SDL_GetWindowDisplayIndex(window_), 0)));
    SDL_SetWindowPosition(window_, middle, middle);
}

void Window::set_full_screen(bool fills) {
    SDL_SetWindowFullscreen(window_, fills ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::capture_mouse(bool captures) {
    if (std::exchange(has_mouse_, captures) != captures) SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
}

void Window::set_vsync(bool is_on) {
    SDL_GL_SetSwapInterval(is_on ? 1 : 0);
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
}

void show_error_box(const std::string& message) {
    if (may_have_display())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Talus", wrap_for_message_box(message).c_str(), nullptr);
}

}  // namespace talus
