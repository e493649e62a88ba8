// A route: the steps by which the bot gets through a level. docs/campaign.md has the syntax.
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

/// What a `wait` waits for.
enum class WaitSubject : std::uint8_t { clock, floor, gap, media };
enum class WaitCondition : std::uint8_t { above, below, rising, falling };

struct RouteStep {
    StepKind verb = StepKind::wait;
    SourceLocation place;
    /// As it was written.
    std::string text;

    FinePoint at;
    /// The height that is shot at; otherwise it chooses among rooms that overlap, as `polygon` does.
    std::optional<Fine> z;
    Index polygon = none;
    std::optional<Fine> within;

    int ticks = 0;
    WaitSubject watched = WaitSubject::clock;
    WaitCondition test = WaitCondition::above;
    Fine height = 0;
    PlayerInput keys;
    /// Of `all_arms`, or `none` for whatever is in hand.
    Index arm = none;
};

/// `text` has LF line ends. Throws InputError, naming `file` and the line.
std::vector<RouteStep> parse_route(const std::string& file, std::string_view text);
std::vector<RouteStep> read_route(const std::string& path);

}  // namespace talus::bot
