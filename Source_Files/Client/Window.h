// The platform's window and its OpenGL context.
#pragma once

#include <string>

#include "Core/Image.h"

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
    /// Pixels to a point.
    float density() const;
    // These three are in points.
    Size size() const;
    Size desktop_size() const;
    void set_size(Size size);
    /// One that is to be shown waits for this, so that it can be given its size first.
    void show();
    void set_full_screen(bool fills);
    /// A captured pointer is hidden, and moves without end.
    void capture_mouse(bool captures);
    /// Whether `present` waits for the screen to refresh.
    void set_vsync(bool paced);
    void present();

private:
    bool open(const char* driver, bool shown, Size size);
    void close();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool is_shown_ = false;
    bool has_pointer_ = false;
};

/// Shows a message in a box of its own, if there is a display. It is for when no window can open.
void show_problem(const std::string& message);

/// Where the platform keeps a player's files for this program. Throws InputError if it has no such place.
std::string player_folder();

/// The folder that holds the running program.
std::string program_folder();

}  // namespace talus
