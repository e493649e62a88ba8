// How a saved game or a film finds its scenario without storing any path of the machine.
#include <gmock/gmock.h>

#include "Client/PlayerFolder.h"
#include "Game/TwoLevels.h"
#include "Platform/Disk.h"

namespace talus::test {
namespace {

using testing::HasSubstr;

class ScenarioSearching : public TwoLevels {
protected:
    ScenarioSearching() {
        folder.write("wait.txt", "5 -\n");
        folder.write("leave.txt", through_the_exit);
        for (const char* const name : {"Saves/a", "Elsewhere"}) make_folder(folder.path(name));
    }

    void save(const std::string& scenario, const std::string& name, Words flags = {}) const {
        flags.insert(flags.end(), {scenario, "--script", "wait.txt", "--save", name});
        ASSERT_EQ(folder.run("talus", flags).status, 0);
    }
    void move(const std::string& from, const std::string& to) const {
        ASSERT_TRUE(move_file(folder.path(from), folder.path(to)));
    }
    void forget_scenarios() const { remove_file(folder.path(".player/talus/Scenarios.txt")); }
    /// Continues the saved game into the next level, which only the scenario has, and returns the messages.
    std::string continue_game(const std::string& name, Words flags = {}) const {
        flags.insert(flags.end(), {name, "--script", "leave.txt", "--trace", "-"});
        const ProcessResult outcome = folder.run("talus", flags);
        EXPECT_EQ(outcome.status == 0, outcome.output.find("\"level\":1") != std::string::npos) << outcome.messages;
        return outcome.messages;
    }
};

TEST_F(ScenarioSearching, WhereThisMachineLastOpenedIt) {
    save("Hills", "Saves/a/a.save");
    EXPECT_EQ(continue_game("Saves/a/a.save"), "");
    build("ceiling 4", "ceiling 5", "level Lower", "level Renamed");
    EXPECT_TRUE(message_matches(continue_game("Saves/a/a.save"), "Saves/a/a.save", "Map.sceA has changed since"));
}

TEST_F(ScenarioSearching, FromInsideItWhereverItIsMoved) {
    make_folder(folder.path("Hills/Games/Old"));
    move("Hills/Map.sceA", "Hills/Caf\xE9.sceA");
    move("Hills/Map.slopes.mml", "Hills/Caf\xE9.slopes.mml");
    save("Hills/Caf\xE9.sceA", "Hills/Games/Old/a.save");
    save("Hills", "Hills/a.save");
    move("Hills", "Elsewhere/\xC9t\xE9");
    forget_scenarios();
    EXPECT_EQ(continue_game("Elsewhere/\xC9t\xE9/Games/Old/a.save"), "");
    EXPECT_EQ(continue_game("Elsewhere/\xC9t\xE9/a.save"), "");
}

TEST_F(ScenarioSearching, BesideTheFileUnderAnyName) {
    save("Hills", "Saves/a/a.save");
    move("Hills", "Saves/a/Dunes");
    EXPECT_EQ(continue_game("Saves/a/a.save"), "");
    move("Saves/a/Dunes/Map.sceA", "Saves/a/Other.scen");
    move("Saves/a/Dunes/Map.slopes.mml", "Saves/a/Other.slopes.mml");
    EXPECT_EQ(continue_game("Saves/a/a.save"), "");
}

TEST_F(ScenarioSearching, ThatIsUnchangedBeforeOneWithTheSameMap) {
    save("Hills", "Saves/a/a.save");
    folder.write("Saves/a/Hills/Map.sceA", folder.read("Hills/Map.sceA"));
    std::string slopes = folder.read("Hills/Map.slopes.mml");
    folder.write("Saves/a/Hills/Map.slopes.mml",
                 slopes.insert(slopes.find("<level"), "<grip monster='3' value='2'/>"));
    EXPECT_EQ(continue_game("Saves/a/a.save"), "");
    forget_scenarios();
    EXPECT_THAT(continue_game("Saves/a/a.save"), HasSubstr("slopes have changed"));
}

TEST_F(ScenarioSearching, WhereTheUserSaysAndThereAfterwards) {
    save("Hills", "Saves/a/a.save");
    move("Hills", "Elsewhere/Dunes");
    const std::string lost = continue_game("Saves/a/a.save");
    EXPECT_TRUE(message_matches(lost, "Saves/a/a.save", "\"Hills\", was not found"));
    EXPECT_THAT(lost, HasSubstr("error: the exit leads to level 1 of \"Hills\""));
    EXPECT_THAT(continue_game("Saves/a/a.save", {"--scenario", "Nowhere"}), HasSubstr("Nowhere: error"));
    EXPECT_EQ(folder.run("talus", {"Elsewhere/Dunes", "--scenario", "Elsewhere/Dunes"}).status, 2);
    EXPECT_EQ(continue_game("Saves/a/a.save", {"--scenario", "Elsewhere/Dunes"}), "");
    EXPECT_EQ(continue_game("Saves/a/a.save"), "");
}

TEST_F(ScenarioSearching, AfterAGameHasWaitedAtTheExitWithoutIt) {
    save("Hills", "Saves/a/a.save");
    move("Hills", "Elsewhere/Dunes");
    EXPECT_EQ(folder.run("talus", {"Saves/a/a.save", "--script", "leave.txt", "--save", "Saves/a/b.save"}).status,
              1);
    move("Elsewhere/Dunes", "Saves/a/Dunes");
    EXPECT_EQ(continue_game("Saves/a/b.save"), "");
}

TEST_F(ScenarioSearching, ButNeverAnotherWhoseMapHasTheSameName) {
    save("Hills/Map.sceA", "Saves/a/a.save");
    build("level Lower", "level Unrelated", "ceiling 4", "ceiling 5");
    EXPECT_THAT(continue_game("Saves/a/a.save"), HasSubstr("was not found"));
}

TEST_F(ScenarioSearching, AndTheShapesThatWereNamed) {
    folder.write("Elsewhere/Art.shpA", read_file(joined_path(bundled_folder(), "Shapes.shpA")));
    save("Hills", "Saves/a/a.save", {"--shapes", "Elsewhere/Art.shpA"});
    EXPECT_EQ(continue_game("Saves/a/a.save"), "");
    move("Elsewhere/Art.shpA", "Art.shpA");
    EXPECT_TRUE(
        message_matches(continue_game("Saves/a/a.save"), "Saves/a/a.save", "\"Art.shpA\", which was not found"));
    EXPECT_EQ(continue_game("Saves/a/a.save", {"--shapes", "Art.shpA"}), "");
}

TEST_F(ScenarioSearching, TakesNoPathOfTheMachine) {
    move("Hills", "Elsewhere/Hills");
    folder.write("Elsewhere/a.mml", "<marathon/>");
    const std::string build_folder = TALUS_BINARY_DIR;
    for (const std::string& scenario : {folder.path("Elsewhere/Hills"), bundled_folder()}) {
        save(scenario, "Saves/a.save",
             {"--record", "Saves/a.film", "--mml", folder.path("Elsewhere/a.mml"), "--shapes",
              joined_path(bundled_folder(), "Shapes.shpA")});
        for (const std::string& file : {folder.path("Saves/a.save"), folder.path("Saves/a.film")}) {
            for (const std::string& name : files_in_zip(file)) {
                for (const std::string& secret :
                     {std::string("Elsewhere"), std::string("talus-test"), build_folder})
                    EXPECT_EQ((name + member_of(file, name)).find(secret), std::string::npos)
                        << name << ' ' << secret;
            }
        }
    }
}

TEST(RelativePath, FromAStrangerLeadsOnlyUpAndToOneName) {
    EXPECT_EQ(follow_relative_path("a/b.save", "../../Map"), "a/../../Map");
    for (const char* const path : {"", "/etc", "../other/Map", "..\\other\\Map", "../"})
        EXPECT_EQ(follow_relative_path("a/b.save", path), "") << path;
}

TEST_F(ScenarioSearching, ForTheQuickSaveAndContinueOfOneThatHasMoved) {
    const PlayerFolder library(folder.path(".player"));
    const std::string quick = library.quick_save_path(folder.path("Hills/Map.sceA"));
    save_game(quick, game());
    save_game(library.new_save_path(), load_game({}, warnings));
    move("Hills", "Elsewhere/Dunes");
    const Scenario moved({folder.path("Elsewhere/Dunes")}, warnings);
    EXPECT_EQ(library.latest_quick_save(moved), quick);
    EXPECT_EQ(library.latest_quick_save(Scenario({bundled_folder()}, warnings)), "");
    ASSERT_EQ(library.saves(&moved).size(), 2U);
    for (const SaveListEntry& listed : library.saves(&moved))
        EXPECT_EQ(listed.is_of_this_map, listed.path == quick);
}

}  // namespace
}  // namespace talus::test
