// Matching the names of files and levels, however people and their systems have spelt them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "Core/Units.h"

namespace talus {

/// What two names may differ in and still match, from the strictest. A stricter match hides every looser one, so
/// `Cote` finds `Côte` only where nothing is called `Cote`.
enum class NameMatch : std::uint8_t {
    ascii_case,
    /// In any alphabet, and whether an accent is stored with its letter or after it.
    any_case,
    /// One was written in UTF-8, windows-1252 or Mac Roman, and read as another of them.
    encoding,
    encoding_and_case,
    /// It counts only if it picks out one name.
    accents,
};

class NameIndex {
public:
    void add(std::string_view name, Index value);
    /// The values of the names that match best, in order.
    std::vector<Index> find(std::string_view name, NameMatch loosest = NameMatch::accents) const;

private:
    std::map<std::pair<NameMatch, std::string>, std::vector<Index>> values_;
};

/// The place of the first of `names` that matches best.
std::optional<Index> find_name(std::string_view name, std::span<const std::string> names,
                               NameMatch loosest = NameMatch::accents);

/// The place of a keyword or a name among `names`, in any letter case; `none` if it is not there. One that is spelt
/// exactly so comes first, since a file may define both `Red` and `red`.
Index find_in_any_case(std::string_view name, std::span<const std::string_view> names);

}  // namespace talus
