// What the author is working on, and the commands that the keys and the panels share. It knows nothing of the
// screen.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "MapEditing/Shaping/Document.h"
#include "MapEditing/Shaping/Ramp.h"
#include "MapEditing/Shaping/Shaping.h"

namespace talus::editor {

/// What came of the last command.
struct StatusMessage {
    std::string text;
    bool is_bad = false;
};

/// A command that fails changes nothing, and says why in the news.
class EditSession {
public:
    explicit EditSession(Document draft)
        : draft_(std::move(draft)), seen_(draft_.sloped()), seen_number_(draft_.number()) {}

    const Document& draft() const { return draft_; }
    const Level& level() const { return draft_.sloped()->level(); }
    /// Returns it once.
    std::optional<StatusMessage> take_news() { return std::exchange(news_, std::nullopt); }
    void tell(std::string text, bool is_bad = false) { news_ = {std::move(text), is_bad}; }
    /// For anything else that a draft can do. Returns whether it did. The selection follows its polygons.
    bool attempt(const std::function<void(Document&)>& work);

    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    /// Adds it to the selection or takes it out. Another kind of surface starts a new one.
    void toggle(SurfaceId face);
    /// From floors to ceilings to any liquids, of the same polygons.
    void select_other_surface();

    /// The key of the selection's motions that is being shaped, counted from 1; 0 is the rest pose.
    Index pose() const { return pose_; }
    void set_pose(Index pose);
    PendingEdit sketch() const { return {draft_.sloped(), selection_, pose_}; }

    /// One step to undo, called `name`. Returns whether it was made.
    bool reshape(const std::string& name, const std::function<void(PendingEdit&)>& change);
    /// Straight after itself, it tries the next pair of ends instead, in the same step.
    void ramp(double facing);
    void add_arch(double facing);
    void add_dome();
    void remove_slopes();
    void append_key();
    void copy();
    bool can_paste() const { return clipping_.has_value(); }
    void paste(bool keeps_height);
    void undo();
    void redo();

private:
    bool has_selection();

    Document draft_;
    /// The level that the selection's numbers are of.
    std::shared_ptr<const SlopedLevel> seen_;
    int seen_number_;
    Selection selection_;
    Index pose_ = 0;
    std::optional<CopiedShape> clipping_;
    /// Empty unless the last change was one of them.
    std::vector<Ramp> ramps_;
    Index next_ramp_ = 0;
    /// Whether the last step to undo is one of those ramps.
    bool has_ramp_step_ = false;
    std::optional<StatusMessage> news_;
};

/// Such as "floor 12" or "3 ceilings".
std::string name_of(const Selection& selection);

}  // namespace talus::editor
