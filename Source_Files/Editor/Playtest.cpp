#include "Editor/Playtest.h"

#include <fmt/core.h>

#include <utility>

#include "Render/Scene/Scene.h"

namespace talus::editor {

Playtest::Playtest(GameState game, const Preferences& preferences, GameSound& sound, TraceWriter& trace)
    : preferences_(preferences), session_(std::move(game), sound, trace, filter_for(preferences)) {
    Warnings given_in_play;
    sound.start_level(session_.game(), given_in_play);
}

Camera Playtest::camera() const {
    return capture_scene(game().world, 0).camera;
}

void Playtest::handle(const InputEvent& event) {
    controls_.handle(event, is_reading());
}

std::optional<std::string> Playtest::advance(double seconds, Sticks sticks) {
    controls_.follow(is_reading() ? Sticks{} : sticks, seconds);
    for (int due = clock_.advance(seconds); due > 0; --due) {
        const bool was_reading = is_reading();
        session_.advance(controls_.take(session_.is_submerged()));
        if (is_reading() && !was_reading) controls_.delay_presses();
        if (const std::optional<int> next = game().world.next_level)
            return fmt::format("You took the exit to level {}.", *next);
        if (!session_.player().is_alive() && ++ticks_dead_ > ticks_per_second) return "You died.";
    }
    return std::nullopt;
}

void Playtest::draw(Size size) {
    session_.draw(clock_.fraction(), controls_.pending(), size, view_options_for(preferences_),
                  filter_for(preferences_));
}

}  // namespace talus::editor
