// Errors and warnings for bad input. Bugs are caught by assertions instead.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace talus {

/// A file, and a line number if it is text.
struct SourceLocation {
    std::string file;
    int line = 0;
};

/// The parts of an error or a warning, for callers that format it themselves. A warning has no remedy.
struct Diagnostic {
    SourceLocation place;
    std::string text;
    std::string remedy;
};

/// The user's input cannot be used. `what()` gives the location, the problem and the remedy.
class InputError : public std::runtime_error {
public:
    InputError(const SourceLocation& place, std::string_view problem, std::string_view remedy);
    const Diagnostic& problem() const { return problem_; }

private:
    Diagnostic problem_;
};

/// Malformed data. Decoders know no file names, so `with_file_name` turns this into an InputError.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename Decode>
auto with_file_name(const std::string& file, std::string_view remedy, const Decode& decode) {
    try {
        return decode();
    } catch (const FormatError& error) {
        throw InputError({file}, error.what(), remedy);
    }
}

/// Collects non-fatal problems, without duplicates.
class Warnings {
public:
    void add(const SourceLocation& place, std::string_view problem);
    void add_all(const std::vector<Diagnostic>& problems) {
        for (const Diagnostic& problem : problems) add(problem.place, problem.text);
    }
    const std::vector<std::string>& messages() const { return messages_; }
    /// The parts of each message, in the same order.
    const std::vector<Diagnostic>& problems() const { return problems_; }
    /// Writes the warnings to standard error, and clears them.
    void print();

private:
    std::vector<std::string> messages_;
    std::vector<Diagnostic> problems_;
};

}  // namespace talus
