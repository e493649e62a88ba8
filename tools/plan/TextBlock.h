#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "Core/Error.h"
#include "Map/Terminal.h"

namespace talus::plan {

/// Collects the lines that start with `|` under a `terminal` or `mml` statement.
class TextBlock {
public:
    explicit TextBlock(SourceLocation place) : place_(std::move(place)) {}

    void add(std::string_view text, int line);

    // These throw InputError, with the plan's line.
    Terminal as_terminal() const;
    std::string as_mml() const;

private:
    /// The text from plan line `first` on, with `filler` for each line outside the block so that line numbers
    /// match.
    std::string text_from(int first, std::string_view filler) const;

    SourceLocation place_;
    std::vector<std::pair<int, std::string>> lines_;
};

}  // namespace talus::plan
