// What the commands replace, keep and refuse.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <filesystem>
#include <future>

#include "MapEditing/SlopesText/ChecksumStamp.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/Rollback.h"
#include "tools/map/MapToolFixture.h"

namespace talus::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class CommandOutputs : public MapToolFixture {
protected:
    CommandOutputs() {
        write_plan(1);
        run(build_r);
    }

    /// A ramp that rises to `top` over 4 WU.
    void write_plan(int top) const {
        scratch.write("a.plan", "plan 1\nlevel A\nroom a 0,0 4,0 4,2 0,2\nfloor 0,0,0 4,0," + std::to_string(top) +
                                    "\nceiling 6\nstart 1,1\n");
    }

    /// Edits a file as its author might, and returns the new text.
    std::string edit(const std::string& name) const {
        scratch.write(name, scratch.read(name) + "<!-- mine -->\n");
        return scratch.read(name);
    }

    std::vector<std::string> backups() const {
        std::vector<std::string> names;
        for (const std::string& path : files_under(scratch.path(""))) {
            if (file_name_of(path).find(".bak") != std::string::npos) names.push_back(file_name_of(path));
        }
        return names;
    }

    std::vector<std::string> build_r{"build", "a.plan", "-o", "R.sceA"};
};

TEST_F(CommandOutputs, UntouchedOutputIsReplacedSilentlyThoughItsSourceChanges) {
    for (const int top : {1, 2, 3}) {
        if (top == 1) fs::remove(scratch.path("R.sceA"));
        write_plan(top);
        EXPECT_EQ(run(build_r).messages, "");
        EXPECT_EQ(run({"stairs", "R.sceA", "-o", "S.sceA"}).messages, "");
        EXPECT_EQ(run({"terrain", "--polygons", "20", "--seed", std::to_string(top), "-o", "T.sceA"}).messages, "");
        EXPECT_NEAR(height_at(load("S.sceA"), 1, 1), top / 4.0, 1e-4);
    }
    EXPECT_THAT(backups(), IsEmpty());
}

TEST_F(CommandOutputs, AnEditedSlopesFileIsKeptOnceByEveryCommand) {
    run({"build", "a.plan", "-o", "A.sceA"});
    const std::vector<std::string> commands[] = {build_r,
                                                 {"terrain", "--polygons", "20", "-o", "R.sceA"},
                                                 {"flatten", "A.sceA", "-o", "R.sceA"},
                                                 {"stairs", "A.sceA", "-o", "R.sceA"},
                                                 {"rebase", "A.sceA", "A.sceA", "-o", "R.slopes.mml"}};
    int count = 0;
    for (const std::vector<std::string>& command : commands) {
        const std::string mine = edit("R.slopes.mml");
        const std::string backup = "R.slopes.mml.bak" + (++count == 1 ? "" : std::to_string(count));
        EXPECT_TRUE(message_matches(run(command).messages, "R.slopes.mml: warning", "kept as " + backup));
        EXPECT_EQ(scratch.read(backup), mine);
        EXPECT_EQ(run(command).messages, "");
        EXPECT_EQ(backups().size(), count);
    }
}

TEST_F(CommandOutputs, TheSlopesOfAnotherMapAreKept) {
    const std::string first = scratch.read("R.slopes.mml");
    EXPECT_THAT(run({"terrain", "--polygons", "20", "-o", "R.scen"}).messages, HasSubstr("R.sceA uses it"));
    EXPECT_EQ(scratch.read("R.slopes.mml.bak"), first);
    EXPECT_EQ(run({"terrain", "--polygons", "30", "-o", "R.scen"}).messages, "");

    const std::string second = scratch.read("R.slopes.mml");
    fs::rename(scratch.path("R.scen"), scratch.path("Elsewhere.scen"));
    EXPECT_THAT(run(build_r).messages, HasSubstr("another map"));
    EXPECT_EQ(scratch.read("R.slopes.mml.bak2"), second);

    fs::create_symlink("R.slopes.mml", scratch.path("Linked.slopes.mml"));
    EXPECT_THAT(run({"terrain", "--polygons", "20", "-o", "Linked.sceA"}).messages, HasSubstr("another map"));
    EXPECT_EQ(scratch.read("Linked.slopes.mml.bak"), first);
}

TEST_F(CommandOutputs, OldSlopesDoNotApplyToANewMapThatHasNone) {
    fs::copy_file(scratch.path("R.sceA"), scratch.path("Flat.sceA"));
    EXPECT_EQ(run({"flatten", "Flat.sceA", "-o", "R.sceA"}).messages, "");
    EXPECT_FALSE(load("R.sceA").polygons[0].floor.is_shaped);

    const std::string mine = slopes_text("<polygon index='0'><floor sx='0.1'/></polygon>");
    scratch.write("r.SLOPES.mml", mine);
    run({"flatten", "R.sceA", "--no-slopes", "--in-place"});
    EXPECT_TRUE(load("R.sceA").polygons[0].floor.is_shaped);
    EXPECT_THAT(run({"flatten", "Flat.sceA", "-o", "R.sceA"}).messages, HasSubstr("r.SLOPES.mml.bak"));
    EXPECT_FALSE(load("R.sceA").polygons[0].floor.is_shaped);
    EXPECT_EQ(scratch.read("r.SLOPES.mml.bak"), mine);

    scratch.write("Café.slopes.mml", mine);
    EXPECT_EQ(run({"flatten", "Flat.sceA", "-o", "Cafe.sceA"}).messages, "");
    EXPECT_EQ(scratch.read("Café.slopes.mml"), mine);
}

