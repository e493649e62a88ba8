// A command that is run twice changes nothing the second time.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "Platform/Disk.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/Walker.h"
#include "tools/map/MapToolFixture.h"

namespace talus::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

/// A plan for a row of five rooms, each 3 WU square, numbered in the given order and starting at x = `west`.
std::string row_plan(const std::string& name, const std::vector<int>& order, int west) {
    std::string plan = fmt::format("plan 1\nlevel {}\nstart {},1\n", name, west + 1);
    for (const int room : order) {
        plan += fmt::format("room r{0} {1},0 {2},0 {2},3 {1},3\nfloor {3}\nceiling 4\n", room, west + 3 * room,
                            west + 3 * room + 3, room == 4 ? 1 : 0);
    }
    return plan;
}

/// A `<level>` element with random slopes for the middle rooms of a row that starts at x = 0.
std::string random_block(int level, Random& random) {
    std::string text = fmt::format("<!-- level {0} -->\n<level index='{0}'>\n", level);
    for (int room = 1; room <= 3; ++room) {
        const int x = 3 * room;
        const auto some = [&](double most) { return between(random, -most, most); };
        std::string floor;
        switch (random.up_to(4)) {
            case 0:
                floor = fmt::format("<floor origin='{},0' sx='{}' sxx='{}' sxy='{}' b='0'/>", x, some(0.4),
                                    some(0.1), some(0.1));
                break;
            case 1:
                floor = "<floor>";
                for (const Point p : {Point{x, 0}, Point{x + 3, 0}, Point{x + 3, 3}, Point{x, 3}})
                    floor += fmt::format("<vertex x='{}' y='{}' z='{}'/>", p.x, p.y, some(1));
                floor += "</floor>";
                break;
            case 2:
                floor = fmt::format(
                    "<floor origin='{},0' b='0'><motion trigger='enter'><key seconds='1' "
                    "sx='{}'/></motion></floor>",
                    x, 1.0 / 3);
                break;
            case 3:
                floor = fmt::format("<floor origin='{},0' sx='{}' sy='{}' b='0'/>", x, some(0.6), some(0.3));
                break;
            default:
                floor = fmt::format("<floor b='0'><arch from='{},0' to='{},3' width='3' rise='{}'/></floor>", x + 1,
                                    x + 2, some(0.6));
        }
        const std::string ceiling =
            random.up_to(2) > 0 ? "" : fmt::format("<ceiling origin='{},0' sx='{}' b='1.6'/>", x, some(0.3));
        text += fmt::format("  <polygon index='{}'>{}{}</polygon> <!-- room {} -->\n", room, floor, ceiling, room);
    }
    return text + "</level>\n";
}

class Idempotence : public MapToolFixture {
protected:
    /// Builds `name`.sceA with two levels and no slopes file.
    void build_rows(const std::string& name, const std::vector<int>& order, int west) const {
        run({"build", scratch.write("A.plan", row_plan("A", order, west)),
             scratch.write("B.plan", row_plan("B", order, west)), "-o", name + ".sceA"});
        std::remove(scratch.path(name + ".slopes.mml").c_str());
    }

    static std::string random_slopes(Random& random) {
        return "<marathon><slopes>\n<physics pathing='exact'/>\n" + random_block(0, random) +
               random_block(1, random) + "</slopes></marathon>\n<!-- check: accept seam -->\n";
    }

    /// The contents of every file in the folder, backups included, by path.
    std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const std::string& path : files_in(scratch.path(folder)))
            all[path] = ByteView(read_file(path)).chars();
        return all;
    }

    void expect_second_run_changes_nothing(const Words& command) const {
        SCOPED_TRACE(testing::PrintToString(command));
        run(command);
        const auto once = files();
        run(command);
        const auto twice = files();
        for (const auto& [path, contents] : twice)
            EXPECT_TRUE(once.contains(path) && once.at(path) == contents) << path;
    }

    /// Returns the path of a file in a new folder.
    std::string path_in_new_folder(const std::string& name) {
        folder += 'x';
        scratch.write(folder + "/notes.txt", "");
        return folder + '/' + name;
    }

    std::string folder = "run";
};

