// Reading terminals, drawing them, and finding their pictures.
#include <algorithm>
#include <set>

#include "Client/ScenarioPictures.h"
#include "Files/Terminals/TerminalCompiler.h"
#include "Game/InputScript.h"
#include "Game/State/GameState.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Render/OverlayExtent.h"
#include "Render/Terminals/TerminalScreen.h"
#include "Scenario/Scenario.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/Mml.h"
#include "Support/RealData.h"
#include "Support/Scratch.h"
#include "Support/Walker.h"
#include "Support/WorldEdits.h"

namespace talus::test {
namespace {

using enum ActionFlag;

constexpr int terminal_panel = 8;
constexpr int lift_tag = 7;

/// A player at a terminal with the given pages. Polygon 1 is a lift that a tag starts.
struct TerminalFixture {
    explicit TerminalFixture(const std::string& pages) : walker({}, level_with(pages), {-1, 0}) {
        open_terminal(world, 0, world.panels.at(0).side, reading);
    }

    static Level level_with(const std::string& pages) {
        Level level = build_level({}, {{-4, 0}, {8, 9}});
        Side& side = level.sides[level.polygons[0].edges[1].side];
        side.flags = Side::is_control_panel;
        side.panel_type = terminal_panel;
        level.polygons[1].type = PolygonType::platform;
        level.platforms = {{.polygon = 1, .flags = bit_of(PlatformFlag::moves_floor), .tag = lift_tag}};
        level.terminals = compile_terminals("t", "#TERMINAL 0\n" + pages + "\n#ENDTERMINAL 0");
        return level;
    }

    void hold(const PlayerInput& input, int ticks) {
        for (int i = 0; i < ticks; ++i) advance_terminal(world, input, 0, reading);
    }

    /// Returns the page and the first line, after a fresh press.
    std::pair<int, int> press(ActionFlag control, int ticks = 1) {
        hold({}, 1);
        hold(PlayerInput().hold(control), ticks);
        return {reading.page, reading.first_line};
    }

    std::int64_t count(EventKind kind) const {
        return std::count_if(world.events.begin(), world.events.end(),
                             [&](const Event& e) { return e.kind == kind; });
    }

