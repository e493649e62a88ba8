// Keys, the mouse and controllers, with no window.
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "Client/Controls.h"
#include "Client/Input/InputDevices.h"
#include "Client/Input/KeyHints.h"
#include "Scenario/Scenario.h"

namespace talus::test {
namespace {

using Kind = InputEvent::Kind;

Button input_button(std::string_view name) {
    return button_named(name).value();
}

TEST(PlayerControls, EachNotchOfTheWheelIsAPressOfItsOwn) {
    const Preferences preferences;
    Controls controls(preferences);
    for (const Kind kind : {Kind::pressed, Kind::released, Kind::pressed, Kind::released})
        controls.handle({kind, input_button("Wheel Down")}, false);
    for (const bool is_held : {true, false, true, false, false})
        EXPECT_EQ(controls.take_input(false).holds(ActionFlag::next_weapon), is_held);
}

TEST(PlayerControls, TheMouseFollowsItsSpeedAndInversion) {
    const Preferences preferences{.mouse_speed = 200, .inverts_mouse = true};
    Controls controls(preferences);
    controls.handle({.kind = Kind::moved, .motion = {8, 4}}, false);
    const PlayerInput input = controls.take_input(false);
    EXPECT_EQ(input.mouse_turn, 2 * fine_step);
    EXPECT_EQ(input.mouse_look, fine_step);
    EXPECT_TRUE(input.holds(ActionFlag::run));
    EXPECT_FALSE(controls.take_input(true).holds(ActionFlag::run)) << "under a liquid, that would be swimming";
}

TEST(PlayerControls, EscapeLeavesATerminalAndIsNothingToTheGameElsewhere) {
    const Preferences preferences;
    for (const bool is_reading : {true, false}) {
        Controls controls(preferences);
        controls.handle({Kind::pressed, input_button("Escape"), UiKey::pause}, is_reading);
        controls.delay_presses();
        EXPECT_FALSE(controls.take_input(false).holds(ActionFlag::map));
        EXPECT_EQ(controls.take_input(false).holds(ActionFlag::map), is_reading);
    }
}

TEST(PlayerControls, AControllerIsPluggedInPlayedAndPulledOut) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    InputDevices devices;
    const Preferences preferences;
    Controls controls(preferences);
    std::vector<InputEvent> events;
    const auto after = [&](double seconds) {
        events = devices.poll(seconds, 1);
        for (const InputEvent& event : events) controls.handle(event, false);
        controls.apply_sticks(devices.sticks(), seconds);
        return controls.take_input(false);
    };
    const auto saw = [&](Kind kind, UiKey ui_key = UiKey::nothing) {
        return std::any_of(events.begin(), events.end(),
                           [=](const InputEvent& event) { return event.kind == kind && event.ui_key == ui_key; });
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
    PlayerInput input = after(1);
    EXPECT_FALSE(input.holds(ActionFlag::forward));
    EXPECT_EQ(input.mouse_turn, 0);

    // 0.6 is half way from the dead zone to the rim: a walk, and a quarter of 200 degrees a second.
    push(SDL_CONTROLLER_AXIS_LEFTY, -0.6);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0.6);
    input = after(0.1);
    EXPECT_EQ(input.held, PlayerInput{}.hold(ActionFlag::forward).held);
    EXPECT_NEAR(to_degrees(input.mouse_turn), 5, 0.01);
    EXPECT_TRUE(saw(Kind::pressed, UiKey::up));
    after(0.1);
    EXPECT_FALSE(saw(Kind::pressed, UiKey::up));
    after(0.5);
    EXPECT_TRUE(saw(Kind::pressed, UiKey::up)) << "a stick that is held repeats";

    push(SDL_CONTROLLER_AXIS_LEFTY, -1);
    push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    EXPECT_EQ(after(0).held, PlayerInput{}
                                 .hold(ActionFlag::forward)
                                 .hold(ActionFlag::run)
                                 .hold(ActionFlag::fire)
                                 .hold(ActionFlag::action)
                                 .held);
    EXPECT_TRUE(saw(Kind::pressed, UiKey::choose));
    EXPECT_TRUE(devices.uses_pad());

    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(after(0.1).held, PlayerInput{}.hold(ActionFlag::run).held);
    EXPECT_TRUE(saw(Kind::pad_removed));
}

TEST(KeyHints, TheCampaignsFirstTerminalIsCorrectedOnlyWhereItIsWrong) {
    Warnings warnings;
    const Level level = Scenario({.path = TALUS_BINARY_DIR "/share/talus"}, warnings).level(0, warnings);
    const std::vector<TerminalPage>& pages = level.terminals.at(0).pages;
    const auto page = std::find_if(pages.begin(), pages.end(),
                                   [](const TerminalPage& one) { return one.kind == PageKind::information; });
    ASSERT_NE(page, pages.end());
    Bindings bindings;
    bindings.bind(Action::fire2, 0, input_button("G"));
    bindings.bind(Action::map, 1, input_button("M"));
    EXPECT_EQ(key_hints(page->text, bindings, false), "");
    EXPECT_EQ(key_hints(page->text, bindings, true),
              "W A S D → Stick     E → Pad A     M → Pad Y     left button → Pad RT");

    bindings.bind(Action::use, 0, input_button("Q"));
    bindings.bind(Action::forward, 0, input_button("E"));
    EXPECT_EQ(key_hints(page->text, bindings, false), "W A S D → E A S D     E → Q");
    EXPECT_EQ(key_hints({{"EAST of the right"}, {"\nbutton."}}, bindings, false), "right button → G");
}

}  // namespace
}  // namespace talus::test
