#include "GameWorld/Serialization/Snapshot.h"

#include <utility>

#include "Core/Error.h"

namespace talus {
namespace {

/// Shows each number and each list's length to one function, which returns what to keep.
template <typename Visit>
class FlatVisitor final : public StateVisitor {
public:
    FlatVisitor(std::string_view left_out, Visit visit) : left_out_(left_out), visit_(std::move(visit)) {}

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

std::vector<std::int64_t> snapshot_of(const World& world, std::string_view left_out) {
    std::vector<std::int64_t> numbers;
    FlatVisitor visitor(
        left_out, [&](std::int64_t value, std::int64_t, std::int64_t) { return numbers.emplace_back(value); });
    visit_state(world, visitor);
    return numbers;
}

void restore_state(World& world, std::span<const std::int64_t> numbers, std::string_view left_out) {
    std::size_t next = 0;
    FlatVisitor visitor(left_out, [&](std::int64_t, std::int64_t least, std::int64_t most) {
        if (next == numbers.size() || numbers[next] < least || numbers[next] > most)
            throw FormatError("the state does not fit the level");
        return numbers[next++];
    });
    restore_state(world, visitor);
}

}  // namespace talus
