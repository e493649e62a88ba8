#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "Core/Error.h"
#include "Map/Terminal.h"

namespace talus::plan {

/// Gathers the lines that start with `|` under a `terminal` or an `mml` statement.
class TextBlock {
public:
    /// Takes the place of that statement.
    explicit TextBlock(SourceLocation place) : place_(std::move(place)) {}

    /// Takes what follows the `|`.
    void add(std::string_view text, int line);

    // These throw InputError, with the plan's line.
    Terminal as_terminal() const;
    std::string as_mml() const;

private:
    /// The text from the plan's line `first`, with `filler` for the lines that are not its own, so that errors name
    /// the right one.
    std::string text_from(int first, std::string_view filler) const;

    SourceLocation place_;
    std::vector<std::pair<int, std::string>> lines_;
};

}  // namespace talus::plan
