#pragma once

#include <utility>

namespace talus::gl {

/// Owns an OpenGL object. Its context must outlive it.
class Handle {
public:
    using Release = void (*)(unsigned);

    Handle() = default;
    Handle(unsigned name, Release release) : name_(name), release_(release) {}
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Handle() {
        if (release_ != nullptr) release_(name_);
    }

    operator unsigned() const { return name_; }

private:
    unsigned name_ = 0;
    Release release_ = nullptr;
};

Handle new_buffer();
Handle new_texture();
Handle new_vertex_array();
Handle new_framebuffer();
Handle new_renderbuffer();

/// Finds OpenGL's functions for the current context. Returns false if it is older than 3.3.
bool load_functions();
/// Whether the current context draws with the processor rather than a graphics chip.
bool is_software_renderer();

}  // namespace talus::gl
