// `talus-map info` and `talus-map height`.
#pragma once

#include <span>

#include "Scenario/Locate.h"
#include "Scenario/Scenario.h"

namespace talus {

struct LevelSummary {
    int index = 0;
    std::string name;
    int points = 0;
    int lines = 0;
    int sides = 0;
    int polygons = 0;
    int objects = 0;
    int sloped_polygons = 0;
};

/// Every level, or just the one named.
std::vector<LevelSummary> summarise(const Scenario& scenario, std::optional<int> only_level, Warnings& warnings);

std::string info_as_json(std::uint32_t checksum, std::span<const LevelSummary> levels);
std::string info_as_table(std::uint32_t checksum, std::span<const LevelSummary> levels);

std::string heights_as_json(const Level& level, Location location);

}  // namespace talus
