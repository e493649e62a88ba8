// The document, the selection, and the editing commands that shortcuts and panels share. It needs no window.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "MapEditing/Shaping/Document.h"
#include "MapEditing/Shaping/Shaping.h"

namespace talus::editor {

/// The outcome of the last command, for the status line.
struct StatusMessage {
    std::string text;
    bool is_error = false;
};

/// A command that fails changes nothing, and says why in the status message.
class EditSession {
public:
    explicit EditSession(Document document)
        : document_(std::move(document)), seen_(document_.sloped()), seen_number_(document_.number()) {}

    const Document& document() const { return document_; }
    const Level& level() const { return document_.sloped()->level(); }
    /// Returns the newest status message, once. A message with no text clears the one on screen.
    std::optional<StatusMessage> take_status() { return std::exchange(status_, std::nullopt); }
    void set_status(std::string text, bool is_error = false) { status_ = {std::move(text), is_error}; }
    /// Runs `work` on the document, and returns whether it succeeded. An InputError or ShapeError becomes the
    /// status message. If the level's polygons were renumbered, the selection follows them.
    bool attempt(const std::function<void(Document&)>& work);

    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    /// Adds a surface to the selection, or removes it. A surface of another kind starts a new selection.
    void toggle(SurfaceId surface);
    /// Changes the selection from floors to ceilings to media, if all have any, of the same polygons.
    void cycle_surface_kind();

    /// The motion key that is being shaped, counted from 1; 0 is the rest pose.
    Index pose() const { return pose_; }
    /// Clamps `pose` to the keys that every selected surface has.
    void set_pose(Index pose);
    PendingEdit begin_edit() const { return {document_.sloped(), selection_, pose_}; }

    /// Applies `change` to the selection as one undo step called `name`. Returns whether it succeeded.
    bool reshape(const std::string& name, const std::function<void(PendingEdit&)>& change);
    void reshape_each(const std::string& name, const std::function<void(PendingEdit::Target&)>& change);
    /// Fits a ramp across the selection. Repeating it tries the next pair of ends, within the same undo step.
    void ramp(double facing);
    void raise_by(double distance);
    void add_arch(double facing);
    void add_dome();
    void remove_slopes();
    void add_motion_key();
    void copy();
    bool can_paste() const { return copied_shape_.has_value(); }
    void paste(bool keeps_height);
    void undo();
    void redo();

private:
    /// Whether anything is selected. If not, the status message says so.
    bool require_selection();

    Document document_;
    /// The version of the level, and its number, that the selection's polygon numbers refer to.
    std::shared_ptr<const SlopedLevel> seen_;
    int seen_number_;
    Selection selection_;
    Index pose_ = 0;
    std::optional<CopiedShape> copied_shape_;
    /// The ramps that `ramp` is cycling through. Empty unless the last change was one of them.
    std::vector<Ramp> ramps_;
    Index next_ramp_ = 0;
    /// Whether the last undo step is one of those ramps.
    bool has_ramp_step_ = false;
    std::optional<StatusMessage> status_;
};

/// A name for messages, such as "floor 12" or "3 ceilings".
std::string name_of(const Selection& selection);
std::string name_of(SurfaceId surface);

}  // namespace talus::editor
