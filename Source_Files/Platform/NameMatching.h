// Matches names of files, levels and keywords despite differences of letter case, accents and encoding.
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

/// How two names may differ and still match, from strictest to loosest. A stricter match hides every looser one, so
/// `Cote` finds `Côte` only if nothing is called `Cote`.
enum class NameMatch : std::uint8_t {
    ascii_case,
    /// Case in any alphabet, and composed or decomposed accents.
    any_case,
    /// One name was written in UTF-8, windows-1252 or Mac Roman and read as another of them.
    encoding,
    encoding_and_case,
    /// Ignores accents, but only if exactly one name matches.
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

/// The index of the first of `names` that matches best.
std::optional<Index> find_name(std::string_view name, std::span<const std::string> names,
                               NameMatch loosest = NameMatch::accents);

/// The index of `name` in any case, or `none`. An exact match wins, since a file may define `Red` and `red`.
Index find_in_any_case(std::string_view name, std::span<const std::string_view> names);

}  // namespace talus
