#include "Editor/Session/EditSession.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>

#include "Game/HotReload.h"
#include "MML/Slopes/Slopes.h"

namespace talus::editor {
namespace {

bool has_same_outlines(const Level& a, const Level& b) {
    return std::ranges::equal(a.polygons, b.polygons, {}, &Polygon::corners, &Polygon::corners);
}

/// Strips the file and line from an error, for a text that was never kept.
std::string without_location(const std::string& message) {
    constexpr std::string_view marker = ": error: ";
    return message.substr(message.find(marker) + marker.size());
}

std::string describe_end(const RampEnd& end) {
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

std::string name_of(SurfaceId surface) {
    return name_of(Selection{surface.kind, {surface.polygon}});
}

bool EditSession::attempt(const std::function<void(Document&)>& work) {
    bool has_worked = false;
    try {
        work(document_);
        has_worked = true;
    } catch (const InputError& error) {
        set_status(error.what(), true);
    } catch (const ShapeError& error) {
        set_status(fmt::format("The surface {}.\n{}", error.what(), error.remedy), true);
    }
    const std::shared_ptr<const SlopedLevel> before = std::exchange(seen_, document_.sloped());
    if (before == seen_) return has_worked;
    // Clear any message about the previous version.
    if (!status_ && document_.is_unsaved()) status_.emplace();
    ramps_.clear();
    if (std::exchange(seen_number_, document_.number()) != document_.number()) selection_ = {};
    if (!selection_.polygons.empty() && !has_same_outlines(before->level(), level())) {
        const std::vector<Index> matches = matching_polygons(before->level(), level());
        std::vector<Index> kept;
        for (const Index polygon : selection_.polygons) {
            if (matches[polygon] != none && std::ranges::count(kept, matches[polygon]) == 0)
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
    std::erase_if(selection.polygons, [&](Index polygon) {
        assert(is_index_of(polygon, level().polygons));
        return !document_.sloped()->has({polygon, selection.kind});
    });
    if (selection == selection_) return;
    selection_ = std::move(selection);
    pose_ = 0;
    ramps_.clear();
}

void EditSession::toggle(SurfaceId surface) {
    Selection next{surface.kind, surface.kind == selection_.kind ? selection_.polygons : std::vector<Index>{}};
    if (std::erase(next.polygons, surface.polygon) == 0) next.polygons.push_back(surface.polygon);
    select(std::move(next));
}

void EditSession::cycle_surface_kind() {
    if (!require_selection()) return;
    const bool all_have_media = std::ranges::all_of(
        selection_.polygons, [this](Index polygon) { return level().polygons[polygon].media != none; });
    const SurfaceKind after_ceiling = all_have_media ? SurfaceKind::media : SurfaceKind::floor;
    const std::array next{SurfaceKind::ceiling, after_ceiling, SurfaceKind::floor};
    select({next[static_cast<int>(selection_.kind)], selection_.polygons});
}

void EditSession::set_pose(Index pose) {
    for (const Index polygon : selection_.polygons) {
        const SurfaceSlope* const slope = document_.sloped()->slope_of({polygon, selection_.kind});
        pose = std::min(pose, slope != nullptr && slope->motion ? count_of(slope->motion->keys) : 0);
    }
    if (std::exchange(pose_, pose) != pose) ramps_.clear();
}

bool EditSession::require_selection() {
    if (selection_.polygons.empty()) set_status("Click a floor, a ceiling or a liquid first.", true);
    return !selection_.polygons.empty();
}

bool EditSession::reshape(const std::string& name, const std::function<void(PendingEdit&)>& change) {
    if (!require_selection()) return false;
    const bool is_made = attempt([&](Document& document) {
        PendingEdit changed = begin_edit();
        change(changed);
        document.set_surfaces(name, changed.kind(), changed.changes());
    });
    if (!is_made && status_->text.starts_with(document_.path()) && !document_.is_locked())
        set_status("Not changed: " + without_location(status_->text), true);
    return is_made;
}

void EditSession::reshape_each(const std::string& name, const std::function<void(PendingEdit::Target&)>& change) {
    reshape(name, [&](PendingEdit& edit) { std::ranges::for_each(edit.targets, change); });
}

void EditSession::ramp(double facing) {
    if (!require_selection()) return;
    std::vector<Ramp> ramps = ramps_;
    const Index choice = ramps.empty() ? 0 : next_ramp_ % count_of(ramps);
    if (ramps.empty() && !attempt([&](Document&) { ramps = ramps_across(begin_edit(), facing); })) return;
    if (ramps.empty()) {
        set_status(
            "No two ends of the selection are at different heights.\nSelect all of the way between two floors, or "
            "drag an edge.",
            true);
        return;
    }
    const Ramp& chosen = ramps[choice];
    const bool follows_own_step = has_ramp_step_ && !ramps_.empty();
    const std::shared_ptr<const SlopedLevel> before = document_.sloped();
    const bool is_made = reshape("the ramp", [&](PendingEdit& changed) { make_ramp(changed, chosen); });
    const bool is_new_step = document_.sloped() != before;
    if (is_new_step && follows_own_step) document_.merge_last_steps();
    has_ramp_step_ = is_new_step || follows_own_step;
    if (is_made) {
        set_status(fmt::format("A ramp from {} up to {}.{}", describe_end(chosen.low), describe_end(chosen.high),
                               ramps.size() > 1 ? fmt::format("\nOnce more tries other ends. This is {} of {}.",
                                                              choice + 1, ramps.size())
                                                : ""));
    }
    ramps_ = std::move(ramps);
    next_ramp_ = choice + 1;
}

void EditSession::raise_by(double distance) {
    reshape("the move", [distance](PendingEdit& changed) { raise(changed, distance); });
}

void EditSession::add_arch(double facing) {
    reshape("the arch", [facing](PendingEdit& changed) { arch(changed, facing, default_rise(changed)); });
}

void EditSession::add_dome() {
    reshape("the dome", [](PendingEdit& changed) { dome(changed, default_rise(changed)); });
}

void EditSession::remove_slopes() {
    reshape_each("removing the slope", [](PendingEdit::Target& target) { target.slope = {}; });
}

void EditSession::add_motion_key() {
    if (reshape("the new key", add_key)) set_pose(max_records);
}

void EditSession::copy() {
    if (require_selection() && attempt([this](Document&) { copied_shape_ = copy_shape(begin_edit()); }))
        set_status(fmt::format("Copied the shape of {}.",
                               name_of(SurfaceId{selection_.polygons.back(), selection_.kind})));
}

void EditSession::paste(bool keeps_height) {
    if (!copied_shape_) {
        set_status("Copy a shape first.", true);
        return;
    }
    reshape("the paste", [&](PendingEdit& changed) {
        (keeps_height ? paste_shape_here : paste_shape)(changed, *copied_shape_);
    });
}

void EditSession::undo() {
    const std::string name = document_.next_undo();
    if (attempt(&Document::undo)) set_status(name.empty() ? "There is nothing to undo." : "Undid " + name + '.');
}

void EditSession::redo() {
    const std::string name = document_.next_redo();
    if (attempt(&Document::redo)) set_status(name.empty() ? "There is nothing to redo." : "Redid " + name + '.');
}

}  // namespace talus::editor
