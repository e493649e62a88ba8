// What all the programs share: exit statuses and top-level error handling.
#pragma once

#include <functional>
#include <string_view>

#include "Core/Error.h"

namespace talus {

constexpr int exit_done = 0;
constexpr int exit_bad_input = 1;
constexpr int exit_bad_usage = 2;

/// A bad command line. Whoever parses the command line catches it, and exits with `exit_bad_usage`.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs a program's body, prints its warnings and any error, and returns its exit status.
int run_program(std::string_view name, const std::function<int(Warnings&)>& body);

/// Writes to standard output. Throws InputError if that is full or closed.
void print_result(std::string_view text);

}  // namespace talus
