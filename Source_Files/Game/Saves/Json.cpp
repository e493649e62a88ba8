#include "Game/Saves/Json.h"

#include <algorithm>

#include "Core/Limits.h"

namespace talus {

namespace {

class JsonWriter final : public StateVisitor {
public:
    explicit JsonWriter(Json& root) : open_{&root} {}

    std::int64_t number(std::string_view name, std::int64_t value, std::int64_t, std::int64_t) override {
        member(name) = value;
        return value;
    }
    Index length(std::string_view name, Index value, Index, Index) override {
        member(name) = Json::array();
        return value;
    }
    void enter(std::string_view name, Index element) override {
        open_.push_back(element == none ? &member(name) : &member(name)[element]);
    }
    void leave() override { open_.pop_back(); }

private:
    Json& member(std::string_view name) {
        return name.empty() ? *open_.back() : (*open_.back())[std::string(name)];
    }

    std::vector<Json*> open_;
};

class JsonReader final : public StateVisitor {
public:
    explicit JsonReader(const Json& root) : open_{&root} {}

    std::int64_t number(std::string_view name, std::int64_t value, std::int64_t min, std::int64_t max) override {
        const Json* const stored = member(name);
        const std::int64_t kept = stored != nullptr ? integer_in(*stored) : value;
        if (kept < min || kept > max)
            throw FormatError(fmt::format("\"{}\" is {}, and must be from {} to {}", name, kept, min, max));
        return kept;
    }
    Index length(std::string_view name, Index, Index min, Index max) override {
        const Json* const stored = member(name);
        if (stored == nullptr) return none;
        const Index kept = count_of(*stored);
        if (kept < min || kept > max)
            throw FormatError(fmt::format("it has {} entries for \"{}\", and the level has {}", kept, name, max));
        return kept;
    }
    void enter(std::string_view name, Index element) override {
        const Json* const stored = member(name);
        open_.push_back(stored != nullptr && element != none ? &stored->at(element) : stored);
    }
    void leave() override { open_.pop_back(); }

private:
    const Json* member(std::string_view name) const {
        const Json* const record = open_.back();
        if (record == nullptr || name.empty()) return record;
        const auto found = record->find(name);
        return found == record->end() ? nullptr : &*found;
    }

    std::vector<const Json*> open_;
};

}  // namespace

Json parse_json(const std::string& file, std::string_view text) {
    constexpr std::ptrdiff_t max_values = 4'000'000;
    constexpr int max_depth = 64;
    // A parsed value takes up to a hundred times the memory of its text, so values are counted first.
    const auto precedes_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    if (std::ranges::count_if(text, precedes_value) > max_values)
        throw LimitError({file}, fmt::format("it has more than {} values", max_values), damage_remedy);
    Json json = Json::parse(text);
    // The JSON library copies and compares recursively, so deep nesting would overflow the stack.
    std::vector<std::pair<const Json*, int>> waiting{{&json, 0}};
    while (!waiting.empty()) {
        const auto [value, depth] = waiting.back();
        waiting.pop_back();
        if (depth > max_depth)
            throw LimitError({file}, fmt::format("its values nest more than {} deep", max_depth), damage_remedy);
        for (const Json& inner : *value) {
            if (inner.is_structured()) waiting.emplace_back(&inner, depth + 1);
        }
    }
    return json;
}

Bytes encode_json(const Json& json) {
    return ByteView(json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n').copy();
}

std::int64_t integer_in(const Json& stored, std::int64_t min, std::int64_t max) {
    if (!stored.is_number_integer()) {
        throw FormatError(fmt::format("it has a {} where a whole number belongs",
                                      stored.is_number() ? "fraction or a vast number" : stored.type_name()));
    }
    const auto value = stored.get<std::int64_t>();
    if (value < min || value > max)
        throw FormatError(fmt::format("it has {} where a number from {} to {} belongs", value, min, max));
    return value;
}

Json write_fields(const FieldWalk& walk) {
    Json root;
    JsonWriter writer(root);
    walk(writer);
    return root;
}

void read_fields(const Json& stored, const FieldWalk& walk) {
    JsonReader reader(stored);
    walk(reader);
}

}  // namespace talus
