#include "Game/State/BundledScenario.h"

#include "Client/Window.h"
#include "Core/Error.h"
#include "Platform/Disk.h"

namespace talus {

std::string bundled_folder_path() {
    return joined_path(program_folder(), "../share/talus");
}

std::string bundled_folder() {
    std::string folder = bundled_folder_path();
    if (!is_folder(folder)) {
        throw InputError({folder}, "the bundled scenario is missing",
                         "Build it with `cmake --build --preset release`.");
    }
    return folder;
}

}  // namespace talus
