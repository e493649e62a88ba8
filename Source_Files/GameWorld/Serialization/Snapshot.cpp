#include "GameWorld/Serialization/Snapshot.h"

#include <utility>

#include "Core/Error.h"
#include "Core/Random.h"

namespace talus {
namespace {

/// Passes every number and list length to one function, which returns the value to store.
template <typename Visit>
class FlatVisitor final : public StateVisitor {
public:
    FlatVisitor(std::string_view skipped_list, Visit visit) : left_out_(skipped_list), visit_(std::move(visit)) {}

    std::int64_t number(std::string_view, std::int64_t value, std::int64_t least, std::int64_t most) override {
        return visit_(value, least, most);
    }
    Index length(std::string_view name, Index value, Index least, Index most) override {
        return name == left_out_ ? none : static_cast<Index>(visit_(value, least, most));
    }
    void enter(std::string_view, Index) override {}
    void leave() override {}

private:
    std::string_view left_out_;
    Visit visit_;
};

}  // namespace

std::vector<std::int64_t> snapshot_of(const World& world, std::string_view skipped_list) {
    std::vector<std::int64_t> numbers;
    FlatVisitor visitor(
        skipped_list, [&](std::int64_t value, std::int64_t, std::int64_t) { return numbers.emplace_back(value); });
    visit_state(world, visitor);
    return numbers;
}

void restore_state(World& world, std::span<const std::int64_t> numbers, std::string_view skipped_list) {
    std::size_t next = 0;
    FlatVisitor visitor(skipped_list, [&](std::int64_t, std::int64_t least, std::int64_t most) {
        // Reading one past the end gives 0: the length of the last list, which is omitted when it is empty.
        const std::int64_t value = next < numbers.size() ? numbers[next] : 0;
        if (next++ > numbers.size() || value < least || value > most)
            throw FormatError("the state does not fit the level");
        return value;
    });
    restore_state(world, visitor);
}

std::uint64_t hash_of(const World& world) {
    std::uint64_t hash = 0;
    FlatVisitor visitor({}, [&](std::int64_t value, std::int64_t, std::int64_t) {
        hash = Random{hash ^ static_cast<std::uint64_t>(value)}.next();
        return value;
    });
    visit_state(world, visitor);
    return hash;
}

}  // namespace talus
