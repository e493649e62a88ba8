// JSON in saved games and films: bounded parsing, checked numbers, and the visitors that write and read named
// fields.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <nlohmann/json.hpp>

#include "Core/Error.h"
#include "Core/Text.h"
#include "GameWorld/Serialization/StateVisitor.h"
#include "Platform/Bytes.h"

namespace talus {

using Json = nlohmann::json;

constexpr std::string_view damage_remedy = "Use another, or a copy of this one from a backup.";

/// Throws LimitError, naming `file`, or Json::exception.
Json parse_json(const std::string& file, std::string_view text);
Bytes encode_json(const Json& json);

/// Runs `read`, converting decoding errors into an InputError that names the file.
template <typename Read>
auto reporting_damage(const std::string& file, const Read& read) {
    try {
        return read();
    } catch (const Json::exception& error) {
        throw InputError({file}, fmt::format("this file is damaged: {}", excerpt(error.what())), damage_remedy);
    } catch (const FormatError& error) {
        throw InputError({file}, fmt::format("this file is damaged: {}", error.what()), damage_remedy);
    }
}

/// Throws FormatError for a fraction or an out-of-range number, which the JSON library would silently cast.
std::int64_t integer_in(const Json& stored, std::int64_t min, std::int64_t max);

template <typename Integer = std::int64_t>
Integer integer_in(const Json& stored) {
    return static_cast<Integer>(
        integer_in(stored, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()));
}

/// A function that shows a value's named fields to a visitor, such as `visit_state` or `restore_settings`.
using FieldWalk = std::function<void(StateVisitor&)>;

Json write_fields(const FieldWalk& walk);
/// A field missing from the JSON keeps its value, so later versions can read earlier files. A value out of range
/// throws FormatError.
void read_fields(const Json& stored, const FieldWalk& walk);

}  // namespace talus