TEST_F(CommandOutputs, GatheredSlopesKeepTheAccentsOfTheirComments) {
    scratch.write("More.mml", "<?xml version='1.0' encoding='ISO-8859-1'?>" +
                                  slopes_text("<!-- caf\xE9 --><polygon index='0' friction='0.9'/>"));
    run({"flatten", "R.sceA", "--slopes", "More.mml", "-o", "Out.sceA"});
    EXPECT_THAT(scratch.read("Out.slopes.mml"), HasSubstr("<!-- café -->"));
}

TEST_F(CommandOutputs, FilesThatBearTheMapsNameGoWithIt) {
    scratch.write("R.physics", "physics 1\nchange monster fighter_minor health=55");
    scratch.write("R.mml", "<marathon><player energy='77'/><slopes><physics friction='0.5'/></slopes></marathon>");
    EXPECT_EQ(run({"flatten", "R.sceA", "-o", "Out.sceA"}).status, 0);
    Warnings warnings;
    const Scenario out({scratch.path("Out.sceA")}, warnings);
    EXPECT_EQ(scratch.read("Out.physics"), scratch.read("R.physics"));
    EXPECT_EQ(out.settings(0, warnings).play.player.starting_health, 77);
    EXPECT_EQ(out.level(0, warnings).slope_settings.friction, fixed_one / 2);
    EXPECT_THAT(scratch.read("Out.mml"), testing::Not(HasSubstr("slopes")));
}

TEST_F(CommandOutputs, APluginsOwnFilesAreKept) {
    scratch.write("P/Plugin.xml", "mine");
    EXPECT_THAT(run({"ramps", "R.sceA", "--plugin", "-o", "P"}).messages, HasSubstr("Plugin.xml.bak"));
    EXPECT_EQ(run({"ramps", "R.sceA", "--plugin", "-o", "P"}).messages, "");
    EXPECT_EQ(scratch.read("P/Plugin.xml.bak"), "mine");

    run({"ramps", "R.sceA", "--plugin", "-o", "Plugins/P"});
    const std::string mine = edit("Plugins/P/Ramps.mml");
    run({"ramps", "R.sceA", "--plugin", "-o", "Plugins/P", "--no-slopes"});
    EXPECT_EQ(scratch.read("Plugins/P/Ramps.mml.bak"), mine);
}

TEST_F(CommandOutputs, ASecondRunRenewsDatesButInPlaceTouchesNothing) {
    const auto long_ago = fs::last_write_time(scratch.path("a.plan")) - std::chrono::hours(1);
    const auto ages = [&](const std::vector<std::string>& command) {
        const std::array paths{scratch.path("R.sceA"), scratch.path("R.slopes.mml")};
        for (const std::string& path : paths) fs::last_write_time(path, long_ago);
        run(command);
        return std::array{fs::last_write_time(paths[0]) == long_ago, fs::last_write_time(paths[1]) == long_ago};
    };
    EXPECT_THAT(ages(build_r), ElementsAre(false, false));
    EXPECT_THAT(ages({"stairs", "R.sceA", "--in-place"}), ElementsAre(false, false));
    EXPECT_THAT(ages({"stairs", "R.sceA", "--in-place"}), ElementsAre(true, true));
    EXPECT_THAT(backups(), ElementsAre("R.sceA.bak", "R.slopes.mml.bak"));
}

TEST_F(CommandOutputs, PrivateFilesStayPrivateAndProtectedOnesStay) {
    const fs::perms private_mode = fs::perms::owner_read | fs::perms::owner_write;
    for (const char* name : {"R.sceA", "R.slopes.mml"}) fs::permissions(scratch.path(name), private_mode);
    run({"stairs", "R.sceA", "--in-place"});
    for (const char* name : {"R.sceA", "R.slopes.mml", "R.sceA.bak", "R.slopes.mml.bak"})
        EXPECT_EQ(fs::status(scratch.path(name)).permissions(), private_mode) << name;

    const std::string map = scratch.read("R.sceA");
    fs::permissions(scratch.path("R.slopes.mml"), fs::perms::owner_read);
    EXPECT_TRUE(message_matches(run(build_r, 1).messages, "R.slopes.mml", "write-protected"));
    EXPECT_EQ(scratch.read("R.sceA"), map);
    EXPECT_EQ(backups().size(), 2);
}

