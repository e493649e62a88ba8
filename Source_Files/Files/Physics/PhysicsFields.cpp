#include "Files/Physics/PhysicsFields.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Core/ShapeId.h"
#include "Core/Text.h"
#include "Platform/NameMatching.h"

namespace talus {
namespace {

// The range of a physics file's 16-bit fields, which the simulation's arithmetic allows for.
constexpr int min_value = -32768;
constexpr int max_value = 32767;
constexpr int colour_table_count = 8;
/// The largest record, a monster, has under a hundred keys.
constexpr Index max_fields = 256;

}  // namespace

void PhysicsFields::add(std::string_view word, int line) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos || equals + 1 == word.size()) {
        throw InputError({file_, line}, fmt::format("\"{}\" has no value", excerpt(word)),
                         "Write key=value, with no spaces.");
    }
    if (count_of(fields_) == max_fields)
        throw LimitError({file_, line}, fmt::format("the record has more than {} keys", max_fields),
                         "Remove some.");
    const Field added{lower_case(word.substr(0, equals)), word.substr(equals + 1), line};
    if (std::ranges::any_of(fields_, [&](const Field& field) { return field.key == added.key; }))
        throw InputError({file_, line}, fmt::format("{} is given twice", excerpt(added.key)),
                         "Remove one of them.");
    fields_.push_back(added);
}

PhysicsFields& PhysicsFields::group(std::string_view prefix) {
    prefix_ = prefix;
    return *this;
}

PhysicsFields& PhysicsFields::whole(std::string_view key, int& value) {
    if (const Field* field = take(key)) value = number_of(*field, field->value, {}, min_value, max_value);
    return *this;
}

PhysicsFields& PhysicsFields::fraction(std::string_view key, Fixed& value) {
    if (const Field* field = take(key)) {
        const std::optional<double> number = parse_number(field->value);
        if (!number || std::abs(*number) > max_value) refuse(*field, "Give a number, such as 0.75.");
        value = to_fixed(*number);
    }
    return *this;
}

PhysicsFields& PhysicsFields::collection(std::string_view key, int& code) {
    const Field* const field = take(key);
    if (field == nullptr) return *this;
    const std::string_view text = field->value;
    const std::size_t slash = text.find('/');
    code =
        lower_case(text) == "none" ? none : number_of(*field, text.substr(0, slash), {}, 0, collection_count - 1);
    if (slash != std::string_view::npos)
        code += collection_count * number_of(*field, text.substr(slash + 1), {}, 0, colour_table_count - 1);
    return *this;
}

PhysicsFields& PhysicsFields::named(std::string_view key, Names names, int& value) {
    const Field* const field = take(key);
    if (field == nullptr) return *this;
    // A record may be called `None`.
    const bool is_none = field->value == "none" ||
                         (lower_case(field->value) == "none" && std::ranges::count(names, field->value) == 0);
    value = is_none ? none : number_of(*field, field->value, names, 0, max_value);
    return *this;
}

PhysicsFields& PhysicsFields::flags(std::string_view key, Names names, std::uint32_t& bits) {
    const Field* const field = take(key);
    if (field == nullptr) return *this;
    bits = 0;
    const std::string words = lower_case(field->value);
    for (const std::string_view word : split(words, ",")) {
        if (word == "none") continue;
        const bool clears = word.starts_with('-');
        const std::uint32_t chosen =
            word == "all" ? ~0U : 1U << number_of(*field, word.substr(clears ? 1 : 0), names, 0, 31);
        bits = clears ? bits & ~chosen : bits | chosen;
    }
    return *this;
}

PhysicsFields& PhysicsFields::flags(std::string_view key, Names names, std::uint16_t& bits) {
    std::uint32_t wide = bits;
    flags(key, names, wide);
    bits = static_cast<std::uint16_t>(wide);
    return *this;
}

void PhysicsFields::finish() const {
    for (const Field& field : fields_) {
        if (field.was_read) continue;
        const std::vector<std::string_view> known(known_keys_.begin(), known_keys_.end());
        throw InputError({file_, field.line}, fmt::format("this kind of record has no \"{}\"", excerpt(field.key)),
                         fmt::format("Did you mean {}?", closest_name(field.key, known)));
    }
}

const PhysicsFields::Field* PhysicsFields::take(std::string_view key) {
    const std::string& whole_key = known_keys_.emplace_back(prefix_ + std::string(key));
    const auto field = std::ranges::find(fields_, whole_key, &Field::key);
    if (field == fields_.end()) return nullptr;
    field->was_read = true;
    return &*field;
}

int PhysicsFields::number_of(const Field& field, std::string_view word, Names names, int least, int most) const {
    if (const Index named = find_in_any_case(word, names); named != none) return named;
    const std::optional<std::int64_t> number = parse_integer(word);
    if (number && *number >= least && *number <= most) return static_cast<int>(*number);
    if (!number && !names.empty()) refuse(field, fmt::format("Did you mean {}?", closest_name(word, names)));
    refuse(field, fmt::format("Give a whole number from {} to {}.", least, most));
}

void PhysicsFields::refuse(const Field& field, std::string_view remedy) const {
    throw InputError({file_, field.line}, fmt::format("{} cannot be \"{}\"", field.key, excerpt(field.value)),
                     remedy);
}

}  // namespace talus
