// Visits the world's state as named numbers. Saved games and the hash share this one list of fields.
#pragma once

#include <cstdint>
#include <string_view>
#include "Core/Units.h"

namespace talus {

struct World;

/// Field names are part of the saved game format: add new ones, but never change one.
class StateVisitor {
public:
    virtual ~StateVisitor() = default;

    /// Returns the value to store, which must be from `least` to `most`.
    virtual std::int64_t number(std::string_view name, std::int64_t value, std::int64_t least,
                                std::int64_t most) = 0;
    /// Returns a list's length, or `none` to skip the list. Each element follows between `enter` and `leave`.
    virtual Index length(std::string_view name, Index value, Index least, Index most) = 0;
    /// `element` is the record's index in its list, or `none` if it is not in a list.
    virtual void enter(std::string_view name, Index element) = 0;
    virtual void leave() = 0;
};

void visit_state(const World& world, StateVisitor& visitor);
/// Reads the state into a world that has just started the same level, and poses the level to match.
void restore_state(World& world, StateVisitor& visitor);
/// A hash of the whole state, independent of padding and byte order. Films store it to detect divergence.
std::uint64_t hash_of(const World& world);

}  // namespace talus
