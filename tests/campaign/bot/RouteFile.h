// Route files: the steps that take the bot through a level. docs/bot.md has the syntax.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Error.h"
#include "GameWorld/State/PlayerInput.h"
#include "Map/Surface.h"

namespace talus::bot {

enum class StepKind : std::uint8_t { go, hurry, stand, use, run, leap, face, shoot, clear, ride, wait, keys };

/// What a `wait` step watches.
enum class WaitSubject : std::uint8_t { clock, floor, gap, media };
enum class WaitCondition : std::uint8_t { above, below, rising, falling };

struct RouteStep {
    StepKind kind = StepKind::wait;
    SourceLocation place;
    /// The step's source line, for reports.
    std::string text;

    FinePoint at;
    /// For `shoot`, the target's height. For other steps it picks among overlapping rooms, as `polygon` does.
    std::optional<Fine> z;
    Index polygon = none;
    std::optional<Fine> within;

    int ticks = 0;
    WaitSubject subject = WaitSubject::clock;
    WaitCondition condition = WaitCondition::above;
    Fine height = 0;
    PlayerInput keys;
    /// Index into `fire_modes`, or `none` for the weapon in hand.
    Index mode = none;
};

/// `text` has LF line ends. Throws InputError, naming `file` and the line.
std::vector<RouteStep> parse_route(const std::string& file, std::string_view text);
std::vector<RouteStep> read_route(const std::string& path);

}  // namespace talus::bot
