#include "Platform/NameMatching.h"

#include <algorithm>
#include <set>

#include "Core/Text.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

constexpr auto all_matches = {NameMatch::ascii_case, NameMatch::any_case, NameMatch::encoding,
                              NameMatch::encoding_and_case, NameMatch::accents};

/// Two names match if they share a key.
std::set<std::string> keys_of(std::string_view name, NameMatch match) {
    if (match == NameMatch::ascii_case || is_ascii(name)) return {lower_case(name)};
    if (match == NameMatch::any_case) return {case_folded(name)};
    if (match == NameMatch::accents) return {without_accents(case_folded(name))};
    std::vector<std::string> spellings = alternative_decodings(name);
    spellings.emplace_back(name);
    std::set<std::string> keys;
    // Mac Roman's dagger is windows-1252's no-break space, which is trimmed from the ends of a level's name.
    for (const std::string& spelling : spellings)
        keys.insert(match == NameMatch::encoding ? lower_case(spelling)
                                                 : std::string(trimmed(case_folded(spelling))));
    return keys;
}

}  // namespace

void NameIndex::add(std::string_view name, Index value) {
    for (const NameMatch match : all_matches) {
        for (const std::string& key : keys_of(name, match)) values_[{match, key}].push_back(value);
    }
}

std::vector<Index> NameIndex::find(std::string_view name, NameMatch loosest) const {
    std::set<Index> found;
    for (const NameMatch match : all_matches) {
        if (match > loosest || !found.empty()) break;
        for (const std::string& key : keys_of(name, match)) {
            const auto known = values_.find({match, key});
            if (known != values_.end() && (match != NameMatch::accents || known->second.size() == 1))
                found.insert(known->second.begin(), known->second.end());
        }
    }
    return {found.begin(), found.end()};
}

std::optional<Index> find_name(std::string_view name, std::span<const std::string> names, NameMatch loosest) {
    // Most names are ASCII, and two of those can differ only in letter case.
    const std::string lower = lower_case(name);
    const bool is_plain = is_ascii(name);
    NameIndex index;
    for (Index i = 0; i < count_of(names); ++i) {
        if (!is_plain || !is_ascii(names[i]) || lower_case(names[i]) == lower) index.add(names[i], i);
    }
    const std::vector<Index> found = index.find(name, loosest);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Index find_in_any_case(std::string_view name, std::span<const std::string_view> names) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        const std::string wanted = case_folded(name);
        found = std::ranges::find_if(names, [&](std::string_view other) {
            return (other.size() == wanted.size() || !is_ascii(other)) && case_folded(other) == wanted;
        });
    }
    return found == names.end() ? none : static_cast<Index>(found - names.begin());
}

}  // namespace talus
