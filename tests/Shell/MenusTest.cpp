// Menus, with no window.
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "Client/Preferences/Preferences.h"
#include "Shell/Menus/MenuDrawing.h"
#include "Shell/Menus/MenuPages.h"
#include "Support/ErrorChecks.h"

namespace talus::test {
namespace {

using Kind = InputEvent::Kind;

Button named(std::string_view name) {
    return button_named(name).value();
}

class Menus : public testing::Test {
protected:
    Menus() { model.levels = {{0, "First"}, {7, "Second"}}; }

    void press(std::initializer_list<UiKey> ui_keys) {
        for (const UiKey ui_key : ui_keys) stack.handle({.ui_key = ui_key});
    }
    std::string focus() { return stack.top().rows.at(stack.cursor().row).label; }
    void choose(std::string_view label) {
        for (int step = 0; step < action_count && focus() != label; ++step) press({UiKey::down});
        ASSERT_EQ(focus(), label);
        press({UiKey::choose});
    }
    MenuLayout draw(Size size) {
        Overlay overlay(size, fonts);
        MenuLayout layout = draw_menu(overlay, stack.top(), stack.cursor(), false);
        stack.set_layout(layout);
        return layout;
    }

    Fonts fonts;
    MenuStack stack;
    Preferences preferences;
    MenuModel model;
    std::vector<AppCommand> commands;
    MenuPages pages{stack, preferences, model, [this](const AppCommand& command) { commands.push_back(command); }};
};

TEST_F(Menus, ALevelAndADifficultyStartAGame) {
    pages.title();
    EXPECT_EQ(focus(), "New game");
    press({UiKey::up});
    EXPECT_EQ(focus(), "Quit") << "there is nothing to continue";
    for (const char* label : {"Choose a level", "Second", "Brutal"}) choose(label);
    ASSERT_EQ(commands.size(), 1U);
    EXPECT_EQ(commands[0].kind, AppCommand::Kind::new_game);
    EXPECT_EQ(commands[0].level, 7);
    EXPECT_EQ(preferences.difficulty, 4);
    press({UiKey::back, UiKey::pause, UiKey::back});
    EXPECT_EQ(stack.top().style, MenuStyle::title);
}

TEST_F(Menus, ContinueTakesTheNewestSaveOfThisMapAndDeletingAsksFirst) {
    model.saves = {
        {.path = "other"}, {.path = "newer", .is_of_this_map = true}, {.path = "older", .is_of_this_map = true}};
    pages.title();
    press({UiKey::choose});
    EXPECT_EQ(commands.at(0).path, "newer");
    choose("Load a game");
    press({UiKey::erase, UiKey::back, UiKey::up, UiKey::erase});
    EXPECT_EQ(commands.size(), 1U);
    choose("Delete");
    EXPECT_EQ(commands.at(1).kind, AppCommand::Kind::erase);
    EXPECT_EQ(commands.at(1).path, "older");
}

TEST_F(Menus, ATimeoutRunsOutUnlessAnotherMenuOpens) {
    pages.splash("Chapter", "", nullptr);
    stack.set_timeout(2.5);
    EXPECT_FALSE(stack.times_out(2));
    EXPECT_TRUE(stack.times_out(1));
    pages.message("Warning", "", {{"Continue"}});
    stack.close();
    EXPECT_FALSE(stack.times_out(10));
}

TEST_F(Menus, AHeldKeyDoesNotChooseAgain) {
    pages.pause();
    stack.handle({.ui_key = UiKey::choose, .is_repeat = true});
    stack.handle({.ui_key = UiKey::pause, .is_repeat = true});
    EXPECT_TRUE(commands.empty());
}

TEST_F(Menus, RebindingTakesTheButtonFromItsOldActionAndEscapeCancels) {
    pages.title();
    for (const char* label : {"Preferences", "Keys and buttons", "Use"}) choose(label);
    stack.handle({.button = named("W")});
    EXPECT_EQ(preferences.bindings.action_of(named("W")), Action::use);
    EXPECT_EQ(preferences.bindings.at(Action::forward, 0), Button{});

    press({UiKey::right, UiKey::right});
    for (const char* unfit : {"Escape", "Pad Start", "Q"}) {
        press({UiKey::choose});
        stack.handle({.button = named(unfit)});
        EXPECT_EQ(preferences.bindings.at(Action::use, pad_slot), named("Pad A")) << unfit;
    }
    press({UiKey::erase});
    EXPECT_EQ(preferences.bindings.action_of(named("Pad A")), std::nullopt);
}

TEST_F(Menus, ThePointerDragsSlidersAndGoesBackAtAnySize) {
    pages.title();
    choose("Preferences");
    for (const Size size : {Size{640, 480}, Size{3840, 2160}, Size{600, 1000}}) {
        choose("Sound");
        const MenuLayout layout = draw(size);
        const ScreenBox track = layout.rows.at(1).control;
        stack.handle({.ui_key = UiKey::click, .at = {track.x + track.width / 4, track.centre().y}});
        EXPECT_EQ(preferences.music_volume, 25);
        stack.handle({.kind = Kind::moved, .at = {1e5F, 0}});
        stack.handle({.kind = Kind::released, .ui_key = UiKey::click});
        stack.handle({.kind = Kind::moved, .at = track.centre()});
        EXPECT_EQ(preferences.music_volume, 100);
        stack.handle({.ui_key = UiKey::click, .at = layout.back.centre()});
        EXPECT_EQ(stack.top().title, "Preferences");
    }
}

TEST_F(Menus, WhateverIsPressedTheFocusIsOnScreenAndThePreferencesCanBeStored) {
    model.levels.resize(40, {1, std::string(300, 'W')});
    pages.title();
    std::mt19937 random(1);
    for (int step = 0; step < 3000; ++step) {
        const ScreenPoint at{static_cast<float>(random() % 640), static_cast<float>(random() % 480)};
        stack.handle({.kind = static_cast<Kind>(random() % 8 == 0 ? random() % 3 : 0),
                      .button = {Device::keyboard, static_cast<int>(1 + random() % 300)},
                      .ui_key = static_cast<UiKey>(random() % static_cast<int>(UiKey::full_screen)),
                      .at = at});
        const MenuLayout layout = draw({640, 480});
        if (layout.rows.empty()) continue;
        ASSERT_LE(layout.rows.front().index, stack.cursor().row);
        ASSERT_GE(layout.rows.back().index, stack.cursor().row);
        ASSERT_LE(layout.rows.back().box.bottom(), 480);
    }
    EXPECT_NE(preferences, Preferences{});
    Warnings warnings;
    EXPECT_EQ(parse_preferences("p", preferences_text(preferences), warnings), preferences);
}

}  // namespace
}  // namespace talus::test