TEST_F(Idempotence, FlattenAndStairs) {
    build_rows("Rows", {0, 1, 2, 3, 4}, 0);
    int round = 0;
    for_all_seeds(16, [&](Random& random) {
        const int choices = round++;
        const std::string map = path_in_new_folder("Map.sceA");
        scratch.write(map, scratch.read("Rows.sceA"));
        scratch.write(folder + "/Map.slopes.mml", random_slopes(random));
        Words command{choices % 4 == 0 ? "flatten" : "stairs", map};
        if (random.up_to(1) == 0) command.emplace_back("--embed");
        if (random.up_to(3) == 0) command.emplace_back("--heights=average");
        if (random.up_to(2) == 0)
            scratch.write(folder + "/MML/Ice.mml",
                          "<marathon><slopes><physics friction='0.9'/></slopes></marathon>");

        Words to_copy = command;
        to_copy.insert(to_copy.end(), {"-o", folder + "/Out.sceA"});
        expect_second_run_changes_nothing(to_copy);
        command.emplace_back("--in-place");
        expect_second_run_changes_nothing(command);
    });
}

TEST_F(Idempotence, Rebase) {
    build_rows("Old", {0, 1, 2, 3, 4}, 0);
    for_all_seeds(20, [&](Random& random) {
        std::vector order{0, 1, 2, 3, 4};
        std::ranges::rotate(order, order.begin() + 1 + random.up_to(3));
        const int west = static_cast<int>(random.up_to(-2));
        const std::string old_map = path_in_new_folder("Old.sceA");
        scratch.write(old_map, scratch.read("Old.sceA"));
        build_rows(folder + "/New", order, west);
        const std::string slopes = random_slopes(random);
        scratch.write("Old.slopes.mml", slopes);
        // The slopes lie beside the new map, as when the old one is only a backup, or else beside the old.
        scratch.write(folder + (random.up_to(1) == 0 ? "/New.slopes.mml" : "/Old.slopes.mml"), slopes);

        const Words command{"rebase", old_map, folder + "/New.sceA", "--in-place"};
        if (random.up_to(1) == 0) {
            Words one_level = command;
            one_level.insert(one_level.end(), {"--level", "1"});
            expect_second_run_changes_nothing(one_level);
        }
        expect_second_run_changes_nothing(command);
        for (const int number : {0, 1}) {
            for (const double x : {4.0, 7.0, 10.0}) {
                EXPECT_NEAR(height_at(load(folder + "/New.sceA", true, number), x + west, 1),
                            height_at(load("Old.sceA", true, number), x, 1), 1e-3);
            }
        }
    });
}

TEST_F(Idempotence, RebaseRefusesSlopesThatItHasCarriedToAnotherVersion) {
    build_rows("Old", {0, 1, 2, 3, 4}, 0);
    build_rows("Second", {1, 2, 3, 4, 0}, 0);
    build_rows("Third", {2, 3, 4, 0, 1}, 0);
    scratch.write("Map.sceA", scratch.read("Second.sceA"));
    scratch.write("Map.slopes.mml",
                  "<marathon><slopes><level index='0'><polygon index='1-2'><floor "
                  "b='0.25'/></polygon></level></slopes></marathon>");
    run({"rebase", "Old.sceA", "Map.sceA", "--in-place"});
    scratch.write("Map.sceA", scratch.read("Third.sceA"));
    EXPECT_THAT(run({"rebase", "Old.sceA", "Map.sceA", "--in-place"}, 1).messages, HasSubstr("another version"));
    run({"rebase", "Second.sceA", "Map.sceA", "--in-place"});
    for (const double x : {1.0, 4.0, 7.0, 10.0})
        EXPECT_EQ(height_at(load("Map.sceA"), x, 1), x > 3 && x < 9 ? 0.25 : 0);
}

TEST_F(Idempotence, LevelsThatTogetherHaveTooManyKeysAreRefusedButCanBeTakenOneByOne) {
    build_rows("Map", {0, 1, 2, 3, 4}, 0);
    // 600 elements of 5 polygons and 200 poses are 600,000 surfaces in level 0. Level 1 has as many.
    std::string element = "<polygon index='0-4'><floor b='0'><motion>";
    for (int key = 1; key < 200; ++key) element += "<key seconds='1'/>";
    std::string elements;
    for (int i = 0; i < 600; ++i) elements += element + "</motion></floor></polygon>\n";
    scratch.write(
        "Map.slopes.mml",
        fmt::format(
            "<marathon><slopes><level index='0'>{0}</level><level index='1'>{0}</level></slopes></marathon>",
            elements));
    EXPECT_THAT(run({"stairs", "Map.sceA", "-o", "Out.sceA"}, 1).messages, HasSubstr("--level"));
    EXPECT_THAT(run({"check", "Map.sceA"}, 1).output, HasSubstr("more than 1000000 surfaces"));
    run({"info", "Map.sceA", "--level", "1"});
}

