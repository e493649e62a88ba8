// Short detours that a route need not list: to a visible item, or back to a recharger.
#pragma once

#include <variant>

#include "bot/UseTask.h"

namespace talus::bot {

class Detours {
public:
    /// Remembers the rechargers in sight. Call it every tick.
    void note_rechargers(const World& world);
    /// Starts or continues a detour, and returns whether it set the input. `range_tenths` scales the longest
    /// detour.
    bool advance(const World& world, NavGrid& grid, int range_tenths, bool is_aiming, Random& random,
                 PlayerInput& input);
    /// Replaces any detour with one to a recharger, if one is in range. Returns whether the bot is heading for one.
    bool seek_recharger(const World& world, NavGrid& grid, int range_tenths);
    bool is_recharging() const { return std::holds_alternative<UseTask>(detour_); }

private:
    struct ItemDetour {
        std::int32_t item = 0;
        Fine longest = 0;
        PathFollower follower;
    };
    struct UnreachableItem {
        std::int32_t item = 0;
        FinePoint from;
    };

    void seek_item(const World& world, NavGrid& grid, int range_tenths);

    std::variant<std::monostate, ItemDetour, UseTask> detour_;
    int detour_ticks_ = 0;
    std::vector<Usable> rechargers_;
    /// Items that had no path, and the ids of items that have already had one detour.
    std::vector<UnreachableItem> unreachable_;
    std::vector<std::int32_t> fetched_;
    /// No recharger is sought before this tick.
    std::int64_t next_recharge_tick_ = 0;
};

}  // namespace talus::bot
