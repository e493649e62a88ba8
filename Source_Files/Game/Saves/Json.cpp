#include "Game/Saves/Json.h"

#include <algorithm>

#include "Core/Limits.h"

namespace talus {

Json parse_json(const std::string& file, std::string_view text) {
    constexpr std::ptrdiff_t most_values = 4'000'000;
    constexpr int most_depth = 64;
    // A value takes up to a hundred times the room of its text, so they are counted before they are parsed.
    const auto precedes_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    if (std::count_if(text.begin(), text.end(), precedes_value) > most_values)
        throw LimitError({file}, fmt::format("it has more than {} values", most_values), damage_remedy);
    Json json = Json::parse(text);
    // The library copies and compares by recursion, so a deep value would overflow the stack.
    std::vector<std::pair<const Json*, int>> waiting{{&json, 0}};
    while (!waiting.empty()) {
        const auto [value, depth] = waiting.back();
        waiting.pop_back();
        if (depth > most_depth)
            throw LimitError({file}, fmt::format("its values nest more than {} deep", most_depth), damage_remedy);
        for (const Json& inner : *value) {
            if (inner.is_structured()) waiting.emplace_back(&inner, depth + 1);
        }
    }
    return json;
}

Bytes encode_json(const Json& json) {
    return ByteView(json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n').copy();
}

std::int64_t integer_in(const Json& stored, std::int64_t least, std::int64_t most) {
    if (!stored.is_number_integer()) {
        throw FormatError(fmt::format("it has a {} where a whole number belongs",
                                      stored.is_number() ? "fraction or a vast number" : stored.type_name()));
    }
    const auto value = stored.get<std::int64_t>();
    if (value < least || value > most)
        throw FormatError(fmt::format("it has {} where a number from {} to {} belongs", value, least, most));
    return value;
}

std::int64_t JsonWriter::number(std::string_view name, std::int64_t value, std::int64_t, std::int64_t) {
    member(name) = value;
    return value;
}

Index JsonWriter::length(std::string_view name, Index value, Index, Index) {
    member(name) = Json::array();
    return value;
}

void JsonWriter::enter(std::string_view name, Index element) {
    open_.push_back(element == none ? &member(name) : &member(name)[element]);
}

Json& JsonWriter::member(std::string_view name) {
    return name.empty() ? *open_.back() : (*open_.back())[std::string(name)];
}

std::int64_t JsonReader::number(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) {
    const Json* const stored = member(name);
    const std::int64_t kept = stored != nullptr ? integer_in(*stored) : value;
    if (kept < least || kept > most)
        throw FormatError(fmt::format("\"{}\" is {}, and must be from {} to {}", name, kept, least, most));
    return kept;
}

Index JsonReader::length(std::string_view name, Index, Index least, Index most) {
    const Json* const stored = member(name);
    if (stored == nullptr) return none;
    const Index kept = count_of(*stored);
    if (kept < least || kept > most)
        throw FormatError(fmt::format("it has {} entries for \"{}\", and the level has {}", kept, name, most));
    return kept;
}

void JsonReader::enter(std::string_view name, Index element) {
    const Json* const stored = member(name);
    open_.push_back(stored != nullptr && element != none ? &stored->at(element) : stored);
}

const Json* JsonReader::member(std::string_view name) const {
    const Json* const record = open_.back();
    if (record == nullptr || name.empty()) return record;
    const auto found = record->find(name);
    return found == record->end() ? nullptr : &*found;
}

}  // namespace talus
