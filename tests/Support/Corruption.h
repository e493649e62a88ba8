// Feeds a decoder corrupted copies of a valid file.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "Core/Error.h"
#include "Core/Random.h"
#include "Platform/Bytes.h"

namespace talus::test {

/// Changes one byte at a time. Some copies must be read and some refused, and only with a FormatError.
inline void expect_corruption_is_handled(const Bytes& whole, const std::function<void(const Bytes&)>& read) {
    constexpr int copies = 1000;
    Random random{5};
    int refused = 0;
    for (int i = 0; i < copies; ++i) {
        Bytes bytes = whole;
        bytes[random.next() % bytes.size()] = static_cast<std::uint8_t>(i % 2 == 0 ? 255 : random.next() % 8);
        try {
            read(bytes);
        } catch (const FormatError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, copies);
}

}  // namespace talus::test
