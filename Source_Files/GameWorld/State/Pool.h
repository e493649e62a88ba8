// Storage for the objects in a level, and references to them that detect removal.
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "Core/Units.h"

namespace talus {

/// Refers to an object across ticks. Ids are never reused in a level, so a stale handle never finds another object.
template <typename Object>
struct Handle {
    Index slot = none;
    std::int32_t id = none;

    friend bool operator==(Handle, Handle) = default;
};

/// GameObjects of one kind, in update order, which films depend on. Removal closes the gap, except for monsters:
/// they keep their slots, and a free slot has the type `none`.
template <typename Object>
class Pool : std::vector<Object> {
    using Base = std::vector<Object>;

public:
    using Base::assign, Base::at, Base::back, Base::begin, Base::empty, Base::end, Base::front, Base::reserve,
        Base::size, Base::operator[];

    Object& add(const Object& object) { return Base::emplace_back(object); }
    void remove(const Object& object) { Base::erase(begin() + slot_of(object)); }
    /// Tests each object once, in order. The test may modify the object.
    void remove_if(const auto& should_remove) {
        auto kept = begin();
        for (Object& object : *this) {
            if (!should_remove(object)) *kept++ = object;
        }
        Base::erase(kept, end());
    }

    Index slot_of(const Object& object) const {
        assert(&object >= Base::data() && &object < Base::data() + size());
        return static_cast<Index>(&object - Base::data());
    }
    Handle<Object> handle_of(const Object& object) const { return {slot_of(object), object.id}; }
    /// Null if the object has been removed.
    Object* find(Handle<Object> handle) {
        // Objects only ever move to lower slots.
        for (Index slot = std::min(handle.slot, count_of(*this) - 1); slot >= 0; --slot) {
            if ((*this)[slot].id == handle.id && (*this)[slot].type != none) return &(*this)[slot];
        }
        return nullptr;
    }
};

}  // namespace talus
