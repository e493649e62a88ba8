#include "Game/State/BundledScenario.h"

#include <boost/dll/runtime_symbol_info.hpp>

#include "Platform/Disk.h"

namespace talus {

std::string installed_path(const std::string& relative) {
    boost::system::error_code ignored;
    return joined_path(boost::dll::program_location(ignored).parent_path().string(), relative);
}

std::string bundled_folder_path() {
    return installed_path("../share/talus");
}

std::string bundled_folder() {
    std::string folder = bundled_folder_path();
    if (!is_folder(folder)) {
        throw InputError({folder}, "the bundled scenario is missing",
                         "Build it with `cmake --build --preset release`.");
    }
    return folder;
}

std::shared_ptr<const Scenario> open_scenario(ScenarioOptions options, Warnings& warnings) {
    if (options.path.empty()) options.path = bundled_folder();
    return std::make_shared<const Scenario>(std::move(options), warnings);
}

}  // namespace talus
