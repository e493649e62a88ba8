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

template <typename Container>
Range indices_of(const Container& items) {
    return {0, count_of(items) - 1};
}
inline Range or_none(Range range) {
    return {none, range.most};
}
template <typename Enum>
Range up_to(Enum last) {
    return {0, static_cast<std::int64_t>(last)};
}

/// Visits fields, and stores the visitor's result in those that are not const.
class FieldVisitor {
public:
    explicit FieldVisitor(StateVisitor& visitor) : visitor_(visitor) {}

    template <typename Value>
    FieldVisitor& operator()(std::string_view name, Value& value,
                             Range range = widest<std::remove_const_t<Value>>()) {
        const std::int64_t kept = visitor_.number(name, static_cast<std::int64_t>(value), range.least, range.most);
        if constexpr (!std::is_const_v<Value>) value = static_cast<Value>(kept);
        return *this;
    }

    template <typename Body>
    FieldVisitor& record(std::string_view name, const Body& body, Index element = none) {
        visitor_.enter(name, element);
        body();
        visitor_.leave();
        return *this;
    }

    /// A list whose length is fixed by the level.
    template <typename Items, typename Each>
    FieldVisitor& table(std::string_view name, Items& items, const Each& each) {
        return elements(name, items, visitor_.length(name, count_of(items), count_of(items), count_of(items)),
                        each);
    }

    /// A list that is truncated to fit, since another slopes file or a later version may change its length.
    template <typename Items, typename Each>
    FieldVisitor& loose_table(std::string_view name, Items& items, const Each& each) {
        return elements(name, items, std::min(visitor_.length(name, count_of(items), 0, longest), count_of(items)),
                        each);
    }

    template <typename Items, typename Each>
    FieldVisitor& list(std::string_view name, Items& items, const Each& each) {
        const Index length = visitor_.length(name, count_of(items), 0, longest);
        if constexpr (!std::is_const_v<Items>) {
            if (length != none) items.assign(length, {});
        }
        return elements(name, items, length, each);
    }

    template <typename Items>
    FieldVisitor& numbers(std::string_view name, Items& items) {
        return loose_table(name, items, [this](auto& item) { (*this)("", item); });
    }

private:
    static constexpr Index longest = 1 << 20;

    template <typename Value>
    static constexpr Range widest() {
        static_assert(!std::is_enum_v<Value>, "an enumeration needs its range");
        using Bounds =
            std::numeric_limits<std::conditional_t<std::is_same_v<Value, std::uint64_t>, std::int64_t, Value>>;
        return {Bounds::min(), Bounds::max()};
    }

    template <typename Items, typename Each>
    FieldVisitor& elements(std::string_view name, Items& items, Index length, const Each& each) {
        for (Index i = 0; i < length; ++i)
            record(
                name, [&] { each(items[i]); }, i);
        return *this;
    }

    StateVisitor& visitor_;
};

}  // namespace talus
