// The checks as the editor calls them: on a level in memory, with no files.
#include "MapEditing/Checks/LevelCheck.h"

#include <gmock/gmock.h>

#include "MapEditing/Geometry/Graph.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

using namespace check;
using testing::ElementsAre;

/// Polygon 1 is a slope of grade 2, down into a pit that is 3 WU deep.
CheckedLevel level_with_pit() {
    Level level = build_level({}, {{-12, 0}, {0, 1.5, ramp(-2)}, {1.5, 2.5, level_at(-3)}});
    level.objects = {{.polygon = 0, .position = centre_of(level.polygons[0].corners)}};
    Level flat = level;
    flat.polygons[1].floor.surface = Surface(flat.polygons[1].floor.flat_height);
    CheckedLevel checked("Pit", 4, flat, level);
    checked.settings = standard_settings(false);
    return checked;
}

TEST(LevelCheck, ListsATrapWithItsPlaceUnlessACommentAcceptsIt) {
    CheckedLevel checked = level_with_pit();
    Report report;
    check_level(checked, report);
    const std::vector<Finding> findings = report.findings();
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].kind, FindingKind::trap);
    EXPECT_EQ(findings[0].level, 4);
    EXPECT_EQ(findings[0].polygon, 2);

    Report accepted;
    const std::string text = "<!-- check: accept trap level 4 -->";
    checked.add_accept_rules({ByteView(text), true}, "Pit.mml", accepted);
    check_level(checked, accepted);
    EXPECT_THAT(accepted.findings(), testing::IsEmpty());
    EXPECT_EQ(accepted.count(Severity::accepted), 1);
}

TEST(AcceptComments, MalformedOnesAreReportedWithTheirLines) {
    const std::string text = "<!-- check: x -->\n\n<!-- check: accept trap -->\n<!-- check: accept trip -->";
    const AcceptComments comments{ByteView(text), true};
    Report report;
    comments.report_malformed("a.mml", report);
    std::vector<int> lines;
    for (const Finding& finding : report.findings()) lines.push_back(finding.place.line);
    EXPECT_THAT(lines, ElementsAre(1, 4));
    EXPECT_EQ(comments.for_level(0).size(), 1);
}

TEST(Report, AnErrorInOneLevelBecomesAFindingAndTheNextLevelRuns) {
    std::vector<int> begun;
    Report report([&](int level) { begun.push_back(level); });
    report.run_level(3, [](Warnings&) { throw InputError({"Map"}, "it is damaged", "Mend it."); });
    report.run_level(5, [](Warnings& warnings) { warnings.add({"Map"}, "it is odd"); });
    EXPECT_THAT(begun, ElementsAre(3, 5));
    EXPECT_EQ(report.count(Severity::error), 1);
    EXPECT_EQ(report.count(Severity::warning), 1);
}

TEST(FloodFill, GoesBreadthFirstAndSkipsWhatIsSeen) {
    const Graph graph{{2, 1}, {3}, {4, 0}, {}, {5}, {}};
    std::vector<bool> is_seen{false, false, false, false, true, false};
    const auto expand = [&](Index node, const auto& enter) { std::ranges::for_each(graph[node], enter); };
    EXPECT_THAT(flood_fill(0, is_seen, expand), ElementsAre(0, 2, 1, 3));
    EXPECT_THAT(flood_fill(1, is_seen, expand), testing::IsEmpty());
}

TEST(PolygonsWithin, AreThoseWhoseLinesAreNearEnough) {
    const Level level = build_level({}, {{0, 1}, {1, 2}, {2, 3}, {3, 4}});
    const Point p = centre_of(level.polygons[0].corners);
    EXPECT_THAT(polygons_within(level, 0, p, 2 * units_per_world), ElementsAre(0, 1, 2));
    EXPECT_THAT(polygons_within(level, 0, p, 9 * units_per_world, 2), ElementsAre(0, 1));
}

}  // namespace
}  // namespace talus::test
