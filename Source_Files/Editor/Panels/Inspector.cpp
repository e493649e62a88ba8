#include "Editor/Panels/Inspector.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "Core/Text.h"
#include "MML/Slopes/ElementSpec.h"

namespace talus::editor {
namespace {

using Target = PendingEdit::Target;

bool section(const char* name, bool starts_open) {
    ImGui::Spacing();
    return ImGui::CollapsingHeader(name, starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

std::string description_of(const PendingEdit& sketch) {
    const Target& piece = sketch.pieces.back();
    const SurfaceShape shape = sketch.shape_of(piece);
    const Tilt tilt = tilt_of(sketch, piece);
    if (element_for(sketch.kind(), piece.slope) == element_for(sketch.kind(), {})) return "Flat, as the map has it";
    if (!shape.equation && !fit_one_plane(shape.vertices)) return "Twisted";
    if (is_curved(sketch.equation_of(piece))) return "Curved";
    if (!shape.arches.empty()) return "Arched";
    if (tilt.degrees == 0) return "Level";
    return fmt::format("A plane of {:.1f}°, grade {:.3g}", tilt.degrees,
                       unit_toward(tilt.degrees).y / unit_toward(tilt.degrees).x);
}

/// The next of two controls that share a row, or the first of a new row.
void pair_up(Index position) {
    if (position % 2 == 1) ImGui::SameLine();
}

}  // namespace

void Inspector::draw(const PendingEdit& sketch, double facing) {
    summary(sketch);
    if (sketch.pieces.back().slope.motion) poses(*sketch.pieces.back().slope.motion);
    commands(facing);
    if (section("Heights", true)) heights(sketch);
    if (section("Slope", true)) slope(sketch, facing);
    const bool is_curvy =
        !sketch.pieces.back().slope.shape.arches.empty() || is_curved(sketch.equation_of(sketch.pieces.back()));
    if (is_curvy && section("Arch and dome", true)) curves(sketch);
    if (section("Coefficients", false)) coefficients(sketch);
    if (sketch.kind() != SurfaceKind::media && section("Friction and flat height", false)) footing(sketch);
    if (section("Motion", true)) motion(sketch);
    if (section("Waves", true)) waves(sketch, facing);
    if (const std::optional<std::string> refused = fields_.take_refused())
        bench_.tell(
            fmt::format("\"{}\" is not a number that fits here. Write one such as -0.25.", excerpt(*refused)),
            true);
}

void Inspector::change_each(const std::string& name, const Change& change) {
    bench_.reshape(name,
                   [&](PendingEdit& sketch) { std::for_each(sketch.pieces.begin(), sketch.pieces.end(), change); });
}

void Inspector::summary(const PendingEdit& sketch) {
    std::string name = name_of(bench_.selection());
    if (name.front() >= 'a') name.front() = static_cast<char>(name.front() - 'a' + 'A');
    heading(name);
    const std::string description = description_of(sketch);
    remark(sketch.pieces.size() == 1
               ? description
               : fmt::format("These numbers are polygon {}'s.\n{}", sketch.pieces.back().polygon, description));
    ImGui::Spacing();
}

void Inspector::commands(double facing) {
    const float third = share_of_row(3);
    if (button("Ramp", "One ramp across the selection, between its neighbours. Once more tries other ends. (R)",
               third))
        bench_.ramp(facing);
    ImGui::SameLine();
    if (button("Arch", "A vault across the selection, running the way that you look. (V)", third))
        bench_.add_arch(facing);
    ImGui::SameLine();
    if (button("Dome", "One dome over the selection. (O)", third)) bench_.add_dome();
    if (button("Copy", "Copies the shape of the last surface selected. (Ctrl+C)", third)) bench_.copy();
    ImGui::SameLine();
    if (button("Paste",
               "Carries the copied surface on across the selection. (Ctrl+V)\nWith Shift, moves its shape here, at "
               "the selection's own height.",
               third, bench_.can_paste()))
        bench_.paste(ImGui::GetIO().KeyShift);
    ImGui::SameLine();
    if (button("Remove", "Back to the map's flat height. (Delete)", third)) bench_.remove_slopes();
}

void Inspector::heights(const PendingEdit& sketch) {
    const Target& piece = sketch.pieces.back();
    const Outline outline = sketch.outline_of(piece);
    const std::vector<double> own = sketch.heights_of(piece);
    if (sketch.kind() == SurfaceKind::media) remark("Above the liquid's own level.");
    for (Index i = 0; i < count_of(own); ++i) {
        pair_up(i);
        const std::string help = fmt::format("The height of the corner at {}", point_text(to_world(outline[i])));
        if (const auto height = fields_.number(corner_name(i).c_str(), own[i], help, 2))
            bench_.reshape("the corner's height",
                           [&](PendingEdit& changed) { move_corner(changed, outline[i], own[i], *height); });
    }
    const bool is_level = std::count(own.begin(), own.end(), own.front()) == count_of(own);
    if (const auto height = fields_.number("Level at", is_level ? std::optional(own.front()) : std::nullopt,
                                           "Makes the selection level, at this height", 2)) {
        bench_.reshape("the height", [&](PendingEdit& changed) {
            for (Target& each : changed.pieces) changed.set_equation(each, {.b = *height});
        });
    }
    ImGui::SameLine();
    if (const auto distance = fields_.number("Raise by", std::nullopt,
                                             "Moves the selection up, or with a minus sign down. (+ and −)", 2))
        bench_.reshape("the move", [&](PendingEdit& changed) { raise(changed, *distance); });
}

void Inspector::slope(const PendingEdit& sketch, double facing) {
    constexpr std::array<std::string_view, 3> pivots{"the low end", "the middle", "the high end"};
    constexpr int places = 2;
    Tilt wanted = tilt_of(sketch, sketch.pieces.back());
    if (wanted.degrees != 0) uphill_.reset();
    if (wanted.degrees == 0) wanted.direction = uphill_.value_or(std::fmod(std::round(facing / 90) * 90, 360));
    const auto degrees =
        fields_.number("Angle", wanted.degrees, "In degrees. It makes one plane of the selection.", 2, places);
    ImGui::SameLine();
    const auto direction =
        fields_.number("Uphill", wanted.direction, "In degrees: 0 is east and 90 south", 2, places);
    if (direction && wanted.degrees == 0) {
        uphill_ = direction;
    } else if (degrees || direction) {
        wanted = {degrees.value_or(wanted.degrees), direction.value_or(wanted.direction)};
        bench_.reshape("the slope", [&](PendingEdit& changed) { tilt(changed, wanted, pivot_); });
    }
    if (const auto picked = choice("Hinged at", static_cast<int>(pivot_), pivots,
                                   "The part that keeps its height when you type an angle"))
        pivot_ = static_cast<Pivot>(*picked);
}

void Inspector::curves(const PendingEdit& sketch) {
    const std::vector<Arch>& arches = sketch.pieces.back().slope.shape.arches;
    for (Index i = 0; i < count_of(arches); ++i) {
        const auto change_arch = [&](const std::function<void(std::vector<Arch>&)>& change) {
            change_each("the arch", [&](Target& piece) {
                if (is_index_of(i, piece.slope.shape.arches)) change(piece.slope.shape.arches);
            });
        };
        ImGui::PushID(i);
        if (const auto rise =
                fields_.number("Rise", arches[i].rise, "Along the arch's middle. Below 0 it is a gutter.", 2))
            change_arch([&](std::vector<Arch>& all) { all[i].rise = *rise; });
        ImGui::SameLine();
        if (const auto width = fields_.number("Width", arches[i].width, "Of the arch, from foot to foot", 2))
            change_arch([&](std::vector<Arch>& all) { all[i].width = *width; });
        if (button("Turn", "Runs the arch the other way", share_of_row(2), arches.size() == 1)) {
            const double across = std::atan2(arches[i].to.x - arches[i].from.x, arches[i].from.y - arches[i].to.y);
            bench_.reshape("the arch",
                           [&](PendingEdit& changed) { arch(changed, degrees_of(across), arches[i].rise); });
        }
        ImGui::SameLine();
        if (button("Remove arch", "", share_of_row(2)))
            change_arch([&](std::vector<Arch>& all) { all.erase(all.begin() + i); });
        ImGui::PopID();
    }
    if (!is_curved(sketch.equation_of(sketch.pieces.back()))) return;
    if (const auto rise = fields_.number("Dome's rise", dome_rise_of(sketch),
                                         "At the middle. Below 0 it is a bowl, and 0 takes it away."))
        bench_.reshape("the dome", [&](PendingEdit& changed) { dome(changed, *rise); });
}

void Inspector::coefficients(const PendingEdit& sketch) {
    const WorldPoint origin = sketch.pieces.back().slope.origin;
    Equation local = sketch.equation_of(sketch.pieces.back()).with_origin({-origin.x, -origin.y});
    remark(fmt::format("z = sx·x + sy·y + b + sxx·x² + sxy·x·y + syy·y², measured from {},{}",
                       short_number(origin.x), short_number(origin.y)));
    // In two columns, with the plane's in the first.
    for (const Index i : {0, 3, 1, 4, 2, 5}) {
        if (i >= 3) ImGui::SameLine();
        const auto value = fields_.number(coefficient_names[i], local.*coefficient_members[i], "", 2);
        if (!value) continue;
        local.*coefficient_members[i] = *value;
        bench_.reshape("the coefficient", [&](PendingEdit& changed) {
            for (Target& piece : changed.pieces) changed.set_equation(piece, local.with_origin(origin));
        });
    }
}

void Inspector::footing(const PendingEdit& sketch) {
    const Level& level = sketch.sloped().level();
    const std::optional<Fixed> own = level.polygons[sketch.pieces.back().polygon].friction;
    const auto set_friction = [this](std::optional<double> friction) {
        bench_.attempt([&](Document& draft) { draft.set_friction(bench_.selection().polygons, friction); });
    };
    // The level keeps it to 1/65536.
    const double shown = std::round(1e4 * own.value_or(level.slope_settings.friction) / fixed_one) / 1e4;
    if (const auto friction = fields_.number(
            "Friction", shown, "The steepest grade that a body can stand on. 1 is 45°; 0.1 is ice.", 2))
        set_friction(friction);
    ImGui::SameLine();
    if (button("Use the level's", "", share_of_row(2), own.has_value())) set_friction(std::nullopt);
    bool keeps = sketch.pieces.back().slope.keeps_flat_height;
    if (ImGui::Checkbox("Keep the map's flat height", &keeps))
        change_each("the flat height", [keeps](Target& piece) { piece.slope.keeps_flat_height = keeps; });
    tip("For a stair's tread under a ramp: flattening leaves it, so older engines still have the stairs.");
}

}  // namespace talus::editor
