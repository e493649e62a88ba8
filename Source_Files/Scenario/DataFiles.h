// Finds a scenario's files by name, in its folder.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "Core/Rules.h"
#include "Platform/NameMatching.h"

namespace talus {

using Extensions = std::initializer_list<std::string_view>;

class DataFiles {
public:
    DataFiles(std::string folder, const Rules& rules) : folder_(std::move(folder)), rules_(rules) {}

    /// The files of `MML` and then of `Scripts`.
    std::vector<std::string> mml() const;
    /// `find_file_in`, with its answer kept: a name that is missing costs a listing of the folder.
    std::optional<std::string> file_named(const std::string& name) const;
    /// Looks for the name as it is, then with each extension, then for the folder's only file with one of them.
    std::optional<std::string> find(const std::string& name, Extensions extensions, bool or_the_only_one) const;
    /// The same for a Shapes file, which a shapes patch is not.
    std::optional<std::string> shapes(const std::string& name) const;

    /// `NAME.extension`, for the map `NAME.ext`.
    std::optional<std::string> named_after(const std::string& map_path, Extensions extensions) const;
    std::optional<std::string> slopes_of(const std::string& map_path) const;
    std::optional<std::string> shapes_patch_of(const std::string& map_path) const;
    /// Those whose name no map in the folder could have.
    std::vector<std::string> stray_shapes_patches() const;

private:
    using Filter = bool (*)(const std::string& path);

    std::optional<std::string> find(const std::string& name, Extensions extensions, bool or_the_only_one,
                                    Filter is_wanted) const;

    /// `find_in`, with its answer kept.
    std::optional<std::string> entry_named(const std::string& folder, const std::string& name,
                                           NameMatch loosest) const;

    std::string folder_;
    Rules rules_;
    mutable std::map<std::tuple<std::string, std::string, NameMatch>, std::optional<std::string>> entries_;
    mutable std::map<std::string, std::optional<std::string>> files_;
};

}  // namespace talus
