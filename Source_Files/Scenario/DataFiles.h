// Finds a scenario's data files by name in its folder.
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

inline const Extensions physics_file_extensions = {".phyA", ".phys", ".physics"};

class DataFiles {
public:
    DataFiles(std::string folder, const Rules& rules) : folder_(std::move(folder)), rules_(rules) {}

    /// The files in the `MML` folder, then those in `Scripts`.
    std::vector<std::string> mml() const;
    /// A cached `find_file_in`, since each missing name costs a listing of the folder.
    std::optional<std::string> file_named(const std::string& name) const;
    /// Tries the bare name, then each extension, then optionally the only file with one of the extensions.
    std::optional<std::string> find(const std::string& name, Extensions extensions, bool or_the_only_one,
                                    bool (*is_wanted)(const std::string& path) = nullptr) const;
    /// Finds the Shapes file, skipping shapes patches.
    std::optional<std::string> shapes(const std::string& name) const;

    /// Finds `NAME.extension` beside the map `NAME.ext`.
    std::optional<std::string> named_after(const std::string& map_path, Extensions extensions) const;
    std::optional<std::string> slopes_of(const std::string& map_path) const;
    std::optional<std::string> shapes_patch_of(const std::string& map_path) const;
    auto sounds_patch_of(const std::string& map_path) const { return named_after(map_path, {".SnPa"}); }
    auto physics_of(const std::string& map_path) const { return named_after(map_path, physics_file_extensions); }
    /// The shapes patches whose names match no map in the folder.
    std::vector<std::string> stray_shapes_patches() const;

private:
    /// A cached `find_in`.
    std::optional<std::string> entry_named(const std::string& folder, const std::string& name,
                                           NameMatch loosest) const;

    std::string folder_;
    Rules rules_;
    mutable std::map<std::tuple<std::string, std::string, NameMatch>, std::optional<std::string>> entries_;
    mutable std::map<std::string, std::optional<std::string>> files_;
};

}  // namespace talus
