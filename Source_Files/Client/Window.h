// The window and its render back end.
#pragma once

#include <memory>
#include <string>

#include "Render/RenderBackend.h"

struct SDL_Window;

namespace talus {

enum class WindowKind {
    /// A visible window, which needs a display.
    shown,
    /// Only a back end, for drawing to render targets without a display.
    hidden,
    /// Shown if there is a display, and otherwise hidden.
    shown_if_possible,
};

class Window {
public:
    /// Throws std::runtime_error, with a remedy, if OpenGL 3.3 is not available.
    Window(WindowKind kind, Size size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Everything made from the back end must be destroyed before the window.
    RenderBackend& backend() const { return *backend_; }
    bool is_shown() const { return is_shown_; }
    /// The size in pixels, which exceeds the size in points on a high-DPI screen.
    Size drawable_size() const;
    void set_title(const std::string& title);
    /// Pixels per point.
    float density() const;
    // These three sizes are in points.
    Size size() const;
    Size desktop_size() const;
    void set_size(Size size);
    /// A `shown` window stays hidden until this call, so that it can be sized first.
    void show();
    void set_full_screen(bool fills);
    /// A captured mouse is hidden and reports relative movement.
    void capture_mouse(bool captures);
    /// Sets whether `present` waits for the screen's refresh.
    void set_vsync(bool is_on);
    void present();

private:
    bool open(const char* driver, bool shown, Size size);
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    std::unique_ptr<RenderBackend> backend_;
    bool is_shown_ = false;
    bool has_mouse_ = false;
};

/// Shows a system message box, if there is a display. Used when the window cannot open.
void show_error_box(const std::string& message);

}  // namespace talus
