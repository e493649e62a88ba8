// The platform's window and its OpenGL context.
#pragma once

#include <string>

#include "Render/Image.h"

struct SDL_Window;

namespace talus {

enum class WindowKind {
    /// For a player. It needs a display.
    shown,
    /// Only a context, for drawing to a Canvas. It needs no display.
    hidden,
    /// Shown if there is a display, and otherwise hidden.
    shown_if_possible,
};

class Window {
public:
    /// Makes an OpenGL 3.3 context current. Throws std::runtime_error, with a remedy, if it cannot.
    Window(WindowKind kind, Size size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    bool is_shown() const { return is_shown_; }
    /// In pixels, which on a dense screen are more than the window's points.
    Size drawable_size() const;
    void set_title(const std::string& title);
    void toggle_full_screen();
    /// Whether `present` waits for the screen to refresh.
    void set_paced(bool paced);
    void present();

private:
    bool open(const char* driver, bool shown, Size size);
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool is_shown_ = false;
};

/// Shows a message in a box of its own, if there is a display. Returns whether the player chose `offer`,
/// which may be empty, over quitting.
bool show_problem(const std::string& message, const std::string& offer);

/// The folder that holds the running program.
std::string program_folder();

}  // namespace talus
