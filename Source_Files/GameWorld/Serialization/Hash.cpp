#include "GameWorld/Serialization/StateVisitor.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// Takes values rather than memory, so padding and byte order do not count.
class Hasher final : public StateVisitor {
public:
    std::int64_t number(std::string_view, std::int64_t value, std::int64_t, std::int64_t) override {
        hash_ = Random{hash_ ^ static_cast<std::uint64_t>(value)}.next();
        return value;
    }
    Index length(std::string_view name, Index value, Index, Index) override {
        return static_cast<Index>(number(name, value, 0, 0));
    }
    void enter(std::string_view, Index) override {}
    void leave() override {}

    std::uint64_t hash() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    visit_state(world, hasher);
    return hasher.hash();
}

}  // namespace talus
