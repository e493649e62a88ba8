#include "Support/RealData.h"

#include <cstdlib>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"

namespace talus::test {

std::string real_data_folder() {
    const char* const folder = std::getenv("TALUS_TEST_DATA");
    return folder != nullptr && is_folder(folder) ? folder : "";
}

std::string real_file(const std::string& relative_path) {
    return joined_path(real_data_folder(), relative_path);
}

std::vector<std::vector<std::string>> read_table(const std::string& path) {
    const std::string text = decode_text(read_file(path));
    std::vector<std::vector<std::string>> rows;
    for (const std::string_view line : split(text, "\n")) {
        if (line.starts_with('#')) continue;
        const std::vector<std::string_view> cells = split(line, "\t");
        rows.emplace_back(cells.begin(), cells.end());
    }
    rows.erase(rows.begin());
    return rows;
}

}  // namespace talus::test
