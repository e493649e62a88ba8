#include "MapEditing/Rebase/LevelMatching.h"

#include <algorithm>
#include <tuple>

namespace talus {
namespace {

constexpr double min_similarity = 0.25;
constexpr double name_bonus = 0.5;
constexpr Index max_compared = 8;

}  // namespace

LevelMatcher::LevelMatcher(const MapFile& new_map) : map_(new_map) {
    for (const int number : new_map.level_numbers()) {
        const Level level = new_map.level(number);
        polygon_counts_[number] = count_of(level.polygons);
        for (const auto& [shape, count] : count_shapes(level)) shapes_[shape][number] = count;
    }
}

int LevelMatcher::match(const Level& old_level, int old_number) const {
    const std::vector<int> namesakes = map_.levels_named(old_level.name);
    if (map_.level_numbers().size() == 1 && !namesakes.empty()) return namesakes.front();
    const auto name_bonus_of = [&](int number) {
        return std::ranges::binary_search(namesakes, number) ? name_bonus : 0;
    };

    // No level of another name can beat one with the same name and half of the polygons.
    if (namesakes.size() == 1 && level_similarity(old_level, map_.level(namesakes.front())) >= 1 - name_bonus)
        return namesakes.front();

    // For each level, the polygons that could coincide if each were shifted separately: an upper bound.
    std::map<int, Index> shared;
    for (const int number : namesakes) shared[number] = 0;
    for (const auto& [shape, count] : count_shapes(old_level)) {
        const auto found = shapes_.find(shape);
        if (found == shapes_.end()) continue;
        for (const auto& [number, theirs] : found->second) shared[number] += std::min(count, theirs);
    }
    std::vector<std::tuple<double, bool, int>> candidates;
    for (const auto& [number, count] : shared) {
        const double bound = 1.0 * count / std::max(count_of(old_level.polygons), polygon_counts_.at(number));
        candidates.emplace_back(-bound - name_bonus_of(number), number != old_number, number);
    }
    const auto last = candidates.begin() + std::min(count_of(candidates), max_compared);
    std::ranges::partial_sort(candidates, last);
    candidates.erase(last, candidates.end());

    int best = none;
    double most = min_similarity;
    for (const auto& [negated_bound, is_renumbered, number] : candidates) {
        if (-negated_bound <= most) break;
        const double score = level_similarity(old_level, map_.level(number)) + name_bonus_of(number);
        if (score > most) best = number;
        most = std::max(most, score);
    }
    return best;
}

}  // namespace talus