    Walker walker;
    World& world = walker.world;
    TerminalState reading;
};

std::string lines(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += "line\n";
    return text;
}

TEST(TerminalState, LogOnAndStaticGoByTheClockAndTextWaitsForAFreshPress) {
    TerminalFixture reader("#UNFINISHED\n#LOGON 1\n#STATIC 5\n#INFORMATION\nhello\n#END\n#INFORMATION\nnever");
    const PlayerInput held = PlayerInput().hold(action);
    reader.hold(held, 59);
    EXPECT_EQ(reader.reading.page, 1);
    reader.hold(held, 5);
    EXPECT_EQ(reader.reading.page, 2);
    reader.hold(held, 1);
    EXPECT_EQ(reader.reading.page, 3);
    reader.hold(held, 500);
    EXPECT_EQ(reader.reading.page, 3);
    reader.press(fire);
    EXPECT_FALSE(reader.reading.is_open());
    EXPECT_EQ(reader.count(EventKind::terminal_opened), 1);
    EXPECT_EQ(reader.count(EventKind::terminal_closed), 1);
}

TEST(TerminalState, LongTextPagesBy22LinesAndScrollsByOneUntilItsEndShows) {
    TerminalFixture reader("#UNFINISHED\n#INFORMATION\n" + lines(50) + "#SOUND 3\n#PICT 1\n" + lines(22));
    EXPECT_EQ(reader.press(forward), std::pair(1, 0));
    EXPECT_EQ(reader.press(backward, 8), std::pair(1, 1));
    EXPECT_EQ(reader.press(look_down, 100), std::pair(1, 28));
    EXPECT_EQ(reader.press(look_up), std::pair(1, 27));
    EXPECT_EQ(reader.press(left), std::pair(1, 5));
    EXPECT_EQ(reader.press(turn_left), std::pair(1, 0));
    EXPECT_EQ(reader.press(left), std::pair(1, 0));
    EXPECT_EQ(reader.press(action), std::pair(1, 22));
    EXPECT_EQ(reader.press(right), std::pair(1, 44));
    EXPECT_EQ(reader.press(turn_right), std::pair(3, 0));
    EXPECT_EQ(reader.press(backward), std::pair(3, 0));
    EXPECT_EQ(reader.press(left), std::pair(1, 44));
    EXPECT_EQ(reader.count(EventKind::sound), 1);
}

TEST(TerminalState, TagsAndTeleportsActOnlyIfTheReaderGetsThatFar) {
    const std::string pages = "#UNFINISHED\n#INFORMATION\n#TAG 7\n#INTERLEVEL TELEPORT 4";
    for (const ActionFlag key : {map, action}) {
        TerminalFixture reader(pages);
        reader.press(key);
        EXPECT_FALSE(reader.reading.is_open());
        EXPECT_EQ(reader.world.platforms[0].is_active, key == action);
        EXPECT_EQ(reader.world.players[0].teleport_to.level, key == action ? 4 : none);
    }
    EXPECT_EQ(TerminalFixture("#UNFINISHED\n#INTRALEVEL TELEPORT 1").world.players[0].teleport_to.polygon, 1);
    EXPECT_EQ(TerminalFixture("#UNFINISHED\n#INTRALEVEL TELEPORT 2").world.players[0].teleport_to.polygon, none);
}

TEST(TerminalState, TheMissionPicksTheSectionAndATerminalWithNoneRefuses) {
    TerminalFixture reader("#UNFINISHED\n#INFORMATION\n#END\n#FINISHED\n#INFORMATION");
    EXPECT_EQ(reader.reading.page, 4);
    editable_level(reader.world).mission = Level::exploration;
    editable_level(reader.world).polygons[0].type = PolygonType::must_be_explored;
    open_terminal(reader.world, 0, reader.reading.side, reader.reading);
    EXPECT_EQ(reader.reading.page, 1);

    const TerminalFixture mute("#FAILED\n#INFORMATION");
    EXPECT_FALSE(mute.reading.is_open());
    EXPECT_EQ(mute.count(EventKind::panel_refused), 1);
}

TEST(TerminalScreen, TextIsOnAGridInItsOwnHalfAndInTheScenariosColours) {
    const TerminalTheme theme =
        read_terminal_theme(mml_of(R"(<interface><color index="20" red="1" green="0" blue="0.2"/></interface>
                  <stringset index="135"><string index="4">Relay</string></stringset>)"),
                            false);
    EXPECT_EQ(theme.label(TerminalLabel::connected), "Relay");
    Fonts fonts;
    for (const auto& [place, margin] : {std::pair{"", 324}, {"RIGHT", 9}}) {
        const TerminalFixture reader(std::string("#UNFINISHED\n#PICT 1 ") + place + "\néé$C2$U    ");
        Overlay overlay({1280, 720}, fonts);
        draw_terminal(overlay, reader.world, reader.reading, theme, nullptr);
        // At twice the size, and characters are 7 wide.
        const ScreenBox underline = extent_of(overlay, {255, 0, 51, 255});
        EXPECT_EQ(underline.x, 2 * (margin + 2 * 7));
        EXPECT_EQ(underline.width, 2 * 4 * 7);
    }
}

ScenarioPictures pictures_in(const std::string& path) {
    Warnings warnings;
    return ScenarioPictures(std::make_shared<const Scenario>(ScenarioOptions{path}, warnings));
}

/// A PICT of 8 by 8 in JPEG. Its one block has no coefficients, which is middle grey.
BinaryLayout grey_jpeg() {
    BinaryLayout jpeg = BinaryLayout().i16(0, {0xFFD8, 0xFFDB, 67}).text(7, std::string(64, '\1'));
    jpeg.add(BinaryLayout().i16(0, {0xFFC0, 11}).u8(4, {8, 0, 8, 0, 8, 1, 1, 0x11, 0}));
    for (const int table : {0x00, 0x10}) jpeg.add(BinaryLayout(22).i16(0, {0xFFC4, 20}).u8(4, {table, 1}));
    jpeg.add(BinaryLayout().i16(0, {0xFFDA, 8}).u8(4, {1, 1, 0, 0, 63, 0, 0x3F, 0xFF, 0xD9}));
    return BinaryLayout()
        .i16(10, {0x11, 0x2FF, 0x8200})
        .i32(16, {154 + jpeg.size()})
        .i32(88, {86})
        .text(92, "jpeg")
        .put(174, jpeg.bytes);
}

TEST(ScenarioPictures, TheMapsDeepestComesFirstThenTheImagesFilesAndADamagedOneIsPassedOver) {
    const Scratch scratch;
    const auto one_pixel = [](int colour) {
        return Chunks{{"pict", BinaryLayout().i16(0, {0, 0, 1, 1, 16, colour})}};
    };
    scratch.write("Map.sceA",
                  wad_of({Corridor(1).chunks(), one_pixel(0x7C00), {{"PICT", BinaryLayout(5)}}}, 2, 1, 1499));
    scratch.write("Images.imgA", wad_of({one_pixel(0x03E0), one_pixel(0x001F)}, 2, 1, 2500));
    const auto chapter = [&](int level) { return pictures_in(scratch.path("")).chapter_screen(level); };
    EXPECT_EQ(chapter(0).value().at(0, 0), (Pixel{255, 0, 0, 255}));
    EXPECT_EQ(chapter(1).value().at(0, 0), (Pixel{0, 0, 255, 255}));
    EXPECT_FALSE(chapter(2));
    scratch.write("Map.sceA.rsrc", fork_of("PICT", 21500, grey_jpeg()));
    EXPECT_EQ(chapter(0).value().at(7, 7), (Pixel{128, 128, 128, 255}));
}

struct TourResult {
    std::set<Index> terminals_read;
    /// The polygons of the platforms that started.
    std::set<Index> platforms_started;
    int level = 0;
    bool is_alive = false;
};

TourResult play_marathon(const std::string& script_path) {
    const std::string script = decode_text(read_file(script_path));
    GameOptions options{.scenario{real_file("marathon")}};
    options.without_monsters = script.find("--no-monsters") != std::string::npos;
    Warnings warnings;
    GameState game = load_game(options, warnings);
    TourResult result;
    for (const ScriptStep& step : parse_script(script_path, script)) {
        for (std::int64_t i = 0; i < step.ticks; ++i) {
            const World& world = game.world;
            tick(game.world, {&step.input, 1});
            const TerminalState& reading = world.players[0].reading;
            if (reading.is_open() &&
                world.level.terminals[reading.terminal].pages[reading.page].kind == PageKind::log_off)
                result.terminals_read.insert(reading.terminal);
            for (const Event& event : world.events) {
                if (event.kind == EventKind::platform_started && game.level_number == 0)
                    result.platforms_started.insert(world.level.platforms[event.subject].polygon);
            }
            if (world.next_level) game = state_after_exit(game, warnings);
        }
    }
    result.level = game.level_number;
    result.is_alive = game.world.players[0].is_alive();
    return result;
}

TEST(Marathon, ArrivalIsPlayedThroughItsDoorsAndTerminalsToTheNextLevel) {
    REQUIRE_REAL_DATA();
    const std::vector<std::string> scripts = files_in(TALUS_SOURCE_DIR "/tests/tours/marathon");
    ASSERT_FALSE(scripts.empty());
    for (const std::string& path : scripts) {
        SCOPED_TRACE(path);
        const TourResult result = play_marathon(path);
        // These are all that the level has, and the doors that stand between its start and its exit.
        EXPECT_EQ(result.terminals_read, (std::set{0, 1, 2, 9}));
        for (const Index door : {244, 169, 232}) EXPECT_TRUE(result.platforms_started.contains(door)) << door;
        EXPECT_EQ(result.level, 1);
        EXPECT_TRUE(result.is_alive);
    }
}

}  // namespace
}  // namespace talus::test
