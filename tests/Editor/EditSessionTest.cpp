// Editing, saving and reloading the slopes file, in the editor and in a running game.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <memory>
#include <string>

#include "Editor/Session/EditorState.h"
#include "Game/HotReload.h"
#include "Game/Saves/Film.h"
#include "MapEditing/EditorLevels.h"
#include "Platform/Disk.h"
#include "Platform/FileWatch.h"
#include "Support/BinaryLayout.h"
#include "Support/Property.h"
#include "Support/Scratch.h"

namespace talus::editor {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string in_level(const std::string& entries) {
    return "<marathon><slopes version=\"1\">\n<level index=\"0\">\n" + entries + "</level>\n</slopes></marathon>\n";
}

/// Six rooms in a row along +x, each 1 WU square and 2 high.
class EditorFile : public testing::Test {
protected:
    EditorFile() { scratch.write("Map.sceA", test::wad_of({test::Corridor(6).chunks()})); }

    std::shared_ptr<const Scenario> scenario() {
        scenario_options.path = scratch.path("Map.sceA");
        return std::make_shared<const Scenario>(scenario_options, warnings);
    }
    EditSession& open(const std::string& slopes) {
        if (!slopes.empty()) scratch.write("Map.slopes.mml", slopes);
        scenario_options.without_slopes = true;
        return session.emplace(Document(scenario(), 0));
    }
    void raise_by(Selection selection, double distance) {
        session->select(std::move(selection));
        ASSERT_TRUE(session->reshape("the move", [&](PendingEdit& edit) { raise(edit, distance); }))
            << session->take_status()->text;
    }
    void reload() {
        session->attempt([this](Document& document) { document.reload(scenario()); });
    }
    std::string text() const { return std::string(ByteView(session->document().text()).chars()); }
    double height(Index polygon, SurfaceKind kind = floor) const {
        const Polygon& room = session->level().polygons[polygon];
        return fine_to_world(room.surface_of(kind).height_at(fine_centre_of(room.corners)));
    }
    /// Numbers the rooms from the other end, and moves them all along x.
    void renumber(int shift) {
        test::Corridor corridor(6);
        const Bytes polygons = corridor.polygons.bytes;
        for (int i = 0; i < 6; ++i)
            corridor.polygons.put(128 * (5 - i), ByteView(polygons).slice(128 * i, 128, ""));
        for (int at = 0; at < corridor.lines.size(); at += 32) {
            for (const int owner : {at + 16, at + 18}) {
                const int old = ByteView(corridor.lines.bytes).i16(owner);
                corridor.lines.i16(owner, {old < 0 ? old : 5 - old});
            }
        }
        for (int i = 0; i <= 6; ++i) corridor.points.i16(8 * i, {1024 * (i + shift), 0, 1024 * (i + shift), 1024});
        corridor.objects.i16(6, {5, 512 + 1024 * shift});
        scratch.write("Map.sceA", test::wad_of({corridor.chunks()}));
    }
    /// A game in which the player stands in room 4, wounded.
    GameState game_under_way() {
        GameOptions options{
            .scenario = {.path = scratch.path("Map.sceA")}, .at = WorldPoint{4.25, 0.5}, .facing_degrees = 90};
        GameState game = load_game(options, warnings);
        const PlayerInput rest;
        for (int i = 0; i < 15; ++i) tick(game.world, {&rest, 1});
        game.world.players.front().vitals.health = 77;
        return game;
    }

