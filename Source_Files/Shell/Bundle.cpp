#include "Shell/Bundle.h"

#include "Core/Error.h"
#include "Files/Disk.h"
#include "Shell/Window.h"

namespace talus {

std::string place_of_bundle() {
    return joined_path(program_folder(), "../share/talus");
}

std::string bundled_folder() {
    std::string folder = place_of_bundle();
    if (!is_folder(folder)) {
        throw InputError({folder}, "the bundled scenario is missing",
                         "Build it with `cmake --build --preset release`.");
    }
    return folder;
}

}  // namespace talus
