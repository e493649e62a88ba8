// The values that the statements of a sprite sheet share.
#pragma once

#include <string_view>
#include <vector>

#include "Platform/NameMatching.h"
#include "art/sprites/Sheet.h"
#include "plan/Statement.h"

namespace talus::art::sprites {

using plan::Statement;

/// The largest coordinate or size.
constexpr double farthest = 8192;

int take_whole(Statement& line, std::string_view name, int least, int most, int otherwise);
/// From `fewest` to `most` numbers, with commas between them. The rest are 0.
Vec3 to_vec(const Statement& line, std::string_view text, int fewest = 3, int most = 3);
/// One size for all axes, or `count` of them.
Vec3 to_sizes(const Statement& line, std::string_view text, int count);
Vec3 take_vec(Statement& line, std::string_view name, int fewest = 3);

[[noreturn]] void refuse_name(const Statement& line, std::string_view kind, std::string_view name,
                              const std::vector<std::string_view>& known);

/// The names of `things`, from the last to the first.
template <typename Named>
std::vector<std::string_view> latest_names(const std::vector<Named>& things) {
    std::vector<std::string_view> names;
    names.reserve(things.size());
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) names.push_back(thing->name);
    return names;
}

/// The position of the last of `things` that has the name, as `find_in_any_case` matches it.
template <typename Named>
int find_named(const Statement& line, std::string_view kind, std::string_view name,
               const std::vector<Named>& things) {
    const std::vector<std::string_view> known = latest_names(things);
    const Index found = find_in_any_case(name, known);
    if (found == none) refuse_name(line, kind, name, known);
    return count_of(things) - 1 - found;
}

/// A bone's name, without the `l.` or `r.` that picks one of a pair.
struct BoneName {
    std::string name;
    BodySide side = BodySide::middle;
};
BoneName to_bone_name(std::string_view text);

}  // namespace talus::art::sprites
