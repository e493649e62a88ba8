// The picture of the level, and all that the pointer does in it. ViewDrawing.cpp has what is drawn over the level.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Editor/Gui/Widgets.h"
#include "Editor/Session/EditSession.h"
#include "Editor/Session/EditorOptions.h"
#include "Editor/Viewport/Picking.h"
#include "Editor/Viewport/Preview.h"
#include "MapEditing/Shaping/Drag.h"

namespace talus::editor {

/// Its methods are for between the start and the end of a Gui's frame. What loads pictures throws InputError.
class Viewport {
public:
    /// A larger selection has grips only under the pointer, and no outline that shows through walls.
    static constexpr std::size_t most_pieces_with_grips = 12;

    /// `bench`, `aids` and `keyboard` must outlive it. `blank` is as `game_in` takes it.
    Viewport(EditSession& bench, const EditorOptions& aids, const Keyboard& keyboard, const GameState& blank,
             const Camera& camera, gl::TextureFilter filter);

    const Camera& camera() const { return camera_; }
    void go_to(const Camera& camera);
    /// As it is shown: posed, or flat.
    const Level& level() const { return stage_.world().level; }
    bool is_looking() const { return is_looking_; }
    bool is_dragging() const { return drag_.has_value(); }
    /// The selection, as far as any drag has taken it.
    PendingEdit sketch() const;
    bool is_lively() const { return stage_.is_lively(aids_.is_watching); }
    /// Such as "floor 12 at 4, -3, 0.5". Empty if the pointer is on nothing.
    std::string under_pointer() const;

    /// `turn` is the mouse's movement, in degrees rightward and downward.
    void steer(ScreenPoint turn, double seconds);
    /// `box` reaches the window's left and bottom.
    void frame(ScreenBox box, double seconds);

private:
    // View.cpp
    void keep_up();
    bool has_grips() const;
    void find_grips();
    void point();
    std::optional<Hit> hit_at(ScreenPoint pixel) const;
    void paint();
    void press();
    void begin_drag(const Grip& grip);
    void follow_drag();
    /// In the level, where a grip's height is from a liquid's level.
    WorldVertex place_of(const Grip& grip) const;

    // ViewDrawing.cpp
    void draw_marks(Size size);
    void draw_boundary(ImDrawList& canvas) const;
    void draw_corner_tags(ImDrawList& canvas) const;
    void draw_grips(ImDrawList& canvas) const;
    void draw_drag(ImDrawList& canvas) const;

    EditSession& bench_;
    const EditorOptions& aids_;
    const Keyboard& keyboard_;
    Camera camera_;
    ViewProjection lens_;
    Preview stage_;
    Visibility sight_;
    gl::PlainPass pass_;
    /// What the stage has; null after a drag has shown something else.
    std::shared_ptr<const SlopedLevel> shown_;
    bool is_shown_flat_ = false;
    /// Worked out when first shown.
    std::array<std::optional<std::vector<std::vector<Winding>>>, trouble_count> troubles_;

    bool is_looking_ = false;
    std::optional<Hit> hit_;
    std::vector<Grip> grips_;
    /// Among them.
    Index hovered_grip_ = none;
    /// The button went down with Shift, and selects all that it passes over.
    bool is_painting_ = false;
    /// The button went down on the selection, which moves if the pointer does.
    std::optional<Hit> held_;
    std::optional<Drag> drag_;
    Snap snap_;
};

}  // namespace talus::editor
