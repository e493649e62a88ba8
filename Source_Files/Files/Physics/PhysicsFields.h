// Parses the `key=value` words of one record of a physics table.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Units.h"

namespace talus {

/// Each reading method leaves its value unchanged if the key is absent, and throws InputError if it is invalid.
class PhysicsFields {
public:
    using Names = std::span<const std::string_view>;

    explicit PhysicsFields(std::string file) : file_(std::move(file)) {}

    void add(std::string_view word, int line);

    /// Sets the prefix for the keys that are read from now on.
    PhysicsFields& group(std::string_view prefix);
    PhysicsFields& whole(std::string_view key, int& value);
    PhysicsFields& fraction(std::string_view key, Fixed& value);
    /// Reads a collection such as `9`, or `9/2` with a colour table.
    PhysicsFields& collection(std::string_view key, int& code);
    /// Reads one of the names, a number or `none`.
    PhysicsFields& named(std::string_view key, Names names, int& value);
    /// Reads `none`, or comma-separated names and bit numbers. `all` sets every bit, and `-name` clears one.
    PhysicsFields& flags(std::string_view key, Names names, std::uint32_t& bits);
    PhysicsFields& flags(std::string_view key, Names names, std::uint16_t& bits);

    /// Throws InputError for any key that has not been read.
    void finish() const;

private:
    struct Field {
        /// The key is stored in lower case.
        std::string key;
        std::string_view value;
        int line = 0;
        bool was_read = false;
    };

    const Field* take(std::string_view key);
    int number_of(const Field& field, std::string_view word, Names names, int least, int most) const;
    [[noreturn]] void refuse(const Field& field, std::string_view remedy) const;

    std::string file_;
    std::vector<Field> fields_;
    std::string prefix_;
    std::vector<std::string> known_keys_;
};

}  // namespace talus
