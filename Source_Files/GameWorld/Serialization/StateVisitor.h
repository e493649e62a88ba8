// Everything that a tick can change, as named numbers. The hash and saved games both go through this one list, so
// neither can leave out what the other has.
#pragma once

#include <cstdint>
#include <string_view>
#include "Core/Units.h"

namespace talus {

struct World;

/// Is shown each number in turn. Names are part of the format of saved games: add to them, and never change them.
class StateVisitor {
public:
    virtual ~StateVisitor() = default;

    /// Returns the number to keep, which must be from `least` to `most`.
    virtual std::int64_t number(std::string_view name, std::int64_t value, std::int64_t least,
                                std::int64_t most) = 0;
    /// The same for the length of a list; or `none`, to leave the list as it is. Its elements follow, each between
    /// `enter` and `leave`.
    virtual Index length(std::string_view name, Index value, Index least, Index most) = 0;
    /// `element` is `none` for a record that is in no list.
    virtual void enter(std::string_view name, Index element) = 0;
    virtual void leave() = 0;
};

void visit_state(const World& world, StateVisitor& visitor);
/// Takes the visitor's numbers into a world of the same level, and poses the level to match.
void restore_state(World& world, StateVisitor& visitor);

}  // namespace talus