    test::Scratch scratch;
    Warnings warnings;
    ScenarioOptions scenario_options;
    std::optional<EditSession> session;
};

TEST_F(EditorFile, ANewFileHasCornersExactPathingAndFullPrecision) {
    open("");
    raise_by({floor, {2}}, 1.0 / 3);
    EXPECT_FALSE(is_file(scratch.path("Map.slopes.mml")));
    ASSERT_TRUE(session->attempt(&Document::save));
    EXPECT_FALSE(session->document().is_unsaved());
    const std::string saved = scratch.read("Map.slopes.mml");
    EXPECT_THAT(saved, HasSubstr(R"(pathing="exact")"));
    EXPECT_THAT(saved, HasSubstr(R"(<polygon index="2" corners="2,0 3,0 3,1 2,1">)"));
    EXPECT_THAT(saved, HasSubstr(R"(<floor b="0.3333333333333333"/>)"));
}

TEST_F(EditorFile, OnlyTheNumberThatChangedIsWrittenInAnyEncoding) {
    const std::string plain = in_level(
        "\t<!-- first -->\n\t<POLYGON Index='1'   friction = '.5'> <Floor origin='1,0' sx='+.250' B='0.5'><!-- why "
        "--></Floor>\n"
        "\t</POLYGON>\n\t<polygon index=\"0\"><ceiling b=\"3\"/></polygon>\n");
    const auto utf_16 = [](const std::string& ascii) {
        std::string wide = "\xFF\xFE";
        for (const char letter : ascii) wide += {letter, '\0'};
        return wide;
    };
    const auto forms_of = [&](const std::string& ascii) {
        return std::array{ascii, boost::replace_all_copy(ascii, "\n", "\r\n"),
                          boost::replace_all_copy(boost::replace_all_copy(ascii, "\n", "\r"), "why", "caf\x8E"),
                          "\xEF\xBB\xBF" + ascii, utf_16(ascii)};
    };
    for (int form = 0; form < 5; ++form) {
        open(forms_of(plain)[form]);
        raise_by({floor, {1}}, 0.25);
        EXPECT_EQ(text(), forms_of(boost::replace_all_copy(plain, "B='0.5'", "B='0.75'"))[form]);
    }
}

TEST_F(EditorFile, ASharedListIsSplitOnlyWhenPartOfItChanges) {
    const std::string shared =
        in_level("  <polygon index=\"0-4\" friction=\"0.5\"> <floor b=\"0.5\"/> <ceiling b=\"3\"/> </polygon>\n");
    open(shared);
    raise_by({floor, {0, 1, 2, 3, 4}}, 0.25);
    EXPECT_EQ(text(), boost::replace_all_copy(shared, "b=\"0.5\"", "b=\"0.75\""));
    raise_by({floor, {3}}, 0.25);
    EXPECT_EQ(
        text(),
        in_level("  <polygon index=\"0-2 4\" friction=\"0.5\"> <floor b=\"0.75\"/> <ceiling b=\"3\"/> </polygon>\n"
                 "  <polygon index=\"3\" friction=\"0.5\" corners=\"3,0 4,0 4,1 3,1\"> <floor b=\"1\"/> <ceiling "
                 "b=\"3\"/> </polygon>\n"));
}

TEST_F(EditorFile, PolygonsThatMoveTogetherStayInOneElement) {
    open(
        in_level("<polygon index=\"1 2\"><floor b=\"0.5\"/><ceiling><motion><key seconds=\"1\" "
                 "b=\"3\"/></motion></ceiling></polygon>\n"));
    raise_by({floor, {2}}, 0.25);
    EXPECT_EQ(height(1), 0.5);
    EXPECT_EQ(height(2), 0.75);
    ASSERT_EQ(session->level().motions.size(), 1U);
    EXPECT_EQ(session->level().motions.front().targets.size(), 2U);

    raise_by({floor, {4, 5}}, 0.25);
    session->add_motion_key();
    EXPECT_EQ(session->pose(), 1);
    raise_by({floor, {4, 5}}, 0.5);
    ASSERT_EQ(session->level().motions.size(), 2U);
    const Motion& added = session->level().motions.back();
    ASSERT_EQ(added.targets.size(), 2U);
    EXPECT_EQ(height(5), 0.25);
    EXPECT_EQ(added.targets.back().poses.back().height_at(Point{}), fine_per_world);
}

TEST_F(EditorFile, RemovingASlopeKeepsCommentsAndHidesAnEarlierSource) {
    scratch.write("MML/earlier.mml", in_level("<polygon index=\"1\"><floor b=\"1\"/></polygon>"));
    open(in_level("<polygon index=\"0\"><!-- keep me --><floor b=\"0.5\"/></polygon>\n"));
    EXPECT_EQ(height(1), 1);
    session->select({floor, {0, 1}});
    session->remove_slopes();
    EXPECT_EQ(height(0), 0);
    EXPECT_EQ(height(1), 0);
    EXPECT_THAT(text(), HasSubstr("<!-- keep me -->"));
    EXPECT_THAT(text(), Not(HasSubstr("index=\"0\"><!--")));
}

class EditedAtRandom : public EditorFile {
protected:
    /// The floors, the ceilings and the frictions of six polygons.
    using Wanted = std::array<std::array<double, 6>, 3>;

