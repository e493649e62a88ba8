// talus-map plot as its users see it.
#include <gmock/gmock.h>

#include "Core/Text.h"
#include "MML/Xml/Xml.h"
#include "Platform/Disk.h"
#include "tools/map/SmallLevels.h"

namespace talus::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Plot : public SmallLevels {
protected:
    void plot(Words options = {}) {
        options.insert(options.begin(), {"plot", "Map.sceA", "-o", "out.svg"});
        const ProcessResult outcome = run(options);
        ASSERT_EQ(outcome.status, 0) << outcome.messages;
        svg = scratch.read("out.svg");
        elements.clear();
        gather(parse_xml("out.svg", ByteView(svg)).top);
    }

    /// The text, or the path, of each element of a class.
    Words all(const std::string& name) const {
        Words found;
        for (const auto& [own, content] : elements) {
            if (own == name) found.push_back(content);
        }
        return found;
    }

    /// The x and y of each point of the first path of a class.
    std::vector<double> points_of(const std::string& name) const {
        const std::string path = all(name).at(0);
        std::vector<double> numbers;
        for (const std::string_view word : split(path, "MLZ ")) numbers.push_back(*parse_number(word));
        return numbers;
    }

    std::string svg;

private:
    void gather(const XmlElement& element) {
        const XmlAttribute* path = element.attribute("d");
        if (const XmlAttribute* name = element.attribute("class"))
            elements.emplace_back(name->value, path != nullptr ? path->value : element.text);
        for (const XmlElement& child : element.children) gather(child);
    }

    std::vector<std::pair<std::string, std::string>> elements;
};

TEST_F(Plot, APlanHasNumbersAndContoursWhereTheFloorHasTheirHeight) {
    build({long_ramp + "item rifle 6,1\n"});
    plot();
    EXPECT_THAT(all("number"), testing::UnorderedElementsAre("0", "1", "2"));
    EXPECT_EQ(all("item").size(), 1);
    for (const char* absent : {"steep", "ledge", "step", "low", "beneath"})
        EXPECT_THAT(all(absent), IsEmpty()) << absent;

    // The start is at x = -2 and the item at 6. A contour every 0.1 WU of height is one every 0.4 WU of x.
    const std::vector<double> item = points_of("item");
    const double scale = (item[2] - (points_of("start")[0] - 1.6 * 9)) / 8;
    const std::vector<double> contours = points_of("contour");
    ASSERT_EQ(contours.size(), 10 * 4);
    for (int i = 0; i < 10; ++i) EXPECT_NEAR(6 + (contours[4 * i] - item[2]) / scale, 0.4 * (i + 1), 0.02);
    // An arrow goes from its tail to its tip, and the ramp falls to the west.
    const std::vector<double> arrow = points_of("downhill");
    EXPECT_LT(arrow[2], arrow[0] - 10);
    EXPECT_NEAR(arrow[3], arrow[1], 0.11);

    plot({"--area", "5,-1:9,3"});
    EXPECT_THAT(all("number"), ElementsAre("2"));
    plot({"--floors", "-1,-0"});
    EXPECT_THAT(all("number"), testing::UnorderedElementsAre("0", "1"));
    plot({"--no-numbers"});
    EXPECT_THAT(all("number"), IsEmpty());
}

TEST_F(Plot, APlanTellsSteepGroundLedgesLiquidsAndRoomsBeneath) {
    build({"liquid pool water -2\n" + pit +
           "flooded pool\nroom shelf 3,0 4,0 4,2 3,2\nfloor -2\n"
           "room attic -9,-1 -1,-1 -1,3 -9,3\nfloor 5\nroom loft -1,-1 -0.5,-1 -0.5,3 -1,3\nfloor 5.25\n"});
    plot();
    for (const char* present : {"steep", "ledge", "step", "water", "beneath"})
        EXPECT_THAT(all(present), Not(IsEmpty())) << present;
    EXPECT_THAT(all("number"), testing::Contains("(0)"));
}

TEST_F(Plot, NamesStayText) {
    scratch.write("a.plan", "plan 1\nlevel \"<b>&amp; é]]>\"\n" + gentle + "label \"</text><script>\" -5,1\n");
    ASSERT_EQ(run({"build", "a.plan", "-o", "Map.sceA"}).status, 0);
    plot();
    EXPECT_THAT(all("title"), ElementsAre("<b>&amp; é]]>"));
    EXPECT_THAT(all("place"), ElementsAre("</text><script>"));
    EXPECT_THAT(svg, Not(HasSubstr("<script")));
}

TEST_F(Plot, ASectionHasTheTrueSlopeAndTheFlatStep) {
    build({long_ramp});
    plot({"--section", "-1,1:3,1"});
    ASSERT_EQ(all("floor").size(), 2);
    const std::vector<double> floor = points_of("floor");
    const double width = floor[floor.size() - 2] - floor[0];
    EXPECT_NEAR((floor[1] - floor.back()) / width, 0.75 / 4, 0.002);
    // The flat floor is two level lines.
    EXPECT_EQ(split(all("floor")[1], "ML").size(), 4);
    EXPECT_THAT(all("height"), ElementsAre("grade 0.25"));
    // A section along an outer wall.
    plot({"--section", "8,0:-8,0"});
    EXPECT_THAT(all("number"), ElementsAre("2", "1", "0", "2", "1", "0"));
}

TEST_F(Plot, WritesNothingOnBadInput) {
    build({gentle});
    const std::string map = scratch.read("Map.sceA");
    const auto status_with = [&](const std::string& option, const std::string& value) {
        return run({"plot", "Map.sceA", "-o", "out.svg", option, value}).status;
    };
    for (const char* bad : {"1,1", "1,1:1,1", "1,1:nan,2", "0,0:1e300,0"})
        EXPECT_EQ(status_with("--section", bad), 2) << bad;
    EXPECT_EQ(status_with("--section", "20,20:21,21"), 1);
    EXPECT_EQ(status_with("--area", "20,20:21,21"), 1);
    EXPECT_EQ(status_with("--level", "1"), 1);
    EXPECT_FALSE(is_file(scratch.path("out.svg")));
    EXPECT_EQ(run({"plot", "Map.sceA", "-o", "./Map.sceA"}).status, 1);
    EXPECT_EQ(scratch.read("Map.sceA"), map);
}

}  // namespace
}  // namespace talus::test
