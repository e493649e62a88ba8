// How bad input is reported. Bugs are not reported this way: they assert.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace talus {

/// Where a problem is: a file, and a line of it if it is text.
struct SourceLocation {
    std::string file;
    int line = 0;
};

/// The parts of a message, for those who lay it out in their own way. A warning has no remedy.
struct Diagnostic {
    SourceLocation place;
    std::string text;
    std::string remedy;
};

/// Something that the user gave cannot be used. `what()` says where, what is wrong and what to do.
class InputError : public std::runtime_error {
public:
    InputError(const SourceLocation& place, std::string_view problem, std::string_view remedy);
    const Diagnostic& problem() const { return problem_; }

private:
    Diagnostic problem_;
};

/// Bytes break their format. Decoders know no file names, so they throw this, and `with_file_name` adds one.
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

/// Problems that do not stop the work, each kept once.
class Warnings {
public:
    void add(const SourceLocation& place, std::string_view problem);
    const std::vector<std::string>& messages() const { return messages_; }
    /// One for each message.
    const std::vector<Diagnostic>& problems() const { return problems_; }
    /// Writes them to standard error, and forgets them.
    void print();

private:
    std::vector<std::string> messages_;
    std::vector<Diagnostic> problems_;
};

}  // namespace talus
