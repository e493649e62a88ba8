#include "Files/Folders.h"

#include <algorithm>
#include <boost/filesystem/directory.hpp>

#include "Files/Disk.h"

namespace talus {

std::vector<std::string> folders_in(const std::string& folder) {
    std::vector<std::string> paths;
    boost::system::error_code error;
    for (boost::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (is_folder(entry->path().string())) paths.push_back(entry->path().string());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

}  // namespace talus
