// Checks that the MML shown on the gallery's terminals matches the slopes beside them.
#include <map>

#include "Core/Text.h"
#include "MML/Slopes/SlopesApplier.h"
#include "MML/Slopes/SlopesReader.h"
#include "Scenario/Scenario.h"
#include "Support/Scratch.h"
#include "map/commands/BuildCommand.h"
#include "tools/plan/PlanHelpers.h"

namespace talus::test {
namespace {

constexpr int terminal_columns = 71;
constexpr int terminal_lines = 22;

std::string words_of(const Terminal& terminal) {
    std::string words;
    for (const TerminalPage& page : terminal.pages) {
        for (const TextRun& run : page.text) words += run.text;
    }
    return words;
}

/// A terminal's MML, as a reader would type it into a file.
std::string mml_in(const std::string& words) {
    const std::string shown = words.substr(words.find('<'));
    return shown.starts_with("<marathon>")
               ? shown
               : "<marathon><slopes version='1'><level>" + shown + "</level></slopes></marathon>";
}

void expect_alike(Surface shown, Surface real, Outline outline) {
    constexpr std::int64_t some_time = std::int64_t{17} * fixed_one;
    shown.set_wave_time(some_time);
    real.set_wave_time(some_time);
    for (Index i = 0; i < count_of(outline); ++i) {
        const FinePoint on_edge = edge_of(outline, i).point_at(1, 3);
        for (const FinePoint p : {to_fine(outline[i]), on_edge, midpoint_of(on_edge, fine_centre_of(outline))})
            ASSERT_NEAR(shown.height_at(p), real.height_at(p), fine_per_unit);
    }
}

const Motion* motion_of(const Level& level, Index polygon, SurfaceKind kind) {
    const auto found = std::find_if(level.motions.begin(), level.motions.end(), [&](const Motion& motion) {
        return motion.surface == kind && motion.targets.front().polygon == polygon;
    });
    return found == level.motions.end() ? nullptr : &*found;
}

void expect_alike(const Level& shown, const Level& real, Index index) {
    const Polygon& polygon = real.polygons[index];
    EXPECT_EQ(shown.polygons[index].friction, polygon.friction);
    EXPECT_EQ(shown.polygons[index].floor.keeps_flat_height, polygon.floor.keeps_flat_height);
    for (const SurfaceKind kind : {SurfaceKind::floor, SurfaceKind::ceiling, SurfaceKind::media}) {
        expect_alike(shown.polygons[index].surface_of(kind), polygon.surface_of(kind), polygon.corners);
        const Motion* const told = motion_of(shown, index, kind);
        const Motion* const motion = motion_of(real, index, kind);
        ASSERT_EQ(told == nullptr, motion == nullptr);
        if (motion == nullptr) continue;
        const auto figures = [](const MotionRules& rules) {
            return V{static_cast<int>(rules.trigger), static_cast<int>(rules.mode), static_cast<int>(rules.blocked),
                     rules.source};
        };
        EXPECT_EQ(figures(told->rules), figures(motion->rules));
        ASSERT_EQ(told->key_ticks, motion->key_ticks);
        for (Index pose = 0; pose <= count_of(motion->key_ticks); ++pose)
            expect_alike(told->targets[0].poses[pose], motion->targets[0].poses[pose], polygon.corners);
    }
}

/// The middle of the panel that shows each terminal.
std::map<Index, Point> places_of_terminals(const Level& level) {
    const std::vector<ControlPanelType> types = standard_settings(false).panels;
    std::map<Index, Point> places;
    for (const Line& line : level.lines) {
        for (const Index index : line.sides) {
            if (index == none || (level.sides[index].flags & Side::is_control_panel) == 0) continue;
            if (types.at(level.sides[index].panel_type).panel_class == ControlPanelClass::terminal)
                places[level.sides[index].panel_parameter] = to_units(level.segment_of(line).point_at(1, 2));
        }
    }
    return places;
}

TEST(Gallery, EachTerminalShowsTheMmlOfTheBayBesideIt) {
    const Scratch scratch;
    Warnings warnings;
    build_map({TALUS_SOURCE_DIR "/data/campaign/6-gallery.plan"}, scratch.path("G.sceA"), warnings);
    const Scenario scenario({scratch.path("G.sceA")}, warnings);
    const Level real = scenario.level(0, warnings);
    const std::map<Index, Point> places = places_of_terminals(real);
    ASSERT_EQ(places.size(), real.terminals.size());

    std::string all_mml;
    for (const auto& [terminal, place] : places) {
        const std::string words = words_of(real.terminals.at(terminal));
        SCOPED_TRACE(words);
        EXPECT_LE(count_of(lines_of(trimmed(words))), terminal_lines);
        for (const std::string_view line : lines_of(words)) EXPECT_LE(count_of(line), terminal_columns);

        const std::string mml = mml_in(words);
        all_mml += mml;
        Level shown = scenario.map().level(0);
        const Slopes slopes = read_slopes(parse_xml("terminal", ByteView(mml)), warnings).at(0);
        const AppliedSlopes applied =
            apply_slopes(slopes, SlopesSource::side_file, scenario.map(), 0, shown, warnings);
        for (const Index polygon : applied.entries.at(0).polygons) {
            expect_alike(shown, real, polygon);
            // The entrance shows a whole file, for the basin in the distance.
            if (words.find("<marathon>") != std::string::npos) continue;
            EXPECT_LT(length_of(centre_of(real.polygons[polygon].corners) - place), 4.25 * units_per_world);
        }
    }
    EXPECT_EQ(all_of(warnings), "");
    for (const char* feature : {"<vertex", "sxx=", "<arch", "friction=", "<liquid", "<wave", "flat=\"keep\""})
        EXPECT_NE(all_mml.find(feature), std::string::npos) << feature;
    for (const std::string_view trigger : trigger_names)
        EXPECT_NE(all_mml.find(std::string("trigger=\"").append(trigger)), std::string::npos) << trigger;
}

}  // namespace
}  // namespace talus::test
