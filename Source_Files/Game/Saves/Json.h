// JSON in saved games and films: bounded parsing, checked numbers, and the visitors that write and read named
// fields.
#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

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

/// Turns what the decoders throw into an InputError that names the file.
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

/// Throws FormatError. The library would cast a fraction, or a number that does not fit, without a word.
std::int64_t integer_in(const Json& stored, std::int64_t least, std::int64_t most);

template <typename Integer = std::int64_t>
Integer integer_in(const Json& stored) {
    return static_cast<Integer>(
        integer_in(stored, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()));
}

class JsonWriter final : public StateVisitor {
public:
    explicit JsonWriter(Json& root) : open_{&root} {}

    std::int64_t number(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) override;
    Index length(std::string_view name, Index value, Index least, Index most) override;
    void enter(std::string_view name, Index element) override;
    void leave() override { open_.pop_back(); }

private:
    Json& member(std::string_view name);

    std::vector<Json*> open_;
};

/// A field that the JSON lacks keeps its value, which is how a later version reads an earlier one's files. A value
/// out of range throws FormatError.
class JsonReader final : public StateVisitor {
public:
    explicit JsonReader(const Json& root) : open_{&root} {}

    std::int64_t number(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) override;
    Index length(std::string_view name, Index value, Index least, Index most) override;
    void enter(std::string_view name, Index element) override;
    void leave() override { open_.pop_back(); }

private:
    const Json* member(std::string_view name) const;

    std::vector<const Json*> open_;
};

}  // namespace talus
