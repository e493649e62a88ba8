// Short detours that no route needs to mention: for an item that is in sight, or back to a recharger.
#pragma once

#include <variant>

#include "bot/UseTask.h"

namespace talus::bot {

class Detours {
public:
    /// Call it in every tick, to learn where the rechargers are.
    void look_for_target(const World& world);
    /// `daring` is in tenths, and multiplies how far it will go. Returns whether it took the keys.
    bool advance(const World& world, NavGrid& chart, int daring, bool is_aiming, Random& random,
                 PlayerInput& input);
    /// Drops any other errand for a recharger, if one is in reach. Returns whether it is on its way to one.
    bool seek_recharger(const World& world, NavGrid& chart, int daring);
    bool is_recharging() const { return std::holds_alternative<UseTask>(errand_); }

private:
    struct ItemDetour {
        std::int32_t item = 0;
        Fine longest = 0;
        PathFollower walker;
    };
    struct UnreachableItem {
        std::int32_t item = 0;
        FinePoint from;
    };

    void seek_item(const World& world, NavGrid& chart, int daring);

    std::variant<std::monostate, ItemDetour, UseTask> errand_;
    int ticks_on_errand_ = 0;
    std::vector<Usable> rechargers_;
    /// Items that it found no way to, and those that it has set out for once.
    std::vector<UnreachableItem> tried_;
    std::vector<std::int32_t> fetched_;
    /// Before which no recharger is sought again.
    std::int64_t next_recharge_tick_ = 0;
};

}  // namespace talus::bot
