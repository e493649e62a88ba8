// Typed helpers over StateVisitor, with which StateFields.cpp lists the fields.
#pragma once

#include <algorithm>
#include <limits>
#include <type_traits>

#include "GameWorld/Serialization/StateVisitor.h"

namespace talus {

struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;
};

Range indices_of(const auto& items) {
    return {0, count_of(items) - 1};
}
inline Range or_none(Range range) {
    return {none, range.most};
}
Range up_to(auto last_enumerator) {
    return {0, static_cast<std::int64_t>(last_enumerator)};
}

/// Visits fields, and stores the visitor's result in those that are not const.
class FieldVisitor {
public:
    explicit FieldVisitor(StateVisitor& visitor) : visitor_(visitor) {}

    template <typename Value>
    FieldVisitor& operator()(std::string_view name, Value& value, Range range = widest<std::remove_cv_t<Value>>()) {
        const std::int64_t kept = visitor_.number(name, static_cast<std::int64_t>(value), range.least, range.most);
        if constexpr (!std::is_const_v<Value>) value = static_cast<Value>(kept);
        return *this;
    }

    FieldVisitor& record(std::string_view name, const auto& body, Index element = none) {
        visitor_.enter(name, element);
        body();
        visitor_.leave();
        return *this;
    }

    /// A list whose length is fixed by the level.
    FieldVisitor& table(std::string_view name, auto& items, const auto& each) {
        const Index count = count_of(items);
        return elements(name, items, visitor_.length(name, count, count, count), each);
    }

    /// A list that is truncated to fit, since another slopes file or a later version may change its length.
    FieldVisitor& loose_table(std::string_view name, auto& items, const auto& each) {
        const Index count = count_of(items);
        return elements(name, items, std::min(visitor_.length(name, count, 0, max_length), count), each);
    }

    /// A list that is resized to the visitor's length.
    template <typename Items>
    FieldVisitor& list(std::string_view name, Items& items, const auto& each) {
        const Index length = visitor_.length(name, count_of(items), 0, max_length);
        if constexpr (!std::is_const_v<Items>) {
            if (length != none) items.assign(length, {});
        }
        return elements(name, items, length, each);
    }

    FieldVisitor& numbers(std::string_view name, auto& items) {
        return loose_table(name, items, [this](auto& item) { (*this)("", item); });
    }

private:
    static constexpr Index max_length = 1 << 20;

    template <typename Value>
    static constexpr Range widest() {
        static_assert(!std::is_enum_v<Value>, "an enumeration needs its range");
        using Stored = std::conditional_t<std::is_same_v<Value, std::uint64_t>, std::int64_t, Value>;
        return {std::numeric_limits<Stored>::min(), std::numeric_limits<Stored>::max()};
    }

    FieldVisitor& elements(std::string_view name, auto& items, Index length, const auto& each) {
        for (Index i = 0; i < length; ++i) {
            const auto visit_item = [&] { each(items[i]); };
            record(name, visit_item, i);
        }
        return *this;
    }

    StateVisitor& visitor_;
};

}  // namespace talus
