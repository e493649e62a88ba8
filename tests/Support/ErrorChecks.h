// Checks on what a user is told about bad input.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>

#include "Core/Error.h"

namespace talus::test {

/// The message of the InputError that `action` throws, or "accepted".
inline std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

/// Whether a message starts with `place` and holds `words`.
inline testing::AssertionResult message_matches(const std::string& message, std::string_view place,
                                                std::string_view words) {
    if (message.starts_with(place) && message.find(words) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "wanted " << place << " ... " << words << ", and got: " << message;
}

inline std::string all_of(const Warnings& warnings) {
    std::string text;
    for (const std::string& message : warnings.messages()) text.append(message).append("\n");
    return text;
}

}  // namespace talus::test