TEST_F(CommandOutputs, NoProgramWritesOverAnInput) {
    scratch.write("t", "physics 1\n");
    scratch.write("More.mml", slopes_text(""));
    scratch.write("MML/Fog.mml", "<marathon/>");
    scratch.write("Shapes.shpA", "never read");
    scratch.write("a.score", "never read");
    scratch.write("a.sprites", "talus-sprites 1\ninclude b.models\n");
    scratch.write("b.models", "# Shared\ntalus-sprites 1\n");
    fs::copy_file(scratch.path("R.sceA"), scratch.path("New.sceA"));
    const std::pair<std::string, std::vector<std::string>> cases[] = {
        {"a.plan", {"talus-map", "build", "a.plan"}},
        {"t", {"talus-map", "physics", "t"}},
        {"R.sceA", {"talus-map", "plot", "R.sceA"}},
        {"R.slopes.mml", {"talus-map", "flatten", "R.sceA"}},
        {"More.mml", {"talus-map", "stairs", "R.sceA", "--slopes", "More.mml"}},
        {"R.slopes.mml", {"talus-map", "ramps", "R.sceA"}},
        {"MML/Fog.mml", {"talus-map", "plot", "R.sceA"}},
        {"Shapes.shpA", {"talus-map", "flatten", "R.sceA"}},
        {"New.sceA", {"talus-map", "rebase", "R.sceA", "New.sceA"}},
        {"a.score", {"talus-sound", "a.score"}},
        {"a.sprites", {"talus-art", "a.sprites"}},
        {"b.models", {"talus-art", "a.sprites"}}};
    for (const auto& [input, command] : cases) {
        const std::string before = scratch.read(input);
        fs::create_symlink(input, scratch.path("soft"));
        fs::create_hard_link(scratch.path(input), scratch.path("hard"));
        for (const std::string& output : {"./" + input, std::string("soft"), std::string("hard")}) {
            std::vector<std::string> arguments(command.begin() + 1, command.end());
            arguments.insert(arguments.end(), {"-o", output});
            const ProcessResult outcome = scratch.run(command.front(), arguments);
            EXPECT_EQ(outcome.status, 1) << input;
            EXPECT_THAT(outcome.messages, HasSubstr("would overwrite")) << input;
            EXPECT_EQ(scratch.read(input), before);
        }
        for (const char* link : {"soft", "hard"}) fs::remove(scratch.path(link));
    }
    fs::create_symlink("a.plan", scratch.path("P.slopes.mml"));
    EXPECT_THAT(run({"build", "a.plan", "-o", "P.sceA"}, 1).messages, HasSubstr("would overwrite"));
    fs::create_symlink("Q.sceA", scratch.path("Q.slopes.mml"));
    EXPECT_THAT(run({"build", "a.plan", "-o", "Q.sceA"}, 1).messages, HasSubstr("one file"));
}

TEST_F(CommandOutputs, AMapThatGoesToAPipeGetsNoSideFile) {
    const std::string pipe = scratch.path("R.pipe");
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const std::string mine = edit("R.slopes.mml");
    std::future<Bytes> received = std::async(std::launch::async, read_file, pipe);
    EXPECT_THAT(run({"build", "a.plan", "-o", "R.pipe"}).messages, HasSubstr("no side file"));
    EXPECT_EQ(received.get(), read_file(scratch.path("R.sceA")));
    EXPECT_EQ(scratch.read("R.slopes.mml"), mine);
    EXPECT_THAT(run({"build", "a.plan", "-o", ""}, 1).messages, HasSubstr("empty"));
}

TEST_F(CommandOutputs, ACommandRollsBackAKilledOneBeforeItReads) {
    const std::string slopes = scratch.path("R.slopes.mml");
    const std::string old_text = scratch.read("R.slopes.mml");
    const ByteView new_text("for the new map");
    TempFile map(scratch.path("R.sceA"), {}, "");
    write_undo_record(slopes, new_text, map)->abandon();
    TempFile(slopes, new_text, slopes).move_into_place();
    map.abandon();
    EXPECT_TRUE(message_matches(run({"info", "R.sceA"}).messages, "", "undone"));
    EXPECT_EQ(scratch.read("R.slopes.mml"), old_text);
}

TEST(Stamp, ItFitsTheTextAndShowsAnyEdit) {
    const ByteView map("map");
    for (const std::string line_end : {"\n", "\r\n", "\r"}) {
        for (const ByteView mark : {ByteView("\xEF\xBB\xBF"), ByteView("\xFF\xFE"), ByteView("\xFE\xFF")}) {
            const std::string text = "\uFEFF<marathon>" + line_end + "</marathon>";
            const Bytes stamped = with_stamp(encoded_like(mark, text), map);
            const std::string written = editable_text(stamped);
            EXPECT_TRUE(written.starts_with(text + line_end + "<!--") && written.ends_with("-->" + line_end));
            EXPECT_TRUE(matches_its_stamp(stamped));
            EXPECT_EQ(with_stamp(with_stamp(stamped, ByteView("other")), map), stamped);
            for (std::size_t at = written.find('<'); at <= written.size(); ++at)
                EXPECT_FALSE(matches_its_stamp(encoded_like(mark, std::string(written).insert(at, "x")))) << at;
        }
    }
}

}  // namespace
}  // namespace talus::test
