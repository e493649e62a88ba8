#include "Core/Error.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace talus {
namespace {

/// Limits the output, and keeps the search for duplicates short.
constexpr std::size_t max_warnings = 100;

std::string describe(const SourceLocation& place) {
    return place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file;
}

}  // namespace

InputError::InputError(const SourceLocation& place, std::string_view problem, std::string_view remedy)
    : std::runtime_error(fmt::format("{}: error: {}\n  {}", describe(place), problem, remedy)),
      problem_{place, std::string(problem), std::string(remedy)} {}

void Warnings::add(const SourceLocation& place, std::string_view problem) {
    if (messages_.size() > max_warnings) return;
    const std::string_view text = messages_.size() == max_warnings ? "further warnings are left out" : problem;
    std::string message = fmt::format("{}: warning: {}", describe(place), text);
    if (std::ranges::find(messages_, message) == messages_.end()) {
        messages_.push_back(std::move(message));
        problems_.push_back({place, std::string(text)});
    }
}

void Warnings::print() {
    for (const std::string& message : messages_) std::fputs((message + '\n').c_str(), stderr);
    *this = {};
}

}  // namespace talus
