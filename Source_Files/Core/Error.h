// How bad input is reported. Bugs are not reported this way: they assert.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace talus {

/// Where a problem is: a file, and a line of it if it is text.
struct Place {
    std::string file;
    int line = 0;
};

/// The parts of a message, for those who lay it out in their own way. A warning has no remedy.
struct Problem {
    Place place;
    std::string text;
    std::string remedy;
};

/// Something that the user gave cannot be used. `what()` says where, what is wrong and what to do.
class InputError : public std::runtime_error {
public:
    InputError(const Place& place, std::string_view problem, std::string_view remedy);
    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// Bytes break their format. Decoders know no file names, so they throw this, and `naming_file` adds one.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename Decode>
auto naming_file(const std::string& file, std::string_view remedy, const Decode& decode) {
    try {
        return decode();
    } catch (const FormatError& error) {
        throw InputError({file}, error.what(), remedy);
    }
}

/// Problems that do not stop the work, each kept once.
class Warnings {
public:
    void add(const Place& place, std::string_view problem);
    const std::vector<std::string>& messages() const { return messages_; }
    /// One for each message.
    const std::vector<Problem>& problems() const { return problems_; }
    /// Writes them to standard error, and forgets them.
    void print();

private:
    std::vector<std::string> messages_;
    std::vector<Problem> problems_;
};

}  // namespace talus
