#pragma once

#include <string>
#include <string_view>

#include "Core/Error.h"
#include "Map/Terminal.h"

namespace talus::plan {

/// Gathers the lines that start with `|` under a `terminal` statement.
class TerminalText {
public:
    /// Takes the place of that statement.
    explicit TerminalText(const Place& place) : place_(place), last_line_(place.line) {}

    /// Takes what follows the `|`.
    void add(std::string_view text, int line);
    /// Throws InputError, with the plan's line.
    Terminal compile() const;

private:
    Place place_;
    int last_line_;
    std::string source_;
};

}  // namespace talus::plan
