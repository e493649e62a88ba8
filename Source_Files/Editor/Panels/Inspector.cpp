#include "Editor/Panels/Inspector.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <vector>

#include "Client/Banners.h"
#include "Core/Text.h"
#include "MML/Slopes/ElementSpec.h"

namespace talus::editor {
namespace {

using Target = PendingEdit::Target;

std::string description_of(const PendingEdit& edit) {
    const Target& target = edit.targets.back();
    const SurfaceShape shape = edit.shape_of(target);
    const Incline tilt = incline_of(edit, target);
    if (element_for(edit.kind(), target.slope) == element_for(edit.kind(), {})) return "Flat, as the map has it";
    if (!shape.equation && !fit_one_plane(shape.vertices)) return "Twisted";
    if (is_curved(edit.equation_of(target))) return "Curved";
    if (!shape.arches.empty()) return "Arched";
    if (tilt.degrees == 0) return "Level";
    return fmt::format("A plane of {:.1f}°, grade {:.3g}", tilt.degrees,
                       unit_vector(tilt.degrees).y / unit_vector(tilt.degrees).x);
}

}  // namespace

void Inspector::draw_selection(const PendingEdit& edit, double facing) {
    assert(!edit.targets.empty());
    draw_summary(edit);
    if (edit.targets.back().slope.motion) draw_pose_picker(state_, *edit.targets.back().slope.motion);
    draw_commands(facing);
    if (section("Heights", true)) draw_heights(edit);
    if (section("Slope", true)) draw_slope(edit, facing);
    const bool has_curves =
        !edit.targets.back().slope.shape.arches.empty() || is_curved(edit.equation_of(edit.targets.back()));
    if (has_curves && section("Arch and dome", true)) draw_curves(edit);
    if (section("Coefficients", false)) draw_coefficients(edit);
    if (edit.kind() != SurfaceKind::media && section("Friction and flat height", false)) draw_friction(edit);
    if (section("Motion", true)) draw_motion(state_, fields_, edit);
    if (section("Waves", true)) draw_waves(session_, fields_, edit, facing);
    if (const std::optional<std::string> refused = fields_.take_invalid_text())
        session_.set_status(
            fmt::format("\"{}\" is not a number that fits here. Write one such as -0.25.", excerpt(*refused)),
            true);
}

void Inspector::draw_summary(const PendingEdit& edit) {
    std::string name = name_of(session_.selection());
    if (name.front() >= 'a') name.front() = static_cast<char>(name.front() - 'a' + 'A');
    heading(name);
    const std::string description = description_of(edit);
    dim_text_block(edit.targets.size() == 1 ? description
                                            : fmt::format("These numbers are polygon {}'s.\n{}",
                                                          edit.targets.back().polygon, description));
    ImGui::Spacing();
}

void Inspector::draw_commands(double facing) {
    const float third = column_width(3);
    if (button("Ramp", "One ramp across the selection, between its neighbours. Once more tries other ends. (R)",
               third))
        session_.ramp(facing);
    ImGui::SameLine();
    if (button("Arch", "A vault across the selection, running the way that you look. (V)", third))
        session_.add_arch(facing);
    ImGui::SameLine();
    if (button("Dome", "One dome over the selection. (O)", third)) session_.add_dome();
    if (button("Copy", "Copies the shape of the last surface selected. (Ctrl+C)", third)) session_.copy();
    ImGui::SameLine();
    if (button("Paste",
               "Carries the copied surface on across the selection. (Ctrl+V)\nWith Shift, moves its shape here, at "
               "the selection's own height.",
               third, session_.can_paste()))
        session_.paste(ImGui::GetIO().KeyShift);
    ImGui::SameLine();
    if (button("Remove", "Back to the map's flat height. (Delete)", third)) session_.remove_slopes();
}

void Inspector::draw_heights(const PendingEdit& edit) {
    const Target& target = edit.targets.back();
    const Outline outline = edit.outline_of(target);
    const std::vector<double> own = edit.heights_of(target);
    if (edit.kind() == SurfaceKind::media) dim_text_block("Above the liquid's own level.");
    for (Index i = 0; i < count_of(own); ++i) {
        if (i % 2 == 1) ImGui::SameLine();
        const std::string help = fmt::format("The height of the corner at {}", point_text(to_world(outline[i])));
        if (const auto height = fields_.number(corner_name(i).c_str(), own[i], help, 2))
            session_.reshape("the corner's height",
                             [&](PendingEdit& changed) { move_corner(changed, outline[i], own[i], *height); });
    }
    const bool is_level = std::ranges::count(own, own.front()) == count_of(own);
    if (const auto height = fields_.number("Level at", is_level ? std::optional(own.front()) : std::nullopt,
                                           "Makes the selection level, at this height", 2)) {
        session_.reshape("the height", [&](PendingEdit& changed) {
            for (Target& each : changed.targets) changed.set_equation(each, {.b = *height});
        });
    }
    ImGui::SameLine();
    if (const auto distance = fields_.number("Raise by", std::nullopt,
                                             "Moves the selection up, or with a minus sign down. (+ and −)", 2))
        session_.raise_by(*distance);
}

void Inspector::draw_slope(const PendingEdit& edit, double facing) {
    constexpr std::array<std::string_view, 3> pivots{"the low end", "the middle", "the high end"};
    constexpr int decimals = 2;
    Incline wanted = incline_of(edit, edit.targets.back());
    if (wanted.degrees != 0) uphill_.reset();
    if (wanted.degrees == 0) wanted.direction = uphill_.value_or(std::fmod(std::round(facing / 90) * 90, 360));
    const auto degrees =
        fields_.number("Angle", wanted.degrees, "In degrees. It makes one plane of the selection.", 2, decimals);
    ImGui::SameLine();
    const auto direction =
        fields_.number("Uphill", wanted.direction, "In degrees: 0 is east and 90 south", 2, decimals);
    if (direction && wanted.degrees == 0) {
        uphill_ = direction;
    } else if (degrees || direction) {
        wanted = {degrees.value_or(wanted.degrees), direction.value_or(wanted.direction)};
        session_.reshape("the slope", [&](PendingEdit& changed) { tilt(changed, wanted, pivot_); });
    }
    if (const auto picked = combo_box("Hinged at", static_cast<int>(pivot_), pivots,
                                      "The part that keeps its height when you type an angle"))
        pivot_ = static_cast<Pivot>(*picked);
}

void Inspector::draw_curves(const PendingEdit& edit) {
    const std::vector<Arch>& arches = edit.targets.back().slope.shape.arches;
    for (Index i = 0; i < count_of(arches); ++i) {
        const auto change_arch = [&](const std::function<void(std::vector<Arch>&)>& change) {
            session_.reshape_each("the arch", [&](Target& target) {
                if (is_index_of(i, target.slope.shape.arches)) change(target.slope.shape.arches);
            });
        };
        ImGui::PushID(i);
        if (const auto rise =
                fields_.number("Rise", arches[i].rise, "Along the arch's middle. Below 0 it is a gutter.", 2))
            change_arch([&](std::vector<Arch>& all) { all[i].rise = *rise; });
        ImGui::SameLine();
        if (const auto width = fields_.number("Width", arches[i].width, "Of the arch, from foot to foot", 2))
            change_arch([&](std::vector<Arch>& all) { all[i].width = *width; });
        if (button("Turn", "Runs the arch the other way", column_width(2), arches.size() == 1)) {
            const double across = std::atan2(arches[i].to.x - arches[i].from.x, arches[i].from.y - arches[i].to.y);
            session_.reshape("the arch",
                             [&](PendingEdit& changed) { arch(changed, degrees_of(across), arches[i].rise); });
        }
        ImGui::SameLine();
        if (button("Remove arch", "", column_width(2)))
            change_arch([&](std::vector<Arch>& all) { all.erase(all.begin() + i); });
        ImGui::PopID();
    }
    if (!is_curved(edit.equation_of(edit.targets.back()))) return;
    if (const auto rise = fields_.number("Dome's rise", dome_rise_of(edit),
                                         "At the middle. Below 0 it is a bowl, and 0 takes it away."))
        session_.reshape("the dome", [&](PendingEdit& changed) { dome(changed, *rise); });
}

void Inspector::draw_coefficients(const PendingEdit& edit) {
    const WorldPoint origin = edit.targets.back().slope.origin;
    Equation local = edit.equation_of(edit.targets.back()).with_origin({-origin.x, -origin.y});
    dim_text_block(fmt::format("z = sx·x + sy·y + b + sxx·x² + sxy·x·y + syy·y², measured from {},{}",
                               short_number(origin.x), short_number(origin.y)));
    // Two columns: the plane's coefficients, and then the curve's.
    for (const Index i : {0, 3, 1, 4, 2, 5}) {
        if (i >= 3) ImGui::SameLine();
        const auto value = fields_.number(coefficient_names[i], local.*coefficient_members[i], "", 2);
        if (!value) continue;
        local.*coefficient_members[i] = *value;
        session_.reshape("the coefficient", [&](PendingEdit& changed) {
            for (Target& target : changed.targets) changed.set_equation(target, local.with_origin(origin));
        });
    }
}

void Inspector::draw_friction(const PendingEdit& edit) {
    const Level& level = edit.sloped().level();
    const std::optional<Fixed> own = level.polygons[edit.targets.back().polygon].friction;
    const auto set_friction = [this](std::optional<double> friction) {
        session_.attempt(
            [&](Document& document) { document.set_friction(session_.selection().polygons, friction); });
    };
    // The level stores friction in 1/65536ths, so round it for display.
    const double shown = std::round(1e4 * own.value_or(level.slope_settings.friction) / fixed_one) / 1e4;
    if (const auto friction = fields_.number(
            "Friction", shown, "The steepest grade that a body can stand on. 1 is 45°; 0.1 is ice.", 2))
        set_friction(friction);
    ImGui::SameLine();
    if (button("Use the level's", "", column_width(2), own.has_value())) set_friction(std::nullopt);
    bool keeps = edit.targets.back().slope.keeps_flat_height;
    if (ImGui::Checkbox("Keep the map's flat height", &keeps))
        session_.reshape_each("the flat height",
                              [keeps](Target& target) { target.slope.keeps_flat_height = keeps; });
    tooltip("For a stair's tread under a ramp: flattening leaves it, so older engines still have the stairs.");
}

void Inspector::draw(ScreenBox box, const Shortcuts& shortcuts, const Viewport& viewport) {
    constexpr int max_warnings_shown = 20;

    const bool has_selection = !session_.selection().polygons.empty();
    const bool lists_keys = !has_selection || state_.options.shows_keys;
    begin_panel(lists_keys ? "Keys" : "Inspector", box);
    if (!has_selection) heading("Click a surface to shape it");
    if (lists_keys) {
        shortcuts.draw_list();
    } else {
        session_.attempt([&](Document&) { draw_selection(viewport.shown_edit(), viewport.camera().facing()); });
    }
    const std::vector<std::string>& warnings = session_.document().warnings();
    ImGui::Spacing();
    if (!warnings.empty() &&
        ImGui::CollapsingHeader(fmt::format("Warnings ({})###warnings", warnings.size()).c_str())) {
        for (Index i = 0; i < std::min(count_of(warnings), max_warnings_shown); ++i)
            dim_text_block(format_for_screen(warnings[i]));
    }
    ImGui::End();
}

}  // namespace talus::editor
