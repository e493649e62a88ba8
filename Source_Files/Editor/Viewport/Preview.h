// The level as the editor shows it: furnished and lit, with nobody playing.
#pragma once

#include <memory>
#include <set>

#include "Game/State/GameState.h"
#include "MapEditing/SlopedLevel.h"
#include "Render/OpenGL/Renderer.h"

namespace talus::editor {

/// An OpenGL context must be current for its whole life. What loads pictures throws InputError.
class Preview {
public:
    /// `blank` is as `game_in` takes it.
    Preview(const GameState& blank, Level level, gl::TextureFilter filter);
    // The renderer points into it.
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;

    const World& world() const { return game_.world; }
    /// Whether anything would move with no input.
    bool is_lively(bool is_watching) const;

    /// The same polygons with other surfaces. One that `is_passing` will soon be replaced, so no effort is spent on
    /// it.
    void show(Level level, bool is_passing);
    /// Waves always run. Unless it `is_watching`, motions rest, but for the selection's, which are at that `pose`.
    void advance(double seconds, bool is_watching, const Selection& selection, Index pose);
    /// Into the bottom left of the framebuffer. Returns the camera, as kept inside the level.
    Camera draw(const Camera& camera, Size size, bool is_bright);

private:
    GameState game_;
    gl::TextureFilter filter_;
    ViewSettings settings_;
    TextureLibrary textures_;
    std::unique_ptr<gl::Renderer> renderer_;
    /// The polygons that are not as the renderer was given them, and which it builds afresh for each frame.
    std::set<Index> changed_;
    double ticks_ = 0;
    double ticks_watched_ = 0;
};

}  // namespace talus::editor
