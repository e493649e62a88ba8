#pragma once

#include <optional>

#include "Scenario/Scenario.h"

namespace talus {

constexpr Index max_players = 8;

/// How a game starts: its files, its level and its players.
struct GameOptions {
    ScenarioOptions scenario;
    /// Defaults to the map's first level.
    std::optional<int> level;
    // These four override the first player's start.
    std::optional<WorldPoint> at;
    std::optional<Index> polygon;
    std::optional<double> facing_degrees;
    double pitch_degrees = 0;
    std::int64_t seed = 0;
    int difficulty = 2;
    bool without_monsters = false;
    Index player_count = 1;
    /// The player whom this machine shows, plays sound for and traces. The simulation never reads it.
    Index local_player = 0;
};

}  // namespace talus
