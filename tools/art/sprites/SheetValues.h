// Parsers for the vectors, sizes and names in a sprite sheet's statements.
#pragma once

#include <string_view>
#include <vector>

#include "Core/Statement.h"
#include "Platform/NameMatching.h"
#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// The largest coordinate or size.
constexpr double max_coordinate = 8192;

/// Parses `fewest` to `most` comma-separated numbers. Missing ones are 0.
Vec3 to_vec(const Statement& line, std::string_view text, int fewest = 3, int most = 3);
/// Parses one size for all axes, or `count` sizes.
Vec3 to_sizes(const Statement& line, std::string_view text, int count);
Vec3 take_vec(Statement& line, std::string_view name, int fewest = 3);

[[noreturn]] void fail_unknown_name(const Statement& line, std::string_view kind, std::string_view name,
                                    const std::vector<std::string_view>& known);

template <typename Named>
std::vector<std::string_view> latest_names(const std::vector<Named>& things) {
    std::vector<std::string_view> names;
    names.reserve(things.size());
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) names.push_back(thing->name);
    return names;
}

/// Index of the last of `things` with the name. Throws InputError if there is none.
template <typename Named>
int find_named(const Statement& line, std::string_view kind, std::string_view name,
               const std::vector<Named>& things) {
    const std::vector<std::string_view> known = latest_names(things);
    const Index found = find_in_any_case(name, known);
    if (found == none) fail_unknown_name(line, kind, name, known);
    return count_of(things) - 1 - found;
}

/// A bone's name, and the side that its `l.` or `r.` prefix picks.
struct BoneName {
    std::string name;
    BodySide side = BodySide::middle;
};
BoneName to_bone_name(std::string_view text);

}  // namespace talus::art::sprites
