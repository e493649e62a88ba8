// The preferences file, and several windows that share it.
#include <SDL.h>
#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "Client/Preferences/PreferencesFile.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

Preferences parsed(std::string_view text) {
    Warnings warnings;
    return parse_preferences("p", text, warnings);
}

Button named(std::string_view name) {
    return button_named(name).value();
}

TEST(PreferencesText, TheSampleOfVersion1IsRead) {
    Preferences expected{.mouse_speed = 150,
                         .inverts_mouse = true,
                         .window_size = {1600, 900},
                         .field_of_view = 95,
                         .music_volume = 0};
    expected.bindings.bind(Action::use, 0, {Device::keyboard, SDL_SCANCODE_Q});
    expected.bindings.bind(Action::fire2, 1, {Device::mouse, SDL_BUTTON_X1});
    expected.bindings.bind(Action::map, pad_slot, {Device::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT});
    expected.bindings.bind(Action::swim, 0, {});
    EXPECT_EQ(parsed(decode_text(read_file(TALUS_SOURCE_DIR "/tests/samples/preferences-1.txt"))), expected);
}

TEST(PreferencesText, EveryButtonsNameLeadsBackToIt) {
    for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
        for (int code = 0; code < SDL_NUM_SCANCODES; ++code)
            EXPECT_EQ(button_named(name_of({device, code})), (Button{device, code})) << name_of({device, code});
    }
}

TEST(PreferencesText, AMistakeIsNamedWithItsLineAndCostsNoOther) {
    const std::pair<std::string, std::string_view> cases[] = {{"mouse-speed 0", "from 10 to 400"},
                                                              {"hud maybe", "on or off"},
                                                              {"fire.key Pad A", "a key or a mouse button"},
                                                              {"fire.key Escape", "cannot be"},
                                                              {"window-size 0x0", "1280x720"},
                                                              {"colour red", "no preference"}};
    for (const auto& [line, words] : cases) {
        Warnings warnings;
        EXPECT_EQ(parse_preferences("p", "preferences 1\n" + line + "\nmusic-volume 5", warnings),
                  Preferences{.music_volume = 5});
        EXPECT_TRUE(message_matches(all_of(warnings), "p:2:", words));
    }
    EXPECT_TRUE(message_matches(error_of([] { parsed("preferences 2"); }), "p:1:", "a later Talus"));
    EXPECT_TRUE(message_matches(error_of([] { parsed(""); }), "p:", "not Talus's"));
}

TEST(PreferencesText, ABindingTakesEffectWhateverLinesTheFileHas) {
    std::mt19937 random(1);
    const auto any_action = [&] { return static_cast<Action>(random() % 4); };
    const auto any_key = [&] { return std::array{"W", "A", "S", "Q", "None"}[random() % 5]; };
    for (int round = 0; round < 300; ++round) {
        std::string text = "preferences 1\n";
        for (int line = 0; line < round % 7; ++line)
            text.append(name_of(any_action())).append(".key ").append(any_key()) += '\n';
        const Preferences before = parsed(text);
        Preferences after = before;
        for (int i = 0; i < 2; ++i) after.bindings.bind(any_action(), 0, named(any_key()));
        ASSERT_EQ(parsed(with_changes("p", text, user_changes_between(before, after))), after) << text;
    }
}

class PreferencesOnDisk : public testing::Test {
protected:
    struct Window {
        explicit Window(const std::string& path) : file(path, warnings), in_use(file.stored()) {}
        void save_changes() { file.save_changes(in_use); }

        Warnings warnings;
        PreferencesFile file;
        Preferences in_use;
    };

    Scratch scratch;
    std::string path = scratch.path("P.txt");
};

TEST_F(PreferencesOnDisk, AnotherKindOfFileIsSetAsideAndOverridesAreNotKept) {
    scratch.write("P.txt", "shopping list\n");
    Window window(path);
    EXPECT_TRUE(message_matches(all_of(window.warnings), "Preferences", "P set aside.txt"));
    EXPECT_EQ(scratch.read("P set aside.txt"), "shopping list\n");

    window.in_use.full_screen = true;
    window.file.set_baseline(window.in_use);
    window.in_use.music_volume = 5;
    window.save_changes();
    EXPECT_EQ(scratch.read("P.txt"), preferences_text({.music_volume = 5}));
}

TEST_F(PreferencesOnDisk, TwoWindowsAndATextEditorKeepEachOthersChanges) {
    scratch.write("P.txt", "# mine\nPreferences 1\n\n  Music-Volume\t10\nbloom on\n");
    Window first(path);
    Window second(path);
    first.in_use.music_volume = 20;
    first.in_use.bindings.bind(Action::use, 0, named("K"));
    first.save_changes();
    scratch.write("P.txt", scratch.read("P.txt") + "# later\nhud maybe");
    second.in_use.shows_crosshair = false;
    second.in_use.bindings.bind(Action::swim, 0, named("E"));  // In this window, E was still the key to use things.
    second.save_changes();
    EXPECT_EQ(scratch.read("P.txt"),
              "# mine\nPreferences 1\n\n  Music-Volume\t20\nbloom on\naction.key K\n# later\nhud maybe\n"
              "crosshair off\nswim.key E\n");
}

TEST_F(PreferencesOnDisk, WindowsThatWriteAtOnceLoseNothing) {
    constexpr int changes = 20;
    const auto count_up = [&](int Preferences::*number) {
        Window window(path);
        for (int value = 1; value <= changes; ++value) {
            window.in_use.*number = value;
            window.save_changes();
            EXPECT_EQ(Window(path).in_use.*number, value);
        }
    };
    std::thread other(count_up, &Preferences::music_volume);
    count_up(&Preferences::effects_volume);
    other.join();
    EXPECT_EQ(Window(path).in_use, (Preferences{.effects_volume = changes, .music_volume = changes}));
}

TEST_F(PreferencesOnDisk, NotepadsFileKeepsItsCommentsAndLineEnds) {
    scratch.write("P.txt",
                  encoded_like(ByteView("\xFF\xFE"), "\uFEFFPREFERENCES 1\r\n# Zoë\r\nHUD OFF\r\nVSYNC OFF\r\n"));
    Window window(path);
    EXPECT_EQ(window.in_use, (Preferences{.vsync = false, .shows_hud = false}));
    window.in_use.shows_hud = true;
    window.save_changes();
    EXPECT_EQ(scratch.read("P.txt"), "PREFERENCES 1\r\n# Zoë\r\nHUD on\r\nVSYNC OFF\r\n");
}

TEST_F(PreferencesOnDisk, AChangeThatCouldNotBeWrittenGoesWithTheNext) {
    scratch.write("P.txt", "preferences 1\n");
    Window window(path);
    scratch.write("P.txt", "preferences 2\n");
    window.in_use.dead_zone = 4;
    EXPECT_TRUE(message_matches(error_of([&] { window.save_changes(); }), path, "a later Talus"));
    window.save_changes();
    EXPECT_EQ(scratch.read("P.txt"), "preferences 2\n");

    scratch.write("P.txt", "preferences 1\n");
    window.in_use.music_volume = 5;
    window.save_changes();
    EXPECT_EQ(scratch.read("P.txt"), "preferences 1\ndead-zone 4\nmusic-volume 5\n");
}

}  // namespace
}  // namespace talus::test
