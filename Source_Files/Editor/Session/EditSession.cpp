#include "Editor/Session/EditSession.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Game/HotReload.h"
#include "MML/Slopes/ElementSpec.h"

namespace talus::editor {
namespace {

bool is_laid_out_alike(const Level& a, const Level& b) {
    return std::equal(a.polygons.begin(), a.polygons.end(), b.polygons.begin(), b.polygons.end(),
                      [](const Polygon& x, const Polygon& y) { return x.corners == y.corners; });
}

/// The line is one of a text that was never kept.
std::string without_place(const std::string& message) {
    constexpr std::string_view marker = ": error: ";
    return message.substr(message.find(marker) + marker.size());
}

std::string name_of(const RampEnd& end) {
    return fmt::format("{} (height {:.4g})",
                       end.neighbour == none ? "a wall" : fmt::format("polygon {}", end.neighbour),
                       end.corners.front().z + 0.0);
}

}  // namespace

std::string name_of(const Selection& selection) {
    const std::string_view kind = surface_names[static_cast<int>(selection.kind)];
    return selection.polygons.size() == 1 ? fmt::format("{} {}", kind, selection.polygons.front())
                                          : fmt::format("{} {}s", selection.polygons.size(), kind);
}

bool EditSession::attempt(const std::function<void(Document&)>& work) {
    bool has_worked = false;
    try {
        work(draft_);
        has_worked = true;
    } catch (const InputError& error) {
        tell(error.what(), true);
    } catch (const ShapeError& error) {
        tell(fmt::format("The surface {}.\n{}", error.what(), error.remedy), true);
    }
    const std::shared_ptr<const SlopedLevel> before = std::exchange(seen_, draft_.sloped());
    if (before == seen_) return has_worked;
    // What was said of the last version is out of date.
    if (!news_ && draft_.is_unsaved()) news_.emplace();
    ramps_.clear();
    if (std::exchange(seen_number_, draft_.number()) != draft_.number()) selection_ = {};
    if (!selection_.polygons.empty() && !is_laid_out_alike(before->level(), level())) {
        const std::vector<Index> matches = matching_polygons(before->level(), level());
        std::vector<Index> kept;
        for (const Index polygon : selection_.polygons) {
            if (matches[polygon] != none && std::count(kept.begin(), kept.end(), matches[polygon]) == 0)
                kept.push_back(matches[polygon]);
        }
        selection_.polygons = std::move(kept);
    }
    const Index pose = pose_;
    select(selection_);
    set_pose(pose);
    return has_worked;
}

void EditSession::select(Selection selection) {
    if (selection.kind == SurfaceKind::media)
        std::erase_if(selection.polygons,
                      [this](Index polygon) { return level().polygons[polygon].media == none; });
    if (selection == selection_) return;
    selection_ = std::move(selection);
    pose_ = 0;
    ramps_.clear();
}

void EditSession::toggle(SurfaceId face) {
    Selection next{face.kind, face.kind == selection_.kind ? selection_.polygons : std::vector<Index>{}};
    if (std::erase(next.polygons, face.polygon) == 0) next.polygons.push_back(face.polygon);
    select(std::move(next));
}

void EditSession::select_other_surface() {
    if (!has_selection()) return;
    const bool are_all_wet = std::all_of(selection_.polygons.begin(), selection_.polygons.end(),
                                         [this](Index polygon) { return level().polygons[polygon].media != none; });
    const SurfaceKind after_ceiling = are_all_wet ? SurfaceKind::media : SurfaceKind::floor;
    const std::array next{SurfaceKind::ceiling, after_ceiling, SurfaceKind::floor};
    select({next[static_cast<int>(selection_.kind)], selection_.polygons});
}

void EditSession::set_pose(Index pose) {
    for (const Index polygon : selection_.polygons) {
        const SurfaceSlope* const slope = draft_.sloped()->slope_of({polygon, selection_.kind});
        pose = std::min(pose, slope != nullptr && slope->motion ? count_of(slope->motion->keys) : 0);
    }
    if (std::exchange(pose_, pose) != pose) ramps_.clear();
}

bool EditSession::has_selection() {
    if (selection_.polygons.empty()) tell("Click a floor, a ceiling or a liquid first.", true);
    return !selection_.polygons.empty();
}

bool EditSession::reshape(const std::string& name, const std::function<void(PendingEdit&)>& change) {
    if (!has_selection()) return false;
    const bool is_made = attempt([&](Document& draft) {
        PendingEdit changed = sketch();
        change(changed);
        draft.set_surfaces(name, changed.kind(), changed.changes());
    });
    if (!is_made && news_->text.starts_with(draft_.path()) && !draft_.is_locked())
        tell("Not changed: " + without_place(news_->text), true);
    return is_made;
}

void EditSession::ramp(double facing) {
    if (!has_selection()) return;
    std::vector<Ramp> ramps = ramps_;
    const Index choice = ramps.empty() ? 0 : next_ramp_ % count_of(ramps);
    if (ramps.empty() && !attempt([&](Document&) { ramps = ramps_across(sketch(), facing); })) return;
    if (ramps.empty()) {
        tell(
            "No two ends of the selection are at different heights.\nSelect all of the way between two floors, or "
            "drag an edge.",
            true);
        return;
    }
    const Ramp& chosen = ramps[choice];
    const bool follows_own_step = has_ramp_step_ && !ramps_.empty();
    const std::shared_ptr<const SlopedLevel> before = draft_.sloped();
    const bool is_made = reshape("the ramp", [&](PendingEdit& changed) { make_ramp(changed, chosen); });
    const bool is_new_step = draft_.sloped() != before;
    if (is_new_step && follows_own_step) draft_.join_last_steps();
    has_ramp_step_ = is_new_step || follows_own_step;
    if (is_made) {
        tell(fmt::format("A ramp from {} up to {}.{}", name_of(chosen.low), name_of(chosen.high),
                         ramps.size() > 1 ? fmt::format("\nOnce more tries other ends. This is {} of {}.",
                                                        choice + 1, ramps.size())
                                          : ""));
    }
    ramps_ = std::move(ramps);
    next_ramp_ = choice + 1;
}

void EditSession::add_arch(double facing) {
    reshape("the arch", [facing](PendingEdit& changed) { arch(changed, facing, usual_rise(changed)); });
}

void EditSession::add_dome() {
    reshape("the dome", [](PendingEdit& changed) { dome(changed, usual_rise(changed)); });
}

void EditSession::remove_slopes() {
    reshape("removing the slope", [](PendingEdit& changed) {
        for (PendingEdit::Target& piece : changed.pieces) piece.slope = {};
    });
}

void EditSession::append_key() {
    if (reshape("the new key", add_key)) set_pose(max_records);
}

void EditSession::copy() {
    if (has_selection() && attempt([this](Document&) { clipping_ = copy_shape(sketch()); }))
        tell(fmt::format("Copied the shape of {}.",
                         name_of(Selection{selection_.kind, {selection_.polygons.back()}})));
}

void EditSession::paste(bool keeps_height) {
    if (!clipping_) {
        tell("Copy a shape first.", true);
        return;
    }
    reshape("the paste",
            [&](PendingEdit& changed) { (keeps_height ? paste_shape_here : paste_shape)(changed, *clipping_); });
}

void EditSession::undo() {
    const std::string name = draft_.next_undo();
    if (attempt(&Document::undo)) tell(name.empty() ? "There is nothing to undo." : "Undid " + name + '.');
}

void EditSession::redo() {
    const std::string name = draft_.next_redo();
    if (attempt(&Document::redo)) tell(name.empty() ? "There is nothing to redo." : "Redid " + name + '.');
}

}  // namespace talus::editor
