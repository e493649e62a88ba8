// The command line that talus-art and talus-sound share. It avoids CLI11, which would double their compile time.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <optional>

#include "Core/Program.h"
#include "Core/Text.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace talus {

using Paths = std::vector<std::string>;
/// A handler for each option. It gets the next argument, if there is one.
using OptionHandlers = std::map<std::string_view, std::function<void(const std::optional<std::string>&)>>;

/// Calls the options' handlers, and then `run` with the other arguments. Returns the exit status.
inline int generator_main(std::string_view name, std::string_view usage, std::span<char*> arguments,
                          const OptionHandlers& options, const std::function<void(const Paths&)>& run) {
#ifdef __GLIBC__
    // Keep freed buffers for reuse. Mapping fresh pages for each would take a fifth of the run time.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
#endif
    return run_program(name, [&](Warnings&) {
        try {
            Paths inputs;
            for (std::size_t n = 1; n < arguments.size(); ++n) {
                const std::string_view argument = arguments[n];
                if (argument == "-h" || argument == "--help") {
                    print_result(usage);
                    return exit_done;
                }
                if (options.contains(argument)) {
                    options.at(argument)(++n < arguments.size() ? std::optional(arguments[n]) : std::nullopt);
                } else if (argument.starts_with('-')) {
                    throw UsageError(fmt::format("there is no option {}", excerpt(argument)));
                } else {
                    inputs.emplace_back(argument);
                }
            }
            run(inputs);
            return exit_done;
        } catch (const UsageError& error) {
            fmt::print(stderr, "{}: {}\n{}", name, error.what(), usage);
            return exit_bad_usage;
        }
    });
}

}  // namespace talus