    void change_at_random(Random& random, int step, Wanted& wanted) {
        const auto part = static_cast<int>(random.up_to(2));
        const bool removes = random.up_to(2) == 0;
        Selection chosen{part == 1 ? ceiling : floor, {}};
        for (Index i = 0; i < 6; ++i) {
            if (random.up_to(1) == 0) continue;
            chosen.polygons.push_back(i);
            wanted[part][i] = removes     ? std::array{0.0, 2.0, 1.0}[part]
                              : part == 2 ? 0.25 * step
                                          : wanted[part][i] + 0.125;
        }
        if (chosen.polygons.empty()) return;
        session->select(chosen);
        if (part == 2) {
            session->attempt([&](Document& d) {
                d.set_friction(chosen.polygons, removes ? std::nullopt : std::optional(0.25 * step));
            });
        } else {
            removes ? session->remove_slopes() : raise_by(chosen, 0.125);
        }
    }
};

TEST_F(EditedAtRandom, AnyRunOfChangesGivesTheHeightsThatWereAskedForAndUndoesToTheByte) {
    const std::string start = in_level(
        "<polygon index=\"0-5\" friction=\"0.5\"><floor b=\"0.125\"/></polygon>\n<!-- note -->\n"
        "<polygon index=\"1 3\"><floor b=\"0.25\"/><ceiling b=\"3\"><motion><key "
        "seconds=\"1\"/></motion></ceiling></polygon>\n");
    test::for_all_seeds(25, [&](Random& random) {
        open(start);
        Wanted wanted{
            {{0.125, 0.25, 0.125, 0.25, 0.125, 0.125}, {2, 3, 2, 3, 2, 2}, {0.5, 0.5, 0.5, 0.5, 0.5, 0.5}}};
        for (int step = 0; step < 8; ++step) {
            change_at_random(random, step, wanted);
            for (Index i = 0; i < 6; ++i) {
                ASSERT_EQ(height(i), wanted[0][i]) << text();
                ASSERT_EQ(height(i, ceiling), wanted[1][i]) << text();
                ASSERT_EQ(session->level().polygons[i].friction.value_or(fixed_one), to_fixed(wanted[2][i]))
                    << text();
            }
        }
        const std::string end = text();
        EXPECT_THAT(end, HasSubstr("<!-- note -->"));
        for (int step = 0; step < 8; ++step) session->undo();
        EXPECT_EQ(text(), start);
        for (int step = 0; step < 8; ++step) session->redo();
        EXPECT_EQ(text(), end);
    });
}

TEST_F(EditorFile, TryingARampsOtherEndsIsOneStepToUndo) {
    open("");
    raise_by({floor, {0}}, 0.25);
    raise_by({floor, {3}}, 0.5);
    raise_by({floor, {2}}, 1);
    const std::string before = text();
    session->select({floor, {1, 2}});
    session->ramp(0);
    EXPECT_EQ(height(1), 0.25 + 0.25 / 4);
    const std::string first = text();
    session->ramp(0);
    EXPECT_NE(text(), first);
    session->undo();
    EXPECT_EQ(text(), before);
}

TEST_F(EditorFile, AChangeThatWouldNotLoadIsRefused) {
    open("").select({floor, {1}});
    EXPECT_FALSE(session->reshape("the move", [](PendingEdit& edit) { raise(edit, 40); }));
    EXPECT_THAT(session->take_status()->text, HasSubstr("±32 WU"));
    EXPECT_FALSE(session->document().is_unsaved());
}

TEST_F(EditorFile, AChangeOnDiskNeverLosesUnsavedWork) {
    const auto write = [this](std::string_view b) {
        scratch.write("Map.slopes.mml",
                      in_level(fmt::format("<polygon index=\"0\"><floor b=\"{}\"/></polygon>", b)));
    };
    write("0,5");
    EXPECT_TRUE(open("").document().is_locked());
    EXPECT_FALSE(session->attempt(&Document::save));
    write("0.5");
    reload();
    EXPECT_EQ(height(0), 0.5);

    write("high");
    reload();
    EXPECT_THAT(session->document().problem(), HasSubstr("Map.slopes.mml:3"));
    EXPECT_EQ(height(0), 0.5);

    raise_by({floor, {0}}, 0.25);
    write("1");
    reload();
    EXPECT_EQ(height(0), 0.75);
    EXPECT_TRUE(session->document().is_changed_on_disk());
    session->attempt(&Document::revert_to_disk);
    EXPECT_EQ(height(0), 1);
    session->undo();
    EXPECT_EQ(height(0), 0.75);
    EXPECT_TRUE(session->document().is_unsaved());
}

TEST_F(EditorFile, SavingKeepsAVersionThatSomethingElseWrote) {
    const std::string theirs = in_level("<!-- theirs -->");
    open("");
    raise_by({floor, {0}}, 0.25);
    ASSERT_TRUE(session->attempt(&Document::save));
    raise_by({floor, {0}}, 0.25);
    ASSERT_TRUE(session->attempt(&Document::save));
    EXPECT_THROW(scratch.read("Map.slopes.mml.bak"), InputError);

    scratch.write("Map.slopes.mml", theirs);
    session->attempt([&](Document& document) { EXPECT_EQ(document.save(), scratch.path("Map.slopes.mml.bak")); });
    EXPECT_EQ(scratch.read("Map.slopes.mml.bak"), theirs);
    EXPECT_THAT(scratch.read("Map.slopes.mml"), HasSubstr(R"(b="0.5")"));
}

TEST_F(EditorFile, FileSyncReloadsACleanDocumentAndPromptsBeforeLosingChanges) {
    using Prompt = FileSync::Prompt;
    EditorState state(
        load_game({.scenario = {.path = scratch.path("Map.sceA"), .without_slopes = true}}, warnings));
    int reloads = 0;
    const auto write_and_watch = [&](const std::string& b) {
        scratch.write("Map.slopes.mml", in_level("<polygon index='0'><floor b='" + b + "'/></polygon>"));
        for (int i = 0; i < 3; ++i) state.files.watch(1, [&](const Level*) { ++reloads; });
        return state.session.document().sloped()->height_at({0, floor}, {});
    };
    EXPECT_EQ(write_and_watch("0.5"), 0.5);
    EXPECT_EQ(reloads, 1);
    EXPECT_EQ(state.files.prompt, Prompt::nothing);

    state.session.select({floor, {0}});
    state.session.raise_by(0.25);
    EXPECT_EQ(write_and_watch("0.125"), 0.75);
    EXPECT_EQ(state.files.prompt, Prompt::changed_on_disk);
    EXPECT_FALSE(state.files.save());
    state.files.request_quit();
    EXPECT_EQ(state.files.prompt, Prompt::unsaved_work);
    EXPECT_FALSE(state.files.has_quit);

    EXPECT_TRUE(state.files.save(true));
    EXPECT_THAT(scratch.read("Map.slopes.mml"), HasSubstr("b='0.75'"));
    state.files.request_quit();
    EXPECT_TRUE(state.files.has_quit);
}

TEST_F(EditorFile, TheSelectionAndUnsavedSlopesFollowARenumberedMap) {
    open("");
    raise_by({floor, {1}}, 0.5);
    renumber(0);
    reload();
    EXPECT_EQ(session->selection().polygons, std::vector<Index>{4});
    EXPECT_EQ(height(4), 0.5);
    raise_by({floor, {4}}, 0.25);
    EXPECT_THAT(text(), HasSubstr(R"(index="4" corners="1,0 2,0 2,1 1,1")"));
}

TEST_F(EditorFile, AGameContinuesOverNewSlopesAndItsNewFilmReplays) {
    const GameState old = game_under_way();
    scratch.write("Map.slopes.mml",
                  in_level("<polygon index=\"4\"><floor origin=\"4,0\" sx=\"0.5\"/>"
                           "<ceiling><motion><key seconds=\"1\" b=\"3\"/></motion></ceiling></polygon>"));
    GameState game = reload_level(old, false, warnings);
    const Player& player = game.world.players.front();
    EXPECT_EQ(player.position, old.world.players.front().position);
    EXPECT_EQ(player.feet, fine_per_world / 8);
    EXPECT_EQ(player.vitals.health, 77);
    EXPECT_EQ(game.world.ticks_in_level, 15);

    save_film(scratch.path("a.film"), begin_film(game));
    GameState replay = load_film(scratch.path("a.film"), {}, warnings).start;
    const PlayerInput turn{.mouse_turn = fine_step};
    for (int i = 0; i < 30; ++i) {
        for (GameState* const each : {&game, &replay}) tick(each->world, {&turn, 1});
    }
    EXPECT_EQ(hash_of(replay.world), hash_of(game.world));
    EXPECT_EQ(game.world.level.polygons[4].ceiling.surface.height_at(Point{}), 3 * fine_per_world);
    EXPECT_THAT(warnings.messages(), testing::IsEmpty());
}

TEST_F(EditorFile, ThePlayerKeepsThePlaceInARenumberedAndMovedMap) {
    const GameState old = game_under_way();
    renumber(-3);
    const Player player = reload_level(old, false, warnings).world.players.front();
    EXPECT_EQ(player.polygon, 1);
    EXPECT_EQ(player.position, world_to_fine(WorldPoint{1.25, 0.5}));
    EXPECT_EQ(player.yaw, from_degrees(90));
    EXPECT_EQ(player.vitals.health, 77);
}

TEST_F(EditorFile, AFileWatchReportsEachChangeOnceItHasSettled) {
    FileWatch watch({scratch.path("watched")});
    EXPECT_FALSE(watch.has_changed(1));
    for (const std::string_view contents : {"made", "and longer"}) {
        scratch.write("watched", contents);
        EXPECT_FALSE(watch.has_changed(1));
        EXPECT_TRUE(watch.has_changed(1));
        EXPECT_FALSE(watch.has_changed(1));
    }
}

}  // namespace
}  // namespace talus::editor
