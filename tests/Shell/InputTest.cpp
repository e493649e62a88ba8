// Keys, the mouse and controllers, with no window.
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "Scenario/Scenario.h"
#include "Shell/Editor/Keyboard.h"
#include "Shell/Input/Controls.h"
#include "Shell/Input/Devices.h"
#include "Shell/Input/KeyNotes.h"

namespace talus::test {
namespace {

using Kind = InputEvent::Kind;

Button named(std::string_view name) {
    return button_named(name).value();
}

TEST(PlayersControls, EachNotchOfTheWheelIsAPressOfItsOwn) {
    const Preferences preferences;
    Controls controls(preferences);
    for (const Kind kind : {Kind::pressed, Kind::released, Kind::pressed, Kind::released})
        controls.handle({kind, named("Wheel Down")}, false);
    for (const bool is_held : {true, false, true, false, false})
        EXPECT_EQ(controls.take(false).holds(Control::next_weapon), is_held);
}

TEST(PlayersControls, TheMouseFollowsItsSpeedAndInversion) {
    const Preferences preferences{.mouse_speed = 200, .inverts_mouse = true};
    Controls controls(preferences);
    controls.handle({.kind = Kind::moved, .motion = {8, 4}}, false);
    const Input input = controls.take(false);
    EXPECT_EQ(input.mouse_turn, 2 * fine_step);
    EXPECT_EQ(input.mouse_look, fine_step);
    EXPECT_TRUE(input.holds(Control::run));
    EXPECT_FALSE(controls.take(true).holds(Control::run)) << "under a liquid, that would be swimming";
}

TEST(PlayersControls, EscapeLeavesATerminalAndIsNothingToTheGameElsewhere) {
    const Preferences preferences;
    for (const bool is_reading : {true, false}) {
        Controls controls(preferences);
        controls.handle({Kind::pressed, named("Escape"), Cue::pause}, is_reading);
        controls.delay_presses();
        EXPECT_FALSE(controls.take(false).holds(Control::map));
        EXPECT_EQ(controls.take(false).holds(Control::map), is_reading);
    }
}

TEST(PlayersControls, AControllerIsPluggedInPlayedAndPulledOut) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Devices devices;
    const Preferences preferences;
    Controls controls(preferences);
    std::vector<InputEvent> events;
    const auto after = [&](double seconds) {
        events = devices.poll(seconds, 1);
        for (const InputEvent& event : events) controls.handle(event, false);
        controls.follow(devices.sticks(), seconds);
        return controls.take(false);
    };
    const auto saw = [&](Kind kind, Cue cue = Cue::nothing) {
        return std::any_of(events.begin(), events.end(),
                           [=](const InputEvent& event) { return event.kind == kind && event.cue == cue; });
    };

    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    after(0);
    ASSERT_TRUE(saw(Kind::pad_added)) << SDL_GetError();
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    const auto push = [pad](SDL_GameControllerAxis axis, double travel) {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
    };

    push(SDL_CONTROLLER_AXIS_LEFTY, -0.15);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0.15);
    Input input = after(1);
    EXPECT_FALSE(input.holds(Control::forward));
    EXPECT_EQ(input.mouse_turn, 0);

    // 0.6 is half way from the dead zone to the rim: a walk, and a quarter of 200 degrees a second.
    push(SDL_CONTROLLER_AXIS_LEFTY, -0.6);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0.6);
    input = after(0.1);
    EXPECT_EQ(input.held, Input{}.hold(Control::forward).held);
    EXPECT_NEAR(to_degrees(input.mouse_turn), 5, 0.01);
    EXPECT_TRUE(saw(Kind::pressed, Cue::up));
    after(0.1);
    EXPECT_FALSE(saw(Kind::pressed, Cue::up));
    after(0.5);
    EXPECT_TRUE(saw(Kind::pressed, Cue::up)) << "a stick that is held repeats";

    push(SDL_CONTROLLER_AXIS_LEFTY, -1);
    push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    EXPECT_EQ(after(0).held,
              Input{}.hold(Control::forward).hold(Control::run).hold(Control::fire).hold(Control::action).held);
    EXPECT_TRUE(saw(Kind::pressed, Cue::choose));
    EXPECT_TRUE(devices.uses_pad());

    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(after(0.1).held, Input{}.hold(Control::run).held);
    EXPECT_TRUE(saw(Kind::pad_removed));
}

TEST(KeyNotes, TheCampaignsFirstTerminalIsCorrectedOnlyWhereItIsWrong) {
    Warnings warnings;
    const Level level = Scenario({.path = TALUS_BINARY_DIR "/share/talus"}, warnings).level(0, warnings);
    const std::vector<TerminalPage>& pages = level.terminals.at(0).pages;
    const auto page = std::find_if(pages.begin(), pages.end(),
                                   [](const TerminalPage& one) { return one.kind == PageKind::information; });
    ASSERT_NE(page, pages.end());
    Bindings bindings;
    bindings.bind(Action::fire2, 0, named("G"));
    bindings.bind(Action::map, 1, named("M"));
    EXPECT_EQ(key_notes(page->text, bindings, false), "");
    EXPECT_EQ(key_notes(page->text, bindings, true),
              "W A S D → Stick     E → Pad A     M → Pad Y     left button → Pad RT");

    bindings.bind(Action::use, 0, named("Q"));
    bindings.bind(Action::forward, 0, named("E"));
    EXPECT_EQ(key_notes(page->text, bindings, false), "W A S D → E A S D     E → Q");
    EXPECT_EQ(key_notes({{"EAST of the right"}, {"\nbutton."}}, bindings, false), "right button → G");
}

TEST(EditorKeyboard, APressLastsOneFrameAndAChordsLetterEndsWithCtrl) {
    editor::Keyboard keyboard;
    const auto frame = [&](Kind kind, std::string_view key, bool is_repeat = false) {
        keyboard.begin_frame();
        keyboard.note({.kind = kind, .button = named(key), .is_repeat = is_repeat});
    };
    frame(Kind::pressed, "Left Shift");
    frame(Kind::pressed, "Left GUI");
    frame(Kind::pressed, "S");
    EXPECT_TRUE(keyboard.has_ctrl() && keyboard.was_pressed(SDL_SCANCODE_S));
    frame(Kind::pressed, "S", true);
    EXPECT_FALSE(keyboard.was_pressed(SDL_SCANCODE_S));
    EXPECT_TRUE(keyboard.was_pressed(SDL_SCANCODE_S, true));

    frame(Kind::released, "Left GUI");
    frame(Kind::pressed, "S", true);
    EXPECT_FALSE(keyboard.is_down(SDL_SCANCODE_S) || keyboard.was_pressed(SDL_SCANCODE_S, true));
    EXPECT_TRUE(keyboard.has_shift());
}

}  // namespace
}  // namespace talus::test