class MovingRamp : public MapToolFixture {
protected:
    /// Runs `stairs` on a hall, three strips at these heights, and a landing 0.9 WU up.
    void release(const std::array<double, 3>& treads, const std::string& surface) const {
        std::string rooms =
            "start -1,1\nroom hall -3,0 0,0 0,2 -3,2\nceiling 4\nroom top 3,0 6,0 6,2 3,2\nfloor 0.9\nceiling 4\n";
        for (int i = 0; i < 3; ++i)
            rooms += fmt::format("room s{0} {0},0 {1},0 {1},2 {0},2\nfloor {2}\nceiling 4\n", i, i + 1, treads[i]);
        build("Map", rooms);
        scratch.write("Map.slopes.mml", slopes_text("<polygon index='2-4'>" + surface + "</polygon>"));
        EXPECT_EQ(run({"stairs", "Map.sceA", "-o", "Out.sceA"}).messages, "");
        EXPECT_GT(Walker({}, load("Out.sceA", false), {-1, 1}).run("300 forward").back().u, 5);
        EXPECT_THAT(run({"check", "Out.sceA"}).output, HasSubstr(" 0 warnings"));
        EXPECT_EQ(run({"flatten", "Out.sceA", "-o", "Again.sceA"}).output, "The flat heights need no change.\n");
    }

    const std::string rising = "<floor b='0'><motion trigger='enter'><key seconds='1' sx='0.3'/></motion></floor>";
};

TEST_F(MovingRamp, KeepsTheTreadsThatItWasLaidOver) {
    release({0.25, 0.5, 0.75}, rising);
    EXPECT_EQ(scratch.read("Out.sceA"), scratch.read("Map.sceA"));
    EXPECT_EQ(height_at(load("Out.sceA"), 2.5, 1), 0);
}

TEST_F(MovingRamp, GetsTreadsForThePoseThatLeadsUp) {
    release({0, 0, 0}, rising);
    EXPECT_EQ(height_at(load("Out.sceA"), 2.5, 1), 0);
    EXPECT_NEAR(height_at(load("Out.sceA", false), 2.99, 1), 0.9, 0.002);
}

TEST_F(MovingRamp, ThatLeadsUpAtRestIsCutAsAnyOtherIs) {
    release({0, 0, 0},
            "<floor sx='0.3' b='0'><motion trigger='start' mode='loop'><key seconds='1' sx='0'/></motion></floor>");
    EXPECT_THAT(scratch.read("Out.slopes.mml"), Not(HasSubstr("keep")));
}

TEST_F(MovingRamp, UnderARoofThatStartsShutIsOpenToOlderEngines) {
    release({0.25, 0.5, 0.75}, "<ceiling b='0.8'><motion><key seconds='1' b='3'/></motion></ceiling>");
}

TEST_F(Idempotence, EachEmbeddedPartHasItsOwnLevelsCommentsAndTheSharedPhysics) {
    build_rows("Map", {0, 1, 2, 3, 4}, 0);
    Random random{1};
    scratch.write("Map.slopes.mml", random_slopes(random) + "<!-- check: accept pinch level 1 -->");
    run({"flatten", "Map.sceA", "--embed", "-o", "Out.sceA"});
    const MapFile out(scratch.path("Out.sceA"));
    for (const int number : {0, 1}) {
        const std::string text(out.embedded_mml(number).at(0).source.chars());
        EXPECT_THAT(text, AllOf(HasSubstr("<!-- room 2 -->"), HasSubstr("accept seam"), HasSubstr("pathing")));
        EXPECT_THAT(text, HasSubstr(fmt::format("<!-- level {} -->", number)));
        EXPECT_THAT(text, Not(HasSubstr(fmt::format("<level index='{}'>", 1 - number))));
        EXPECT_EQ(text.find("accept pinch") != std::string::npos, number == 1);
        EXPECT_EQ(height_at(load("Out.sceA", true, number), 7, 1), height_at(load("Map.sceA", true, number), 7, 1));
    }
}

}  // namespace
}  // namespace talus::test
