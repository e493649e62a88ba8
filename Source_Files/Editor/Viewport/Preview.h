// The level as the editor shows it: lit and populated, with nobody playing.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "Editor/Session/EditorState.h"
#include "Game/State/GameState.h"
#include "Render/SceneRenderer.h"

namespace talus::editor {

/// A new game in `level`, with the physics, settings and files of `base`: the same level without slopes.
GameState game_in(Level level, const GameState& base, const PlayerStart& start, bool has_monsters);

/// The constructor and `draw` load textures, and throw InputError.
class Preview {
public:
    /// `base` is as `game_in` takes it. `state` and `backend` must outlive the preview.
    Preview(const EditorState& state, const GameState& base, RenderBackend& backend, TextureFilter filter);
    // The renderer points into the preview.
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;

    const World& world() const { return game_.world; }
    /// Whether the picture changes even with no input.
    bool is_animated() const;
    /// Whether the preview is of the document's present version.
    bool is_current() const { return version_ == state_.session.document().sloped(); }
    /// For each polygon, the parts of its floor that an overlay covers. Computed on demand, and cached.
    const std::vector<std::vector<Winding>>& overlay(OverlayKind kind);

    /// Shows the document's present version, flat if the options say so. Returns whether anything changed.
    bool sync();
    /// Shows a level that differs from the document only in its surfaces, until `end_drag`.
    void show_drag(Level level);
    void end_drag() { version_.reset(); }

    /// Runs waves, and motions if the options say so. Otherwise the selection's motions take the pose being shaped.
    void advance(double seconds);
    /// Draws into the bottom left of the framebuffer. Returns the camera, clamped inside the level.
    Camera draw(const Camera& camera, Size size);

private:
    void show(Level level);

    const EditorState& state_;
    RenderBackend& backend_;
    GameState game_;
    TextureFilter filter_;
    ViewSettings settings_;
    TextureLibrary textures_;
    std::unique_ptr<SceneRenderer> renderer_;
    /// The version of the document that is shown; null after a drag.
    std::shared_ptr<const SlopedLevel> version_;
    bool is_flat_ = false;
    /// The polygons that have changed since the renderer was made. It rebuilds their meshes in each frame.
    std::set<Index> changed_;
    std::array<std::optional<std::vector<std::vector<Winding>>>, overlay_count> overlays_;
    double ticks_ = 0;
    /// Ticks since the motions began to be animated.
    double motion_ticks_ = 0;
};

}  // namespace talus::editor
