#include "Core/Program.h"

#include <fmt/core.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace talus {

int run_program(std::string_view name, const std::function<int(Warnings&)>& body) {
#ifdef SIGPIPE
    // Ignoring these signals turns a closed pipe or a full quota into a failed write, which has an error message.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    Warnings warnings;
    int status = exit_bad_input;
    std::string failure;
    try {
        status = body(warnings);
    } catch (const InputError& error) {
        failure = fmt::format("{}\n", error.what());
    } catch (const std::bad_alloc&) {
        failure = fmt::format("{}: error: there is not enough memory\n", name);
    } catch (const std::exception& error) {
        failure = fmt::format("{}: error: {}\n", name, error.what());
    }
    warnings.print();
    std::fputs(failure.c_str(), stderr);
    return status;
}

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw InputError({"standard output"}, fmt::format("cannot write it: {}", std::strerror(errno)),
                         "Send it somewhere that has room, and that reads to the end.");
    }
}

}  // namespace talus
